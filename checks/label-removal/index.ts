import { defineConvention, type Model } from '../core/convention.ts';
import type { Analysis } from './analysis.ts';
import type { UpgradeVerdict } from './verdict.ts';
import { model, needsSimulation } from './without-simulation.ts';

export const labelRemoval = defineConvention({
  slug: 'label-removal',
  applies: ({ manifests, passages }) => manifests.length > 0 || passages.some(({ source }) => !source.discovered),
  async loadModel(workspace): Promise<Model<Analysis, UpgradeVerdict>> {
    return needsSimulation(workspace) ? (await import('./analyse.ts')).model : model;
  },
});
