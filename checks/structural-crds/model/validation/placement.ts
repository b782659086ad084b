import { type Json, jsonEqual } from '../../../core/json.ts';
import { type Cause, forbidden, invalid, type Place, place } from '../crd/cause.ts';
import type { Definition, Settings } from '../crd/definition.ts';
import { sameSchema } from './schema/equality.ts';

type Key = Exclude<keyof Settings, 'path'>;

/** One setting as it is written, and where the server sees it. */
export interface Placed<Value> extends Place {
  value: Value;
  holder: Settings;
  /** The server holds it once for all versions, directly under `spec`. */
  shared: boolean;
  /** An equal copy in a later version, which the server does not look at. */
  repeat: boolean;
}

function sameIn(key: Key, a: Settings, b: Settings): boolean {
  if (key !== 'schema') return jsonEqual(a[key] as Json | undefined, b[key] as Json | undefined);
  return a.schema && b.schema ? sameSchema(a.schema.tree?.root, b.schema.tree?.root) : a.schema === b.schema;
}

function isSameInAllVersions({ versions }: Definition, key: Key): boolean {
  const [first, ...others] = versions;
  return first?.[key] !== undefined && others.every((version) => sameIn(key, first, version));
}

function commonPlace(key: Key): Place {
  return place('spec', key === 'schema' ? 'validation' : key);
}

/** A v1 setting that is equal in all versions is checked once, under the path that v1beta1 had for it. */
export function placeSetting<Of extends Key>(definition: Definition, key: Of): Placed<NonNullable<Settings[Of]>>[] {
  const { common, versions, api } = definition;
  const moves = api === 'v1' && isSameInAllVersions(definition, key);
  return [common, ...versions].flatMap((holder: Settings, index) => {
    const value = holder[key];
    if (value === undefined) return [];
    const written = holder === common ? commonPlace(key) : place(...holder.path, key);
    const shared = moves || holder === common;
    const { field } = shared ? commonPlace(key) : written;
    return [{ path: written.path, field, value, holder, shared, repeat: moves && index > 1 }];
  });
}

/** v1beta1 wants each setting either once for all versions, or different between them. */
export function* checkPlacement(definition: Definition): Generator<Cause> {
  if (definition.api === 'v1') return;
  for (const key of ['schema', 'subresources', 'additionalPrinterColumns'] as const) {
    const at = commonPlace(key);
    if (definition.common[key] && definition.versions.some((version) => version[key])) {
      yield forbidden(at, { code: 'setting-twice', value: key });
    }
    if (isSameInAllVersions(definition, key)) {
      const first = { field: 'spec.versions', path: ['spec', 'versions', 0, key] };
      yield invalid(first, { code: 'setting-same-in-all', value: at.field });
    }
  }
}
