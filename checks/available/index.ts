import { defineConvention } from '../core/convention.ts';
import { mayBeOutput, reportsOnCluster } from '../platform/cluster-operators/kinds.ts';

export const available = defineConvention({
  slug: 'available',
  applies: ({ manifests, passages }) => manifests.some(reportsOnCluster) || passages.some(mayBeOutput),
  loadModel: async () => (await import('./analyse.ts')).model,
});
