// Walks an old and a new schema together, pairing nodes as pruning would.
import { jsonEqual } from '../../../../core/json.ts';
import { isResource, type Schema, valuesOf } from '../../crd/schema.ts';
import { RESOURCE_KEYS, schemaAt } from '../../values/children.ts';
import { type Difference, PRUNING_FLAG, type SchemaChange, safe, stricter } from './change.ts';
import { compareKeywords, typesOf } from './keywords.ts';

/** `spec.preserveUnknownFields` on each side: with it, the server prunes nothing. */
export interface Pruning {
  before: boolean;
  after: boolean;
}

function holdsFields(node: Schema): boolean {
  return typesOf(node).includes('object');
}

/** A list that preserves unknown fields does so for its items. */
function keepsUndeclared(node: Schema, prunes: boolean): boolean {
  const inherited = node.keyword === 'items' && node.parent !== undefined && keepsUndeclared(node.parent, prunes);
  return !prunes || node.preserveUnknownFields === true || inherited;
}

/** A value that a read brings in can break a check that an ancestor already had. */
function isWatched(node: Schema, name: string): boolean {
  const counts = node.maxProperties !== undefined || node.oneOf.length > 0 || node.not !== undefined;
  for (let above: Schema | undefined = node; above; above = above.parent) {
    if (above.validations.some(({ rule }) => rule.includes(name))) return true;
  }
  return counts;
}

function* compareDeclared(before: Schema, after: Schema, pruning: Pruning): Iterable<Difference> {
  for (const field of before.properties.keys()) {
    if (schemaAt(after, field)) continue;
    if (keepsUndeclared(after, pruning.after) || (isResource(after) && RESOURCE_KEYS.has(field))) {
      yield { field, effect: 'safe', what: 'is no longer declared, but is still kept' };
    } else yield { field, effect: 'loses-data', what: 'is removed' };
  }
  for (const [field, node] of after.properties) {
    if (schemaAt(before, field)) continue;
    const isServers = isResource(before) && RESOURCE_KEYS.has(field);
    const takesAnything = node.type === '' && node.preserveUnknownFields === true && node.properties.size === 0;
    if (keepsUndeclared(before, pruning.before) && !isServers && !takesAnything) {
      yield { field, effect: 'unknown', what: 'is now declared, where any value was kept', failsBareValidation: true };
    } else if (node.default !== undefined) yield { field, effect: 'changes-reads', what: 'is new, with a default' };
    else if (!after.required.includes(field)) yield { field, effect: 'safe', what: 'is new and optional' };
  }
}

function* compareRequired(before: Schema, after: Schema): Iterable<Difference> {
  for (const field of new Set(after.required)) {
    const [was, now] = [before.properties.get(field), after.properties.get(field)];
    if (before.required.includes(field) || (!before.parent && RESOURCE_KEYS.has(field))) continue;
    if (was?.default !== undefined) yield { ...safe('required', 'is now required, and already had a default'), field };
    else if (now?.default === undefined) yield { ...stricter('required', 'is now required'), field };
    else yield { ...stricter('required', 'is now required, and has a default', 'changes-reads'), field };
  }
  for (const field of before.required) {
    if (!after.required.includes(field) && after.properties.has(field)) {
      yield { ...safe('required', 'is no longer required'), field };
    }
  }
}

function* compareUndeclared(before: Schema, after: Schema, pruning: Pruning): Iterable<Difference> {
  const keyword = 'x-kubernetes-preserve-unknown-fields';
  const [kept, keeps] = [keepsUndeclared(before, pruning.before), keepsUndeclared(after, pruning.after)];
  const wasMap = valuesOf(before) !== undefined || before.additionalProperties === true;
  if (after.additionalProperties === false && before.additionalProperties !== false && (kept || wasMap)) {
    yield stricter('additionalProperties', 'no longer allows fields that it does not declare');
  } else if (valuesOf(after)) {
    if (!valuesOf(before) && (kept || wasMap)) yield stricter('additionalProperties', 'now checks all its values');
  } else if (keeps) {
    if (!kept && pruning.after) yield safe(keyword, 'now keeps fields that it does not declare');
  } else if (wasMap && !jsonEqual(before.raw.additionalProperties, after.raw.additionalProperties)) {
    yield { effect: 'loses-data', keyword: 'additionalProperties', what: 'is no longer a map with any keys' };
  } else if (kept && pruning.before) {
    yield { effect: 'loses-data', keyword, what: 'no longer keeps fields that it does not declare' };
  } else if (kept && !before.parent) {
    yield {
      effect: 'loses-data',
      keyword: PRUNING_FLAG,
      what: 'now loses every field that its schema does not declare',
    };
  }
  if (before.embeddedResource === after.embeddedResource || !before.parent) return;
  const embedded = 'x-kubernetes-embedded-resource';
  if (after.embeddedResource)
    yield { effect: 'refuses-existing', keyword: embedded, what: 'must now be a whole object' };
  else if (!keeps) yield { effect: 'loses-data', keyword: embedded, what: 'no longer keeps its own `metadata`' };
}

/** A list that becomes something else has no schema for its items, so their fields go. */
function* compareItems(before: Schema, after: Schema, pruning: Pruning): Iterable<Difference> {
  let item = before.items;
  while (item?.items) item = item.items;
  if (after.items || !item || !holdsFields(item) || keepsUndeclared(after, pruning.after)) return;
  yield { effect: 'loses-data', keyword: 'type', what: 'is no longer a list, so the fields of its items go' };
}

function* pairedChildren(before: Schema, after: Schema): Iterable<[Schema | undefined, Schema | undefined]> {
  for (const name of new Set([...before.properties.keys(), ...after.properties.keys()])) {
    yield [schemaAt(before, name), schemaAt(after, name)];
  }
  yield [valuesOf(before), valuesOf(after)];
  yield [before.items, after.items];
}

function judged(difference: Difference, after: Schema): Difference {
  if (difference.effect !== 'changes-reads') return difference;
  const [holder, name] = difference.field ? [after, difference.field] : [after.parent, String(after.key)];
  return holder && isWatched(holder, name) ? { ...difference, effect: 'unknown' } : difference;
}

export function* compareSchemas(before: Schema, after: Schema, pruning: Pruning): Iterable<SchemaChange> {
  const ofFields = holdsFields(before)
    ? [
        ...compareDeclared(before, after, pruning),
        ...compareRequired(before, after),
        ...compareUndeclared(before, after, pruning),
      ]
    : [];
  for (const difference of [...compareKeywords(before, after), ...ofFields, ...compareItems(before, after, pruning)]) {
    yield { ...judged(difference, after), before, after };
  }
  for (const [was, now] of pairedChildren(before, after)) if (was && now) yield* compareSchemas(was, now, pruning);
}
