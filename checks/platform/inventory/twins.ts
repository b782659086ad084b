import { groupBy, memoised } from '../../core/collections.ts';
import { jsonEqual } from '../../core/json.ts';
import { code, list } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import { variantOf } from '../../input/identity.ts';
import { CRD } from '../olm/kinds.ts';

/** What an object was before. */
export interface Past {
  /** The last of `history`. */
  previous?: Manifest;
  live?: Manifest;
  /** One for each revision or earlier bundle that holds the object, oldest first. Each `source` has its `revision`. */
  readonly history: Manifest[];
}

export interface Twins extends Past {
  /** Candidates that differ and that nothing orders. If there are any, the fields of `Past` are empty. */
  ambiguous: Manifest[];
  /** If any are ambiguous: each past that may be the true one, or none if they are too many. Answer only what all agree on. */
  alternatives: Past[];
}

/** The closest matches in one revision, or among the live objects. */
export interface Tie {
  all: Manifest[];
  /** One of each content. The list stops once there are too many to compare. */
  distinct: Manifest[];
}

const MOST_ALTERNATIVES = 16;

/** The whole path first, then ever shorter endings of it: old and new trees often have different roots. */
function pathEndings({ source }: Manifest): string[] {
  const segments = source.name.split('/');
  return [`/${source.name}`, ...segments.map((_, from) => segments.slice(from).join('/'))];
}

const OWN_PATH_KEYS = 2;

/** From the closest match to the loosest. */
function matchKeys(manifest: Manifest): string[] {
  const variant = variantOf(manifest);
  return [...pathEndings(manifest), ''].flatMap((path) => [`${path}\n${variant}`, path]);
}

export function tieOf(all: Manifest[]): Tie {
  const distinct: Manifest[] = [];
  for (const candidate of all) {
    if (distinct.length > MOST_ALTERNATIVES) break;
    if (!distinct.some(({ value }) => jsonEqual(value, candidate.value))) distinct.push(candidate);
  }
  return { all, distinct };
}

function closestAmong(candidates: Manifest[], isTaken: (old: Manifest) => boolean): (manifest: Manifest) => Tie {
  if (candidates.length === 1 && !candidates.some(isTaken)) return () => ({ all: candidates, distinct: candidates });
  const keyed = candidates.flatMap((candidate) =>
    matchKeys(candidate)
      .slice(0, isTaken(candidate) ? OWN_PATH_KEYS : undefined)
      .map((key) => ({ key, candidate })),
  );
  const byKey = groupBy(keyed, ({ key }) => key);
  const tieAt = memoised((key: string) => tieOf((byKey.get(key) ?? []).map(({ candidate }) => candidate)));
  return (manifest) => tieAt(matchKeys(manifest).find((key) => byKey.has(key)) ?? '');
}

/** An old object that its file still holds is that file's past, and not that of an example which reuses its name. */
function takenAmong(current: Manifest[]): (old: Manifest) => boolean {
  const keyOf = (manifest: Manifest): string => `${manifest.source.name}\n${variantOf(manifest)}`;
  // Every copy of a CRD defines the one API, wherever it lies.
  const places = new Set(current.length > 1 && current[0]?.ref.kind !== CRD ? current.map(keyOf) : []);
  return (old) => places.size > 0 && places.has(keyOf(old));
}

/** The candidates of each revision, oldest first. Nothing orders those without one, so they count with the newest. */
function byRevision(candidates: Manifest[], revisions: Map<string, number>): Manifest[][] {
  const rankOf = ({ source }: Manifest): number => revisions.get(source.revision ?? '') ?? -1;
  const newest = candidates.reduce((most, candidate) => Math.max(most, rankOf(candidate)), -1);
  const groups = groupBy(candidates, (candidate) => (rankOf(candidate) < 0 ? newest : rankOf(candidate)));
  return [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
}

/** A revision may hold only what changed. Once the object is at its own path, a copy elsewhere is another's history. */
function alongOwnPath(ties: Tie[], { source }: Manifest): Tie[] {
  const isOwn = ({ all }: Tie): boolean => all[0]?.source.name === source.name;
  const arrival = ties.findIndex(isOwn);
  return arrival < 0 ? ties : ties.filter((tie, at) => at < arrival || isOwn(tie));
}

/** Finds the closest candidates of a manifest's identity in each revision. `revisions` gives each one's rank. */
export function tieFinder(
  candidates: Manifest[],
  identify: (manifest: Manifest) => string,
  revisions = new Map<string, number>(),
  current: Manifest[] = [],
): (manifest: Manifest) => Tie[] {
  if (candidates.length === 0) return () => [];
  const byIdentity = groupBy(candidates, identify);
  const currentByIdentity = groupBy(current, identify);
  const finders = memoised((identity: string) => {
    const isTaken = takenAmong(currentByIdentity.get(identity) ?? []);
    return byRevision(byIdentity.get(identity) ?? [], revisions).map((group) => closestAmong(group, isTaken));
  });
  return (manifest) =>
    alongOwnPath(
      finders(identify(manifest))
        .map((closest) => closest(manifest))
        .filter(({ all }) => all.length > 0),
      manifest,
    );
}

function pastFrom(picks: Manifest[]): Past {
  const history = picks.filter(({ source }) => source.role !== 'live');
  return { previous: history.at(-1), live: picks.find(({ source }) => source.role === 'live'), history };
}

/** `ties` run from the oldest revision to the live objects. */
export function twinsFrom(ties: Tie[]): Twins {
  const options = ties.map(({ distinct }) => distinct);
  const ambiguous = options.filter(({ length }) => length > 1).flat();
  if (ambiguous.length === 0) return { ...pastFrom(options.flat()), ambiguous, alternatives: [] };
  const total = options.reduce((product, { length }) => product * length, 1);
  const combine = (picks: Manifest[][], next: Manifest[]): Manifest[][] =>
    next.flatMap((pick) => picks.map((earlier) => [...earlier, pick]));
  const alternatives = total > MOST_ALTERNATIVES ? [] : options.reduce(combine, [[]]).map(pastFrom);
  return { history: [], ambiguous, alternatives };
}

/** Why the answer is "cannot tell", and what would settle it. */
export function describeAmbiguity({ ambiguous }: Pick<Twins, 'ambiguous'>): string {
  const places = ambiguous.map(({ source, span }) => code(`${source.name}:${source.position(span.start).line}`));
  return `The earlier versions at ${list(places, 'and', 3)} differ, and nothing says which the cluster has. Give only that one, or give each old input its revision.`;
}
