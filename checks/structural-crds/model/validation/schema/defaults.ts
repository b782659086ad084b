import { formatPath, isObject, type Json } from '../../../../core/json.ts';
import type { ServerProfile } from '../../../../platform/releases/server-profile.ts';
import { evaluateRules, holdsRules } from '../../cel/evaluate-rules.ts';
import { Budget } from '../../cel/language/budget.ts';
import { type Cause, inNode, invalid, nameOf } from '../../crd/cause.ts';
import type { SchemaTree } from '../../crd/definition.ts';
import { fieldOf, isResource, pathOf, type Schema } from '../../crd/schema.ts';
import { RESOURCE_KEYS } from '../../values/children.ts';
import { Correlation } from '../../values/correlation.ts';
import { MetadataDecoder } from '../../values/decode-metadata.ts';
import { type Failure, Spot } from '../../values/failure.ts';
import { embeddedFailures } from '../../values/metadata.ts';
import { type Dropped, prune } from '../../values/prune.ts';
import { validateValue } from '../../values/validate.ts';

export interface DefaultsCheck {
  causes: Cause[];
  /** The CEL rules that could not be run against a default. */
  unchecked: string[];
}

interface Walk {
  server: ServerProfile;
  budget: Budget;
  unchecked: string[];
}

/** The server does not look below `additionalProperties`, nor in junctors. */
function hasCheckedDefault(node: Schema): boolean {
  if (node.default === undefined || !node.isDeclaration) return false;
  for (let at = node; at.parent; at = at.parent) if (at.keyword === 'additionalProperties') return false;
  return true;
}

/** The `apiVersion`, `kind` or `metadata` of the nearest resource, if the node is at or below one. */
function objectFieldAbove(node: Schema): Schema | undefined {
  if (!node.parent || isResource(node)) return undefined;
  return isResource(node.parent) && RESOURCE_KEYS.has(String(node.key)) ? node : objectFieldAbove(node.parent);
}

/** For a default below such a field: the smallest resource that would hold it. */
function holdingResource(value: Json, node: Schema): { resource: Json; schema: Schema } | undefined {
  const field = objectFieldAbove(node);
  if (!field?.parent) return undefined;
  let wrapped = value;
  for (let at = node; at.parent && at !== field; at = at.parent) {
    wrapped = at.keyword === 'items' ? [wrapped] : { [String(at.key)]: wrapped };
  }
  return { resource: { apiVersion: 'v1', kind: 'Default', [String(field.key)]: wrapped }, schema: field.parent };
}

function checkMetadata(value: Json, node: Schema, spot: Spot): { decoded: Json; failures: Failure[] } {
  const decoder = new MetadataDecoder();
  const decoded = decoder.decode(value, node, spot, isResource(node));
  return {
    decoded,
    failures: decoder.malformed ? [decoder.malformed] : embeddedFailures(decoded, node, spot, isResource(node)),
  };
}

function unknownFields(value: Json, node: Schema): Cause[] {
  const dropped: Dropped[] = [];
  prune(value, node, isResource(node), dropped);
  const values = dropped.map(({ path }) => formatPath(path));
  return values.length > 0 ? [invalid(inNode(node, 'default'), { code: 'default-pruned', values })] : [];
}

/** The first of metadata, value validation and CEL rules that fails. */
function firstFailures(given: Json, node: Schema, spot: Spot, { server, budget, unchecked }: Walk): Failure[] {
  const holding = holdingResource(given, node);
  const [inMetadata] = holding ? checkMetadata(holding.resource, holding.schema, Spot.root()).failures : [];
  if (inMetadata) {
    const { path, detail } = inMetadata;
    return [spot.fail('FieldValueInvalid', { code: 'makes-invalid-metadata', path, detail })];
  }
  const { decoded: value, failures } =
    typeof given === 'object' && !holding ? checkMetadata(given, node, spot) : { decoded: given, failures: [] };
  if (failures.length > 0) return failures;
  const refused = validateValue(value, node, spot, { subject: 'default', server });
  if (refused.length > 0 || !holdsRules(node)) return refused;
  // The rules run as in an update that changes nothing. A server that ratchets then runs them as in a create.
  for (const update of [new Correlation(value, value, node), ...(server.ratchets ? [undefined] : [])]) {
    const run = evaluateRules(value, node, spot, { budget, update, forgives: false, server });
    for (const what of run.unjudged) unchecked.push(`the default of ${nameOf(node)}: ${what}`);
    if (run.failures.length > 0 || run.unjudged.length > 0) return run.failures;
  }
  return [];
}

function toCause({ path: below, field, reason, detail, kind }: Failure, node: Schema): Cause {
  const [path, secondary] = [pathOf(node, 'default', ...below), kind === 'secondary' || kind === 'uncompiled'];
  return { code: 'default-invalid', field, reason, path, node, below, detail, secondary };
}

/** The server's check of every `default` in a structural schema. */
export function checkDefaults({ nodes }: SchemaTree, server: ServerProfile): DefaultsCheck {
  const result: DefaultsCheck = { causes: [], unchecked: [] };
  const walk = { server, budget: new Budget(), unchecked: result.unchecked };
  for (const node of nodes.filter(hasCheckedDefault)) {
    const value = node.default ?? null;
    const spot = Spot.root(`${fieldOf(node)}.default`);
    const mayBePruned = (isObject(value) || Array.isArray(value)) && !objectFieldAbove(node);
    if (mayBePruned) result.causes.push(...unknownFields(value, node));
    for (const failure of firstFailures(value, node, spot, walk)) result.causes.push(toCause(failure, node));
  }
  return result;
}
