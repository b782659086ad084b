import { isObject, type Json, valueAt } from '../../../core/json.ts';
import type { Schema } from '../crd/schema.ts';
import { childrenOf, spotOf } from './children.ts';
import type { Failure, Spot } from './failure.ts';

/** Equal values give equal text, whatever the order of their keys. */
function canonical(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (!isObject(value)) return JSON.stringify(value) ?? '';
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

function repeatsIn(items: Json[], node: Schema, spot: Spot): Failure[] {
  const isMap = node.listType === 'map';
  const stray = isMap ? items.findIndex((item) => item !== null && !isObject(item)) : -1;
  if (stray >= 0) return [spot.child(stray).fail('FieldValueInvalid', 'item-not-mapping', { kind: 'secondary' })];
  const firstIndex = new Map<string, number>();
  const reported = new Set<string>();
  return items.flatMap((item, index) => {
    const identity = isMap ? node.listMapKeys.map((key) => canonical(valueAt(item, key))).join() : canonical(item);
    const first = firstIndex.get(identity);
    if (first === undefined) firstIndex.set(identity, index);
    if (first === undefined || reported.has(identity)) return [];
    reported.add(identity);
    const keys = isMap ? node.listMapKeys : undefined;
    return spot.child(index).fail('FieldValueDuplicate', { code: 'repeated-item', first, keys });
  });
}

/** The repeated items of sets and map lists. The server names only the first repeat of each. */
export function findRepeats(value: Json, node: Schema, spot: Spot): Failure[] {
  const isUnique = Array.isArray(value) && (node.listType === 'set' || node.listType === 'map');
  const below = childrenOf(value, node).flatMap((child) => findRepeats(child.value, child.node, spotOf(spot, child)));
  return isUnique ? [...repeatsIn(value, node, spot), ...below] : below;
}
