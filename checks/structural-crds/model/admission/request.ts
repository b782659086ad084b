import { isObject, type Json, type JsonObject, listAt, objectAt, valueAt } from '../../../core/json.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { ApplierEntry } from '../../../platform/appliers.ts';
import type { Twins } from '../../../platform/inventory/index.ts';
import type { Schema } from '../crd/schema.ts';
import type { ServedCrd } from '../crd/served.ts';
import { lastApplied } from '../validation/apply-size.ts';
import { mapChildren } from '../values/children.ts';
import { MetadataDecoder } from '../values/decode-metadata.ts';
import { applyDefaults } from '../values/defaulting.ts';
import { type Failure, Spot } from '../values/failure.ts';
import { type Dropped, dropNulls, prune } from '../values/prune.ts';

const SET_BY_SERVER = ['uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields', 'selfLink'];

export function without(object: JsonObject, ...keys: string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}

export function withoutMetadata(object: JsonObject, keys = SET_BY_SERVER): JsonObject {
  const metadata = objectAt(object, 'metadata');
  return metadata ? { ...object, metadata: without(metadata, ...keys) } : object;
}

/** The CVO creates a ClusterOperator from its Go type, so a manifest may leave out the empty `spec`. */
export function bodyOf({ value, group, ref }: Manifest): JsonObject {
  return group === 'config.openshift.io' && ref.kind === 'ClusterOperator'
    ? { ...value, spec: value.spec ?? {} }
    : value;
}

export interface Decoded {
  /** Undefined if defaults make it too large to judge. */
  object: JsonObject | undefined;
  dropped: Dropped[];
  malformed: Failure | undefined;
}

/** What the server makes of a body before it validates it, and of a stored object when it reads it. */
export function decode(body: JsonObject, schema: Schema, crd: ServedCrd): Decoded {
  const dropped: Dropped[] = [];
  const declared = crd.preserveUnknownFields ? body : prune(body, schema, true, dropped);
  const pruned = crd.server.dropsNulls && !crd.preserveUnknownFields ? dropNulls(declared, schema) : declared;
  const decoder = new MetadataDecoder(dropped);
  const filled = applyDefaults(decoder.decode(pruned, schema, Spot.root(), true), schema);
  const object = isObject(filled) ? withoutMetadata(filled, crd.scope === 'Cluster' ? ['namespace'] : []) : undefined;
  return { object, dropped, malformed: decoder.malformed };
}

function merge(sent: Json, live: Json | undefined, applied: Json | undefined): Json {
  if (!isObject(sent) || !isObject(live)) return sent;
  const kept = Object.entries(live).filter(([key]) => !Object.hasOwn(sent, key) && valueAt(applied, key) === undefined);
  const own = mapChildren(sent, (item, key) =>
    item === null ? undefined : merge(item, valueAt(live, key), valueAt(applied, key)),
  );
  return { ...(own as JsonObject), ...Object.fromEntries(kept) };
}

/** `{"f:spec": {"f:size": {}}}` as `{spec: {size: {}}}`. Lists are replaced whole here, so their items are left out. */
function fieldsIn(fieldsV1: Json | undefined): JsonObject {
  const entries = Object.entries(isObject(fieldsV1) ? fieldsV1 : {}).filter(([key]) => key.startsWith('f:'));
  return Object.fromEntries(entries.map(([key, below]) => [key.slice(2), fieldsIn(below)]));
}

/** The fields that the same applier set last time. Undefined if the inputs do not show them. */
export function appliedBefore({ live, previous }: Twins, applier: ApplierEntry | undefined): Json | undefined {
  const recorded = lastApplied((live ?? previous)?.value ?? {});
  // Without its annotation, client-side apply takes nothing away.
  if (live && applier?.writesLastApplied) return recorded ?? {};
  if (!applier?.isServerSide || !live) return recorded;
  const entries = listAt(live.value, 'metadata', 'managedFields').filter((entry) => !valueAt(entry, 'subresource'));
  const [only, second] = entries.filter((entry) => valueAt(entry, 'operation') === 'Apply');
  return previous?.value ?? (only && !second ? fieldsIn(valueAt(only, 'fieldsV1')) : recorded);
}

/** The body of an update. An apply takes away only what it set before, so the fields that others set stay. */
export function updateBody(sent: JsonObject, old: JsonObject, applied: Json | undefined): JsonObject {
  return isObject(applied) ? (merge(sent, without(old, 'metadata'), applied) as JsonObject) : sent;
}
