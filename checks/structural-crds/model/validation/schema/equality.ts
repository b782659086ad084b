import { isObject, type Json, jsonEqual, stringAt, valueAt } from '../../../../core/json.ts';
import type { Schema } from '../../crd/schema.ts';

// biome-ignore format: a plain list
const VALUES = [
  'type', 'format', 'title', 'description', 'nullable', 'default', 'pattern', 'minimum', 'maximum', 'exclusiveMinimum',
  'exclusiveMaximum', 'multipleOf', 'minLength', 'maxLength', 'minItems', 'maxItems', 'uniqueItems', 'minProperties',
  'maxProperties', 'required', 'preserveUnknownFields', 'embeddedResource', 'intOrString', 'listType', 'listMapKeys',
  'mapType',
] as const;
const LISTS = ['tuple', 'allOf', 'anyOf', 'oneOf'] as const;

/** What the server compares though no check reads it. */
function unreadParts({ raw, unsupported, enum: values }: Schema): Json {
  const docs = isObject(raw.externalDocs) && ['description', 'url'].map((key) => stringAt(raw.externalDocs, key) ?? '');
  const refused = unsupported.toSorted().filter((key) => key !== 'dependencies' || !jsonEqual(raw[key], {}));
  const hasItems = (raw.items ?? null) !== null;
  return [
    [...(values ?? [])],
    raw.example ?? null,
    docs,
    hasItems,
    refused.map((key) => [key, valueAt(raw, key) ?? null]),
  ];
}

/** What counts of a node's CEL rules. */
type RulesOf = (node: Schema) => unknown;

function sameDecoded(a: Schema | boolean | undefined, b: Schema | boolean | undefined, rulesOf: RulesOf): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  const sameLists = (some: readonly Schema[], others: readonly Schema[]): boolean =>
    some.length === others.length && some.every((node, index) => sameDecoded(node, others[index], rulesOf));
  return (
    VALUES.every((key) => jsonEqual(a[key] as Json | undefined, b[key] as Json | undefined)) &&
    jsonEqual(rulesOf(a) as Json, rulesOf(b) as Json) &&
    jsonEqual(unreadParts(a), unreadParts(b)) &&
    a.properties.size === b.properties.size &&
    [...a.properties].every(([name, node]) => sameDecoded(node, b.properties.get(name), rulesOf)) &&
    sameDecoded(a.items, b.items, rulesOf) &&
    sameDecoded(a.additionalProperties, b.additionalProperties, rulesOf) &&
    sameDecoded(a.not, b.not, rulesOf) &&
    LISTS.every((key) => sameLists(a[key], b[key]))
  );
}

/** Equality after decoding: zero values and unknown keys make no difference. */
export function sameSchema(
  a: Schema | undefined,
  b: Schema | undefined,
  rulesOf: RulesOf = (node) => node.validations,
): boolean {
  return jsonEqual(a?.raw, b?.raw) || sameDecoded(a, b, rulesOf);
}
