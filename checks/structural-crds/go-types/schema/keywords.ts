// What each marker does to a schema, and where the generator refuses it: pkg/crd/markers/validation.go and topology.go.
import { isObject, type Json, type JsonObject } from '../../../core/json.ts';
import { type Generator, has } from '../generator/versions.ts';
import { type Definition, INT_OR_STRING, LIST_KEYS, LIST_TYPE, RULES, VALIDATION } from '../markers/definitions.ts';
import { type Marker, valueIn } from '../markers/marker.ts';
import type { GoField, GoType } from '../source/declarations.ts';
import type { FailureCause } from './failures.ts';
import { type MarkerSite, type SchemaNode, typeOf } from './node.ts';

const NEEDED_TYPES: [RegExp, string][] = [
  [/(?:imum|MultipleOf)$/, 'number'],
  [/(?:Length|Pattern)$/, 'string'],
  [/Items$|^list/, 'array'],
  [/Properties$|^(?:map|struct)Type$/, 'object'],
];

const ALLOWED_VALUES = new Map([
  ['listType', ['atomic', 'set', 'map']],
  ['mapType', ['atomic', 'granular']],
  ['structType', ['atomic', 'granular']],
]);
const REASONS = ['FieldValueInvalid', 'FieldValueForbidden', 'FieldValueRequired', 'FieldValueDuplicate'];

/** In the order in which their rules are listed, after those of `XValidation`. */
export const ONE_OF = new Map([
  [`${VALIDATION}AtMostOneOf`, { test: '<= 1', words: ['at most one', 'may'] }],
  [`${VALIDATION}ExactlyOneOf`, { test: '== 1', words: ['exactly one', 'must'] }],
  [`${VALIDATION}AtLeastOneOf`, { test: '>= 1', words: ['at least one', 'must'] }],
]);

/** The type that a marker needs, if the generator does not see it at this site. */
export function lackingType(
  { name }: Definition,
  site: Pick<MarkerSite, 'type' | 'isIntOrString'>,
  generator: Generator,
): string | undefined {
  const needs = NEEDED_TYPES.find(([pattern]) => pattern.test(name))?.[1];
  const fits =
    needs === site.type ||
    (needs === 'number' && site.type === 'integer') ||
    (needs === 'string' && site.isIntOrString && (name.endsWith('Pattern') || has(generator, 'lengthOnIntOrString'))) ||
    (name === 'structType' && site.type === '');
  return fits ? undefined : needs;
}

function priorityOf({ definition: { name, keyword, isGated } }: Marker): number {
  if (keyword === 'type' || keyword === INT_OR_STRING) return -2;
  if (keyword === LIST_TYPE || name === 'default' || isGated) return -1;
  return [...ONE_OF.keys()].indexOf(name) + 1;
}

export function stringsIn(marker: Marker, argument = ''): string[] {
  const value = valueIn(marker, argument);
  return Array.isArray(value) ? value.map(String) : [];
}

/** The arguments that are not empty, as an object. */
export function objectFrom(marker: Marker, names: string[]): JsonObject {
  const entries = names.map((name): [string, Json] => [name, valueIn(marker, name) ?? '']);
  return Object.fromEntries(entries.filter(([, value]) => value !== '' && value !== 0));
}

function ruleOf(marker: Marker): JsonObject {
  const { name } = marker.definition;
  if (name === 'k8s:immutable') return { rule: 'self == oldSelf', message: 'field is immutable' };
  const oneOf = ONE_OF.get(name);
  if (!oneOf)
    return {
      rule: '',
      ...objectFrom(marker, ['rule', 'message', 'messageExpression', 'reason', 'fieldPath', 'optionalOldSelf']),
    };
  const fields = stringsIn(marker);
  return {
    rule: `[${fields.map((field) => `has(self.${field})`).join(',')}].filter(x,x==true).size() ${oneOf.test}`,
    message: `${oneOf.words[0]} of the fields in [${fields.join(' ')}] ${oneOf.words[1]} be set`,
  };
}

export interface MarkerContext {
  generator: Generator;
  /** For `+k8s:enum`. */
  constants(): string[];
  /** The node's type is not among the inputs, so the generator may know more of it than we do. */
  isTypeUnknown: boolean;
  fail(marker: Marker, cause: FailureCause): void;
}

