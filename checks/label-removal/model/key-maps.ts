import { isObject, type Json } from '../../core/json.ts';
import { byteLength } from '../../core/utf8.ts';
import { ANNOTATIONS_LIMIT_BYTES } from '../../platform/names.ts';
import { perMap } from './maps.ts';
import type { Keys, Maps, Sent, SentMap } from './types.ts';

export const NO_KEYS: Keys = new Map();

/** A map as Go decodes it: null reads as `""`. Values that do not decode are left out. */
export function readKeys(written: Json | undefined): Keys {
  if (!isObject(written)) return NO_KEYS;
  const keys = new Map<string, string>();
  for (const [key, value] of Object.entries(written)) {
    if (value === null || typeof value === 'string') keys.set(key, value ?? '');
  }
  return keys;
}

export function merged(base: Keys, overlay: Iterable<readonly [string, string]>): Keys {
  const changes = [...overlay].filter(([key, value]) => base.get(key) !== value);
  return changes.length === 0 ? base : new Map([...base, ...changes]);
}

export function without(keys: Keys, isUnwanted: (key: string) => boolean): Keys {
  const unwanted = [...keys.keys()].filter((key) => isUnwanted(key));
  if (unwanted.length === 0) return keys;
  const kept = new Map(keys);
  for (const key of unwanted) kept.delete(key);
  return kept;
}

export function sameKeys(a: Keys, b: Keys): boolean {
  return a.size === b.size && [...a].every(([key, value]) => b.get(key) === value);
}

/** Works out each map that the kind has; the others are empty. */
export function eachMap(sent: Sent, keysOf: (map: SentMap) => Keys): Maps {
  const maps = perMap(() => NO_KEYS);
  for (const map of sent.maps) maps[map.name] = keysOf(map);
  return maps;
}

/** The keys that only one of the maps has, or that have different values. */
export function differingKeys(a: Keys, b: Keys): string[] {
  return [...merged(a, b).keys()].filter((key) => a.get(key) !== b.get(key));
}

/** The bytes of keys and values, if they are past the limit. */
export function excessiveBytes(annotations: Keys): number | undefined {
  const texts = [...annotations].flat();
  const mostBytes = texts.reduce((sum, text) => sum + 3 * text.length, 0);
  const bytes = mostBytes > ANNOTATIONS_LIMIT_BYTES ? byteLength(texts.join('')) : 0;
  return bytes > ANNOTATIONS_LIMIT_BYTES ? bytes : undefined;
}
