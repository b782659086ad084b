import { applierEntry } from '../../platform/appliers.ts';
import type { Fate } from '../verdict.ts';
import { isBookkeeping, isDashed, isSetByCluster, undashed } from './keys.ts';
import { ownersByKey } from './server/managed-fields.ts';
import type { SentMap, Simulation, Stored, TracedKey } from './types.ts';

/** What an update that went through did to each key of one map that is not simply the same. `remembers` is as in `ApplierModel`. */
export function traceMap(
  simulation: Simulation,
  before: Stored,
  { name, path, entries, strings }: SentMap,
  remembers: boolean,
): TracedKey[] {
  const { applier, fresh, upgraded } = simulation;
  const knowsDash = simulation.dash !== undefined && !upgraded.unwritten;
  const dashed = new Set(knowsDash ? [...entries.keys()].filter(isDashed).map(undashed) : []);
  // An applier that writes under no known name cannot be told from other managers.
  const owners = ownersByKey(applierEntry(applier).managers.length > 0 ? before.owners : [], name);

  const fateOf = (key: string): Fate => {
    const [was, now, wanted] = [before, upgraded.stored, fresh.stored].map((stored) => stored?.maps[name].get(key));
    if (strings.has(key) && dashed.has(key)) return 'undefined';
    if (entries.has(key) && wanted !== undefined && now !== wanted) return 'ignored';
    if (was === undefined) return now === undefined ? 'same' : 'added';
    const wasOurs = simulation.proofOfOwning(name, key) !== undefined;
    if (now === undefined) return wasOurs || entries.has(key) || dashed.has(key) ? 'removed' : 'wiped';
    if (entries.has(key) || now === wanted) return was === now ? 'same' : 'changed';
    if (wasOurs) return 'stays';
    return remembers || isSetByCluster(key) || owners.has(key) ? 'foreign' : 'unexplained';
  };

  return [...new Set([...before.maps[name].keys(), ...strings.keys()])]
    .filter((key) => !isBookkeeping(key) && !isDashed(key) && !simulation.isOwnKey(key))
    .map((key) => ({ map: name, key, path: path.concat(key), fate: fateOf(key) }))
    .filter(({ fate }) => fate !== 'same');
}