function siteOf(node: SchemaNode, declaration: GoField | GoType, isForItems: boolean): MarkerSite {
  return { declaration, isForItems, type: typeOf(node), isIntOrString: node.keywords.has(INT_OR_STRING) };
}

function refusalOf(
  marker: Marker,
  node: SchemaNode,
  on: GoField | GoType,
  context: MarkerContext,
): FailureCause | undefined {
  const { definition } = marker;
  const [value, found] = [valueIn(marker), typeOf(node)];
  const needs = lackingType(definition, siteOf(node, on, false), context.generator);
  const mayBeScalar = context.isTypeUnknown && found === '' && (needs === 'string' || needs === 'number');
  if (needs && !mayBeScalar) return { code: 'marker-needs-type', marker, needs, found, on };
  if (
    found === 'integer' &&
    /(?:imum|MultipleOf)$/.test(definition.name) &&
    typeof value === 'number' &&
    !Number.isInteger(value)
  )
    return { code: 'fraction-on-integer', marker };
  const allowed = ALLOWED_VALUES.get(definition.name);
  if (allowed && !allowed.includes(String(value))) return { code: 'marker-value', marker, allowed };
  const reason = valueIn(marker, 'reason');
  if (reason && !REASONS.includes(String(reason))) return { code: 'marker-value', marker, allowed: REASONS };
  if (definition.keyword === LIST_KEYS && node.keywords.get(LIST_TYPE)?.value !== 'map')
    return { code: 'key-without-map', marker, on };
  if (definition.name === 'k8s:enum' && (on.target === 'field' || context.constants().length === 0))
    return { code: 'enum-without-constants', marker };
  return undefined;
}

/** With feature gates, the widest bound and list of values stand for all of them. */
function widened(marker: Marker, keyword: string, earlier: Json | undefined): Json {
  const value = valueIn(marker, keyword) ?? 0;
  if (Array.isArray(value)) return [...new Set([...(Array.isArray(earlier) ? earlier : []), ...value])];
  return Math.max(Number(value), Number(earlier ?? 0));
}

function valueFor(marker: Marker, keyword: string, node: SchemaNode, context: MarkerContext): Json | undefined {
  const { name, parameters, isGated } = marker.definition;
  const [value, earlier] = [valueIn(marker), node.keywords.get(keyword)?.value];
  if (isGated) return widened(marker, keyword, earlier);
  if (name === 'k8s:enum') return context.constants().toSorted();
  if (keyword === 'externalDocs') return objectFrom(marker, ['url', 'description']);
  if (keyword === LIST_KEYS) return [...(Array.isArray(earlier) ? earlier : []), value ?? ''];
  if (name === 'kubebuilder:default' && typeOf(node) === 'array' && isObject(value) && Object.keys(value).length === 0)
    return [];
  return Object.keys(parameters).length === 0 ? true : value;
}

function apply(marker: Marker, keyword: string, node: SchemaNode, context: MarkerContext): void {
  if (keyword === RULES) {
    node.rules.push({ value: ruleOf(marker), marker });
    return;
  }
  const value = valueFor(marker, keyword, node, context);
  if (value === undefined || value === null) return;
  // Go leaves a zero value out, except behind a pointer.
  const isZero = (value === false || value === '') && keyword !== 'default' && keyword !== 'example';
  if (isZero) node.keywords.delete(keyword);
  else node.keywords.set(keyword, { value, marker });
}

/** Changes `node`, and its items, which must not be shared yet. */
export function applyMarkers(markers: Marker[], node: SchemaNode, on: GoField | GoType, context: MarkerContext): void {
  const ordered = markers.toSorted((a, b) => priorityOf(a) - priorityOf(b));
  for (const isForItems of [false, true]) {
    const target = isForItems ? (typeOf(node) === 'array' ? node.items : undefined) : node;
    for (const marker of ordered) {
      const { keyword, isForItems: wantsItems = false } = marker.definition;
      if (!keyword || wantsItems !== isForItems) continue;
      const refusal = target
        ? refusalOf(marker, target, on, context)
        : ({ code: 'marker-needs-type', marker, needs: 'array', found: typeOf(node), on } as const);
      // Where the type itself failed, its markers are no second fault.
      if (refusal && !target?.hasFailed) context.fail(marker, refusal);
      if (!refusal && target) apply(marker, keyword, target, context);
    }
    target?.sites.unshift(siteOf(target, on, isForItems));
  }
}
