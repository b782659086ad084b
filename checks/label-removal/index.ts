import { defineConvention } from '../core/convention.ts';
import { needsSimulation } from './applies.ts';

export const labelRemoval = defineConvention({
  slug: 'label-removal',
  applies: (workspace) => workspace.manifests.length > 0 || needsSimulation(workspace),
  loadModel: async () => (await import('./analyse.ts')).model,
});
