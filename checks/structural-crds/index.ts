import { defineConvention } from '../core/convention.ts';
import { onceForCopies } from './findings/copies.ts';
import { crdRules } from './rule-list.ts';
import { isCrd } from './subjects.ts';

export const structuralCrds = defineConvention({
  slug: 'structural-crds',
  rules: crdRules.map(onceForCopies),
  applies: ({ manifests }) => manifests.some(isCrd),
  loadModel: async () => (await import('./model.ts')).model,
});
