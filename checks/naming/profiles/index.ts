import { defineConvention } from '../../core/convention.ts';
import { objectAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import { isReleaseAnnotation } from '../../platform/appliers.ts';
import { isClusterOperator } from '../../platform/cluster-operators/kinds.ts';

function concernsRelease(manifest: Manifest): boolean {
  const annotations = objectAt(manifest.value, 'metadata', 'annotations') ?? {};
  return isClusterOperator(manifest) || Object.keys(annotations).some(isReleaseAnnotation);
}

/** The part of `naming` that concerns every manifest of a release, and not only its ClusterOperator. */
export const profiles = defineConvention({
  slug: 'naming',
  applies: ({ manifests, context, sources, options }) =>
    options.applier !== undefined ||
    sources.some(({ applier, fileName }) => applier || fileName === 'image-references') ||
    [...manifests, ...context].some(concernsRelease),
  loadModel: async () => (await import('./analyse.ts')).model,
});
