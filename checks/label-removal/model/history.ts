import type { MapName } from '../verdict.ts';
import { ForgottenKeys } from './forgotten-keys.ts';
import { eachMap, merged, without } from './key-maps.ts';
import type { ApplierModel, Circumstances, Sent, Stored, Write } from './types.ts';

/** What a write left on the cluster, if the entries that were refused are taken out. */
function lessRefused(sent: Sent, { stored, causes }: Write): Stored | undefined {
  if (!stored || causes.length === 0) return stored;
  const refused = new Set(causes.map(({ map, key }) => `${map} ${key}`));
  const maps = eachMap(sent, ({ name }) => without(stored.maps[name], (key) => refused.has(`${name} ${key}`)));
  return { ...stored, maps };
}

/**
 * The old clusters, as one object: each key that any of them has, with the value that the oldest has.
 * Keys do not depend on each other, so one pass stands for an install at every revision.
 */
export function replay(
  model: ApplierModel,
  revisions: Sent[],
  circumstances: Circumstances,
): { clusters: Stored | undefined; wasRefused: boolean } {
  const forgotten = new ForgottenKeys();
  let wasRefused = false;
  let clusters: Stored | undefined;
  let previous: Sent | undefined;
  for (const sent of revisions) {
    const install = model.create(sent, { ...circumstances, previous: undefined });
    const fresh = lessRefused(sent, install);
    wasRefused = install.causes.length > 0;
    const update = clusters && model.update(forgotten.recalledBy(sent, clusters), sent, { ...circumstances, previous });
    // A cluster got past a change to an immutable field only by deleting the object.
    const upgraded = update?.causes.every(({ key }) => key !== undefined) ? lessRefused(sent, update) : undefined;
    const all: Stored | undefined =
      upgraded && fresh
        ? { ...upgraded, maps: eachMap(sent, ({ name }) => merged(fresh.maps[name], upgraded.maps[name])) }
        : fresh;
    clusters = all && fresh && forgotten.setAside(all, fresh);
    previous = sent;
  }
  return { clusters: clusters && forgotten.restoredIn(clusters), wasRefused };
}

/** For each key of a map, the index of the last revision that has it. */
export function lastRevisions(revisions: Sent[], map: MapName): Map<string, number> {
  const last = new Map<string, number>();
  for (const [index, sent] of revisions.entries()) {
    const { entries, strings } = sent.maps.find(({ name }) => name === map) ?? {};
    for (const key of [...(entries?.keys() ?? []), ...(strings?.keys() ?? [])]) last.set(key, index);
  }
  return last;
}
