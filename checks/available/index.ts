import { defineConvention } from '../core/convention.ts';
import { isGoFile, isPasted } from '../input/file-kinds.ts';
import { reportsOnCluster } from '../platform/cluster-operators/kinds.ts';

export const available = defineConvention({
  slug: 'available',
  applies: ({ manifests, passages }) =>
    manifests.some(reportsOnCluster) || passages.some(({ source }) => isPasted(source) || isGoFile(source.name)),
  loadModel: async () => (await import('./analyse.ts')).model,
});
