import type { Json, Path } from '../../../core/json.ts';
import type { Schema } from '../crd/schema.ts';
import { mapChildren, RESOURCE_KEYS, schemaAt } from './children.ts';
import { Spot } from './failure.ts';

export interface Dropped {
  path: Path;
  /** The keys that would have been kept in its place. */
  declared: ReadonlyMap<string, unknown>;
}

const NOTHING_DECLARED: Dropped['declared'] = new Map();

/** A copy without the fields that the schema does not declare. Those are added to `dropped`. */
export function prune(value: Json, root: Schema, isResource: boolean, dropped: Dropped[]): Json {
  function copy(current: Json, node: Schema | undefined, spot: Spot, inPreservedList: boolean): Json {
    const preserves = inPreservedList || node?.preserveUnknownFields === true;
    const keepsMetadata = node?.embeddedResource || (isResource && node === root);
    return mapChildren(current, (item, step) => {
      if (typeof step === 'number') return copy(item, node?.items, spot.child(step), preserves);
      if (keepsMetadata && RESOURCE_KEYS.has(step)) return item;
      const child = schemaAt(node, step);
      // A boolean `additionalProperties` keeps the key, but declares nothing below it.
      if (child || node?.additionalProperties !== undefined) return copy(item, child, spot.child(step), false);
      if (preserves) return item;
      dropped.push({ path: spot.child(step).path, declared: node?.properties ?? NOTHING_DECLARED });
      return undefined;
    });
  }
  return copy(value, root, Spot.root(), false);
}

/** A copy without the null entries that are neither nullable nor defaulted. Null list items stay. */
export function dropNulls(value: Json, node: Schema | undefined): Json {
  if (!node) return value;
  return mapChildren(value, (item, step) => {
    const child = schemaAt(node, step);
    return item === null && child && !child.nullable && child.default === undefined
      ? undefined
      : dropNulls(item, child);
  });
}

/** Server-side apply refuses an undeclared field. Only an object that declares none at all is open to it. */
export function failsServerSide({ declared }: Dropped): boolean {
  return declared.size > 0;
}
