import { memoisedWeakly } from '../../../../core/collections.ts';
import { byteLength } from '../../../../core/utf8.ts';
import { type Schema, valuesOf } from '../../crd/schema.ts';
import type { Dialect } from '../language/dialect.ts';
import { celTypeOf, isBuiltIn, propertyOf } from '../language/from-schema.ts';
import { product } from './arithmetic.ts';

// How large the server takes a node's value to be, and how many such values it takes a resource to hold.

export const REQUEST_BYTES = 3 * 1024 * 1024;
/** What is left of a request inside one pair of quotes or brackets. */
const ROOM = REQUEST_BYTES - 2;
const BYTES_IN_A_CHARACTER = 4;

/** In bytes of JSON. */
const FORMAT_SIZES = new Map([
  ['duration', { least: 3, most: 32 }],
  ['date', { least: 12, most: 12 }],
  ['date-time', { least: 21, most: 32 }],
]);

export type BoundKeyword = 'maxItems' | 'maxLength' | 'maxProperties';

/** Bounds to assume in place of the schema's own. */
export type Bounds = ReadonlyMap<Schema, number>;

/** The keyword that bounds the node's size, if one can. */
export function boundKeywordOf(node: Schema): BoundKeyword | undefined {
  if (node.intOrString || (node.type === 'string' && !FORMAT_SIZES.has(node.format))) return 'maxLength';
  if (node.type === 'array') return 'maxItems';
  return node.type === 'object' && node.additionalProperties !== undefined ? 'maxProperties' : undefined;
}

export function boundOf(node: Schema, bounds?: Bounds): number | undefined {
  const keyword = boundKeywordOf(node);
  const bound = keyword && (bounds?.get(node) ?? node[keyword]);
  return bound && Math.max(0, bound);
}

/** The schema of a list's items or of a map's values. */
export function elementOf(node: Schema): Schema | undefined {
  return node.intOrString ? undefined : node.type === 'array' ? node.items : valuesOf(node);
}

/** The length of the shortest JSON that the node allows, roughly. */
export const leastBytes = memoisedWeakly((node: Schema): number => {
  if (node.intOrString || node.type === 'integer' || node.type === 'number') return 1;
  if (node.type === 'boolean') return 4;
  if (node.type === 'string') return FORMAT_SIZES.get(node.format)?.least ?? 2;
  if (node.required.length === 0 || elementOf(node)) return 2;
  let bytes = 2;
  for (const name of new Set(node.required)) {
    const child = propertyOf(node, name);
    // Two quotes, a colon and a comma go with each name.
    if (child && child.default === undefined && celTypeOf(child)) bytes += byteLength(name) + 4 + leastBytes(child);
  }
  return bytes;
});

export function longestInEnum(node: Schema): number {
  const lengths = (node.enum ?? []).map((value) => (typeof value === 'string' ? byteLength(value) : 0));
  return lengths.reduce((a, b) => Math.max(a, b), 0);
}

/** In bytes, items or entries. An object and a scalar have none. */
export function largestSize(node: Schema, dialect: Dialect, bounds?: Bounds): number {
  const bound = isBuiltIn(node) && !dialect('sizesObjectNames') ? undefined : boundOf(node, bounds);
  if (node.intOrString) return bound !== undefined && dialect('sizesIntOrString') ? bound * BYTES_IN_A_CHARACTER : ROOM;
  if (node.type === 'string') {
    if (node.format === 'byte') return bound ?? ROOM;
    if (bound !== undefined) return bound * BYTES_IN_A_CHARACTER;
    return (
      FORMAT_SIZES.get(node.format)?.most ?? (node.enum?.length && dialect('sizesEnums') ? longestInEnum(node) : ROOM)
    );
  }
  const element = elementOf(node);
  // An item brings a comma, and an entry also a colon and a quoted key of two letters.
  return element ? (bound ?? Math.floor(ROOM / (leastBytes(element) + (node.type === 'array' ? 1 : 6)))) : 0;
}

/** The lists and maps that hold the node, from the inside out. */
export function collectionsAbove(node: Schema): Schema[] {
  const found: Schema[] = [];
  for (let above = node.parent; above; above = above.parent) if (boundKeywordOf(above)) found.push(above);
  return found;
}

/** With one bound missing above it, the others count for nothing: as many occur as fit in a request. */
export function occurrences(node: Schema, self: Schema, bounds?: Bounds): number {
  let count = 1;
  for (const above of collectionsAbove(node)) {
    const bound = boundOf(above, bounds);
    if (bound === undefined) return Math.floor(REQUEST_BYTES / (leastBytes(self) + 1));
    count = product(count, bound);
  }
  return count;
}
