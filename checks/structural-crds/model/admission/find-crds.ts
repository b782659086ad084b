import { groupBy } from '../../../core/collections.ts';
import { likelyName } from '../../../core/likely-name.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { findBuiltIn } from '../../../platform/releases/apis.ts';
import type { ServedCrd } from '../crd/served.ts';

const MOST_CANDIDATES = 8;

/** From the manifest's own file outwards: the file, its folder, and each folder above. */
function scopesOf({ source }: Manifest): string[] {
  const segments = source.name.split('/');
  return segments.map((_, cut) => segments.slice(0, segments.length - cut).join('/')).concat('');
}

/** Finds the CRDs for a resource's kind that lie nearest to it. */
export function crdFinder(crds: readonly ServedCrd[]): (resource: Manifest) => ServedCrd[] {
  const keyOf = (group: string, kind: string, scope: string): string => `${group}\n${kind}\n${scope}`;
  const entries = crds.flatMap((crd) => scopesOf(crd.manifest).map((scope) => ({ crd, scope })));
  const byScope = groupBy(entries, ({ crd, scope }) => keyOf(crd.group, crd.names.kind, scope));
  return (resource) => {
    const keys = scopesOf(resource).map((scope) => keyOf(resource.group, resource.ref.kind, scope));
    const nearest = byScope.get(keys.find((key) => byScope.has(key)) ?? '') ?? [];
    return nearest.slice(0, MOST_CANDIDATES).map(({ crd }) => crd);
  };
}

const MOST_COMPARED = 500;

function isNearGroup(written: string, group: string): boolean {
  return written === '' || written.endsWith(`.${group}`) || likelyName(written, [group]) !== undefined;
}

/** Finds the CRD whose kind or group a resource has probably mistyped. */
export function nearlyFinder(crds: readonly ServedCrd[]): (resource: Manifest) => ServedCrd | undefined {
  const byGroup = groupBy(crds, ({ group }) => group);
  const byKind = groupBy(crds, ({ names }) => names.kind.toLowerCase());
  return ({ group, version, ref: { kind } }) => {
    if (findBuiltIn({ group, version, kind })) return undefined;
    const inGroup = byGroup.get(group)?.slice(0, MOST_COMPARED) ?? [];
    const kinds = inGroup.map((crd) => crd.names.kind);
    const likelyKind = likelyName(kind, kinds);
    const namesakes = byKind.get(kind.toLowerCase())?.slice(0, MOST_COMPARED) ?? [];
    return (
      inGroup.find((crd) => crd.names.kind === likelyKind) ?? namesakes.find((crd) => isNearGroup(group, crd.group))
    );
  };
}
