import { isObject, type Json } from '../../core/json.ts';
import type { Keys } from '../analysis.ts';

/** A map as Go decodes it: null reads as `""`. Values that do not decode are left out. */
export function readKeys(written: Json | undefined): Keys {
  const keys = new Map<string, string>();
  for (const [key, value] of Object.entries(isObject(written) ? written : {})) {
    if (value === null || typeof value === 'string') keys.set(key, value ?? '');
  }
  return keys;
}

export function merged(base: Keys, overlay: Iterable<readonly [string, string]>): Keys {
  return new Map([...base, ...overlay]);
}

export function without(keys: Keys, isUnwanted: (key: string) => boolean): Keys {
  return new Map([...keys].filter(([key]) => !isUnwanted(key)));
}

export function sameKeys(a: Keys, b: Keys): boolean {
  return a.size === b.size && [...a].every(([key, value]) => b.get(key) === value);
}
