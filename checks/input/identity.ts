import { objectAt } from '../core/json.ts';
import type { Manifest } from '../core/workspace.ts';

const SELECTS_CLUSTERS = /^include\.release\.openshift\.io\/|^release\.openshift\.io\/feature-(?:set|gate)$/;

export function identityOf({ group, ref }: Manifest): string {
  return JSON.stringify([group, ref.kind, ref.namespace, ref.name]);
}

/** For a bundle's objects, which OLM puts in the namespace that the operator is installed in. */
export function identityInAnyNamespace({ group, ref }: Manifest): string {
  return JSON.stringify([ref.kind === 'ClusterServiceVersion' ? '' : group, ref.kind, ref.name]);
}

/** Tells apart the copies of one object that a release ships for different profiles and feature sets. */
export function variantOf(manifest: Manifest): string {
  const annotations = Object.entries(objectAt(manifest.value, 'metadata', 'annotations') ?? {});
  return JSON.stringify(annotations.filter(([key]) => SELECTS_CLUSTERS.test(key)).sort(([a], [b]) => (a < b ? -1 : 1)));
}
