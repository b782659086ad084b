import { valueAt } from '../../core/json.ts';
import type { Applier } from '../../core/types.ts';
import type { Run, Sent, SentMap, Stored, TracedKey } from '../analysis.ts';
import { isBookkeeping, isDashed, isSetByCluster, undashed } from '../keys.ts';
import { applierOf } from '../managers.ts';
import type { Fate } from '../verdict.ts';
import { ownersByKey } from './managed-fields.ts';

type Writes = Omit<Run, 'keys' | 'previousRefused'>;

export function proofFinder(
  applier: Applier,
  sent: Sent,
  previous: Sent | undefined,
  before: Stored | undefined,
): Run['proofOfOwning'] {
  const ours = before?.owners?.filter((owner) => applierOf(owner) === applier) ?? [];
  return (map, key) => {
    const path = sent.maps.find(({ name }) => name === map)?.path ?? [];
    if (valueAt(previous?.manifest.value, ...path, key) !== undefined) return 'previous';
    if (ours.some(({ keys }) => keys[map].has(key))) return 'managed-fields';
    return valueAt(before?.lastApplied, ...path, key) === undefined ? undefined : 'last-applied';
  };
}

/** One map, before and after an update that went through. */
function traceMap(run: Writes, { name, path, entries, strings }: SentMap, before: Stored, after: Stored): TracedKey[] {
  const { applier, fresh, upgraded } = run;
  const owners = ownersByKey(before.owners, name);
  const knowsDash = applier === 'library-go' && !upgraded.unwritten;
  const dashed = new Set(knowsDash ? [...entries.keys()].filter(isDashed).map(undashed) : []);

  // kubectl's records list all that it set. A library-go operator cannot be told from other managers.
  const isSomeoneElses = (key: string): boolean =>
    isSetByCluster(key) ||
    (applier === 'client-side' && before.lastApplied !== undefined) ||
    (applier !== 'library-go' && owners.has(key));

  const fateOf = (key: string): Fate => {
    const [was, now, wanted] = [before, after, fresh.stored].map((stored) => stored?.maps[name].get(key));
    if (strings.has(key) && dashed.has(key)) return 'undefined';
    if (entries.has(key) && wanted !== undefined && now !== wanted) return 'ignored';
    if (was === undefined) return now === undefined ? 'same' : 'added';
    const wasOurs = run.proofOfOwning(name, key) !== undefined;
    if (now === undefined) return wasOurs || entries.has(key) || dashed.has(key) ? 'removed' : 'wiped';
    if (entries.has(key) || now === wanted) return was === now ? 'same' : 'changed';
    if (wasOurs) return 'stays';
    return isSomeoneElses(key) ? 'foreign' : 'unexplained';
  };

  return [...new Set([...before.maps[name].keys(), ...strings.keys()])]
    .filter((key) => !isBookkeeping(key) && !isDashed(key))
    .map((key) => ({ map: name, key, path: [...path, key], fate: fateOf(key) }));
}

/** What the upgrade does to each key. Empty without an old object, and when the update is refused or deletes it. */
export function traceKeys(run: Writes, sent: Sent): TracedKey[] {
  const { before, upgraded, style } = run;
  const after = upgraded.stored;
  if (!before || !after || upgraded.faults.length > 0 || style === 'outside') return [];
  return sent.maps.flatMap((map) => traceMap(run, map, before, after));
}
