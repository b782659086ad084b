// What the two OLMs make of one channel of a catalog.
import { groupBy } from '../../core/collections.ts';
import { compareSemver, isInRange, parseRange, type Semver } from './semver.ts';
import { firstRangeOver } from './skip-ranges.ts';

/** A version that a cluster may run, by the name of its ClusterServiceVersion. */
export interface Installed {
  name: string;
  version?: Semver;
}

export interface Entry extends Installed {
  replaces?: string;
  skips: string[];
  skipRange?: string;
}

export interface Edge {
  from: string;
  to: string;
  via: 'replaces' | 'skips' | 'skipRange';
}

export function isNumbered<Each extends Installed>(each: Each): each is Each & { version: Semver } {
  return each.version !== undefined;
}

export function ascending<Each extends Installed>(all: Each[]): (Each & { version: Semver })[] {
  return all.filter(isNumbered).sort((a, b) => compareSemver(a.version, b.version));
}

/** The edges that name the version which they start from. */
export function namedEdges({ name: to, replaces, skips }: Entry): Edge[] {
  const skipped = skips.map((from): Edge => ({ from, to, via: 'skips' }));
  return replaces ? [{ from: replaces, to, via: 'replaces' }, ...skipped] : skipped;
}

export function skippedIn(entries: Entry[]): Set<string> {
  return new Set(entries.flatMap(({ skips }) => skips));
}

/** The entries that nothing replaces or skips. A `skipRange` does not count. */
export function headsOf<Each extends Entry>(entries: Each[]): Each[] {
  const superseded = new Set(entries.flatMap(namedEdges).map(({ from }) => from));
  return entries.filter(({ name }) => !superseded.has(name));
}

/** The entries from `start` along `replaces`. `circle` is the end of the chain, if that leads back into itself. */
export function replacesChain<Each extends Entry>(start: Each, entries: Each[]): { chain: Each[]; circle: Each[] } {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  const visited = new Set<Each>();
  let next: Each | undefined = start;
  for (; next && !visited.has(next); next = byName.get(next.replaces ?? '')) visited.add(next);
  const chain = [...visited];
  return { chain, circle: next ? chain.slice(chain.indexOf(next)) : [] };
}

/** For each installed version, its edge to the first of the `candidates` that has one. */
function firstEdges(candidates: Entry[], installed: Installed[]): Map<string, Edge> {
  const rank = new Map(candidates.map(({ name }, at) => [name, at]));
  const ranged = candidates
    .filter(isNumbered)
    .flatMap((entry) => (entry.skipRange ? [{ ...entry, skipRange: parseRange(entry.skipRange) }] : []));
  const ranges = ranged.length > 0 ? firstRangeOver(ascending(installed), ranged) : [];
  const edges = [
    ...candidates.flatMap(namedEdges),
    ...ranges.map(([from, to]): Edge => ({ from: from.name, to: to.name, via: 'skipRange' })),
  ];
  const chosen = new Map<string, Edge>();
  for (const edge of edges) {
    const other = chosen.get(edge.from);
    if (!other || (rank.get(edge.to) ?? 0) < (rank.get(other.to) ?? 0)) chosen.set(edge.from, edge);
  }
  return chosen;
}

/**
 * What OLM v0 offers next: the entry nearest the head along `replaces`, and never one that is skipped.
 * It offers nothing from a channel without exactly one head, or with a circle. `others` are installed
 * versions that the channel does not list.
 */
export function offersOlmV0(entries: Entry[], others: Installed[] = []): Map<string, Edge> {
  const [head, second] = headsOf(entries);
  if (!head || second) return new Map();
  const { chain, circle } = replacesChain(head, entries);
  const skipped = skippedIn(entries);
  const candidates = circle.length > 0 ? [] : chain.filter(({ name }) => !skipped.has(name));
  const offers = firstEdges(candidates, [...entries, ...others]);
  // Nothing is nearer the head than the head, so an older entry's open range takes it back there.
  const { version } = head;
  const older =
    version && candidates.slice(1).find(({ skipRange }) => skipRange && isInRange(version, parseRange(skipRange)));
  return older ? offers.set(head.name, { from: head.name, to: older.name, via: 'skipRange' }) : offers;
}

/** OLM v1 follows the same edges and takes the highest version, deprecated ones last. */
export function offersOlmV1(entries: Entry[], others: Installed[], deprecated: Set<string>): Map<string, Edge> {
  const descending = ascending(entries).reverse();
  const candidates = [false, true].flatMap((last) => descending.filter(({ name }) => deprecated.has(name) === last));
  return firstEdges(candidates, [...entries, ...others]);
}

/** The versions from which the offers lead to the head, and the head itself. */
export function reachingHead(head: string, offers: Map<string, Edge>): Set<string> {
  const sources = groupBy(offers.values(), ({ to }) => to);
  const reaching = new Set([head]);
  for (const name of reaching) for (const { from } of sources.get(name) ?? []) reaching.add(from);
  return reaching;
}
