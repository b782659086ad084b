import { defineConvention } from '../../core/convention.ts';

/** The part of `naming` that concerns every manifest of a release, and not only its ClusterOperator. */
export const profiles = defineConvention({
  slug: 'naming',
  applies: ({ manifests }) => manifests.length > 0,
  loadModel: async () => (await import('./analyse.ts')).model,
});
