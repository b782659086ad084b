import { isObject, type Json, type JsonObject } from '../../../core/json.ts';
import type { Mismatch } from '../crd/cause-codes.ts';
import type { Schema } from '../crd/schema.ts';
import { mapChildren, schemaAt } from './children.ts';
import type { Failure, Spot } from './failure.ts';
import { parseRfc3339 } from './formats/time.ts';
import type { Dropped } from './prune.ts';

/** The Go type of a metadata field. A list's shape is its item's, in brackets. */
type Shape = 'string' | 'integer' | 'boolean' | 'time' | 'strings' | 'any' | [Shape] | Map<string, Shape>;

function struct(texts: string[], others: Record<string, Shape>): Map<string, Shape> {
  return new Map([...texts.map((name): [string, Shape] => [name, 'string']), ...Object.entries(others)]);
}

const OBJECT_META = struct(['name', 'generateName', 'namespace', 'selfLink', 'uid', 'resourceVersion'], {
  generation: 'integer',
  creationTimestamp: 'time',
  deletionTimestamp: 'time',
  deletionGracePeriodSeconds: 'integer',
  labels: 'strings',
  annotations: 'strings',
  finalizers: ['string'],
  ownerReferences: [
    struct(['apiVersion', 'kind', 'name', 'uid'], { controller: 'boolean', blockOwnerDeletion: 'boolean' }),
  ],
  managedFields: [
    struct(['manager', 'operation', 'apiVersion', 'fieldsType', 'subresource'], { time: 'time', fieldsV1: 'any' }),
  ],
});

/** What the server expects, if `value` is not that. */
function unmet(value: Json, shape: Shape): Mismatch['expected'] | undefined {
  if (Array.isArray(shape)) return Array.isArray(value) ? undefined : 'a list';
  if (shape instanceof Map || shape === 'strings') return isObject(value) ? undefined : 'a mapping';
  if (shape === 'integer') return Number.isInteger(value) ? undefined : 'a whole number';
  if (shape === 'time') return typeof value === 'string' && parseRfc3339(value) ? undefined : 'an RFC 3339 time';
  return shape === 'any' || typeof value === shape ? undefined : `a ${shape}`;
}

function isEmpty(value: Json): boolean {
  return value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);
}

/** Passes the metadata of a resource, and of those embedded in it, through the server's own type for it. */
export class MetadataDecoder {
  /** The first value of the wrong type, at which the server gives up. */
  malformed: Failure | undefined;
  readonly mismatches: Mismatch[] = [];
  readonly #dropped: Dropped[];

  constructor(dropped: Dropped[] = []) {
    this.#dropped = dropped;
  }

  decode(value: Json, node: Schema | undefined, spot: Spot, isResource = node?.embeddedResource): Json {
    if (!node && !isResource) return value;
    return mapChildren(value, (item, step) => {
      const child = schemaAt(node, step);
      const below = spot.child(step, child?.keyword === 'additionalProperties');
      if (isResource && step === 'metadata') return this.#read(item, OBJECT_META, below, below) ?? {};
      if (isResource && (step === 'apiVersion' || step === 'kind') && typeof item !== 'string') {
        this.malformed ??= below.fail('FieldValueInvalid', { code: 'undecodable', value: item, expected: 'a string' });
      }
      return this.decode(item, child, below);
    });
  }

  #read(value: Json, shape: Shape, spot: Spot, metadata: Spot): Json {
    if (value === null) return shape === 'string' ? '' : null;
    const expected = unmet(value, shape);
    if (expected) {
      this.malformed ??= metadata.fail(
        'FieldValueInvalid',
        { code: 'undecodable', value, expected },
        { path: spot.path },
      );
      this.mismatches.push({ path: spot.path, expected, found: value });
      return null;
    }
    if (shape instanceof Map) return this.#readStruct(value as JsonObject, shape, spot, metadata);
    const itemShape = Array.isArray(shape) ? shape[0] : shape === 'strings' ? 'string' : undefined;
    return itemShape
      ? mapChildren(value, (item, step) => this.#read(item, itemShape, spot.child(step), metadata))
      : value;
  }

  #readStruct(value: JsonObject, fields: Map<string, Shape>, spot: Spot, metadata: Spot): Json {
    return mapChildren(value, (item, name) => {
      const shape = fields.get(String(name));
      if (!shape) this.#dropped.push({ path: spot.child(name).path, declared: fields });
      const read = shape ? this.#read(item, shape, spot.child(name), metadata) : null;
      return isEmpty(read) || (name === 'generation' && read === 0) ? undefined : read;
    });
  }
}
