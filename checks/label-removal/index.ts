import { defineConvention } from '../core/convention.ts';

export const labelRemoval = defineConvention({
  slug: 'label-removal',
  applies: ({ manifests, passages }) => manifests.length > 0 || passages.some(({ source }) => !source.discovered),
  loadModel: async () => (await import('./analyse.ts')).model,
});
