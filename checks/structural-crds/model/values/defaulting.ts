import { memoisedWeakly } from '../../../core/collections.ts';
import { isObject, type Json, setOwn } from '../../../core/json.ts';
import type { Schema } from '../crd/schema.ts';
import { mapChildren, schemaAt } from './children.ts';

/** Defaults that hold lists of defaulted items multiply. This is more than fits in any request. */
const MOST_DEFAULTED_VALUES = 1_000_000;

const defaultedProperties = memoisedWeakly((node: Schema) =>
  [...node.properties].filter(([, child]) => child.default !== undefined),
);

/** A copy with defaults filled in from the top down. Undefined if they grow past any size that can be stored. */
export function applyDefaults(value: Json, root: Schema): Json | undefined {
  let room = MOST_DEFAULTED_VALUES;

  function fill(given: Json, node: Schema | undefined, inDefault: boolean): Json {
    if (inDefault && --room < 0) return null;
    if (!node) return given;
    if (given === null) return node.nullable || node.default === undefined ? null : fill(node.default, node, true);
    const copy = mapChildren(given, (item, step) => fill(item, schemaAt(node, step), inDefault));
    if (!isObject(copy) || room < 0) return copy;
    for (const [name, child] of defaultedProperties(node)) {
      if (!Object.hasOwn(copy, name)) setOwn(copy, name, fill(child.default ?? null, child, true));
    }
    return copy;
  }

  const filled = fill(value, root, false);
  return room < 0 ? undefined : filled;
}
