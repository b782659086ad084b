// Gathers an update's harmful changes as a reviewer counts them: once each, with the given objects that they hit.
import { groupBy } from '../../../core/collections.ts';
import type { Path } from '../../../core/json.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { Failure } from '../values/failure.ts';
import { likenessOf } from './changes/places.ts';
import type { Change } from './changes/versions.ts';
import { covers, harmedPaths } from './objects/blame.ts';
import type { Fate } from './objects/fate.ts';

export interface ExistingObject {
  manifest: Manifest;
  /** Undefined if it cannot be told. */
  fate: Fate | undefined;
  /** The other served versions in which an edit of it is refused. */
  refusedAs: string[];
  olmV0Failures: Failure[];
}

export interface Hazard {
  change: Change;
  /** The same change in other versions, or where the schema repeats a type. It includes `change`. */
  repeats: Change[];
  /** They lose data, or no longer meet the schema. */
  harmed: ExistingObject[];
  /** The judged server refuses an edit of them. */
  locked: ExistingObject[];
  /** They make OLM v0 stop the upgrade. */
  stoppingOlm: ExistingObject[];
  mayStopOlm: boolean;
}

export function hazardsOf(changes: Change[], objects: ExistingObject[], olmV0Risks: Change[]): Hazard[] {
  const risks = new Set(olmV0Risks);
  const harmful = changes.filter((change) => change.nodes && (change.effect !== 'safe' || risks.has(change)));
  const isExplained = (path: Path): boolean => harmful.some((change) => covers(change, path));
  const alike = groupBy(harmful, likenessOf);
  return [...alike.values()].flatMap((repeats) => {
    const [change] = repeats;
    if (!change) return [];
    const hits = (paths: { path: Path }[]): boolean =>
      paths.some(({ path }) => repeats.some((each) => covers(each, path)));
    const harmed = objects.filter(({ fate }) => fate && repeats.some((each) => harmedPaths(each, fate).length > 0));
    // A new default can break a check of an ancestor, which has not changed.
    const locksAbove = ({ fate }: ExistingObject): boolean =>
      change.effect === 'unknown' &&
      (fate?.refusals.some(({ path, kind }) => kind !== 'secondary' && !isExplained(path)) ?? false);
    const mayStopOlm = repeats.some((each) => risks.has(each));
    return {
      change,
      repeats,
      harmed,
      locked: [...harmed.filter(({ fate }) => hits(fate?.refusals ?? [])), ...objects.filter(locksAbove)],
      stoppingOlm: mayStopOlm ? objects.filter(({ olmV0Failures }) => hits(olmV0Failures)) : [],
      mayStopOlm,
    };
  });
}
