import { objectAt } from '../core/json.ts';
import type { Role } from '../core/types.ts';
import type { Manifest } from '../core/workspace.ts';

export type Twins = Partial<Record<Role, Manifest>>;

const SELECTS_CLUSTERS = /^include\.release\.openshift\.io\/|^release\.openshift\.io\/feature-(?:set|gate)$/;

export function identityOf({ group, ref }: Manifest): string {
  return JSON.stringify([group, ref.kind, ref.namespace, ref.name]);
}

/** Tells apart the copies of one object that a release ships for different profiles and feature sets. */
export function variantOf(manifest: Manifest): string {
  const annotations = Object.entries(objectAt(manifest.value, 'metadata', 'annotations') ?? {});
  return JSON.stringify(annotations.filter(([key]) => SELECTS_CLUSTERS.test(key)).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The whole path first, then ever shorter endings of it: old and new trees often have different roots. */
function pathEndings(manifest: Manifest): string[] {
  const segments = manifest.source.name.split('/');
  return [`/${manifest.source.name}`, ...segments.map((_, from) => segments.slice(from).join('/'))];
}

/** From the closest match to the loosest. */
function matchKeys(manifest: Manifest): string[] {
  const identity = identityOf(manifest);
  const variant = variantOf(manifest);
  return [...pathEndings(manifest), ''].flatMap((path) => [`${identity}\n${path}\n${variant}`, `${identity}\n${path}`]);
}

/** Finds the `previous` and `live` objects with a manifest's group, kind, namespace and name. */
export function twinFinder(context: Manifest[]): (manifest: Manifest) => Twins {
  if (context.length === 0) return () => ({});
  const index = { previous: new Map<string, Manifest>(), live: new Map<string, Manifest>() };
  for (const candidate of context) {
    const byKey = index[candidate.source.role ?? 'previous'];
    for (const key of matchKeys(candidate)) if (!byKey.has(key)) byKey.set(key, candidate);
  }
  return (manifest) => {
    const keys = matchKeys(manifest);
    const closest = (byKey: Map<string, Manifest>): Manifest | undefined =>
      byKey.get(keys.find((key) => byKey.has(key)) ?? '');
    return { previous: closest(index.previous), live: closest(index.live) };
  };
}
