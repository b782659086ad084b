import { defineConvention } from '../core/convention.ts';
import { onceForCopies } from './findings/copies.ts';
import { mayQuoteResourceRefusal } from './resource/clues.ts';
import { valueRules } from './resource/rules.ts';
import { crdRules } from './rule-list.ts';
import { isCrd, mayQuoteServer } from './subjects.ts';

export const structuralCrds = defineConvention({
  slug: 'structural-crds',
  rules: [...crdRules, ...valueRules].map(onceForCopies),
  applies: ({ manifests, context, passages }) =>
    manifests.some(isCrd) ||
    context.some(isCrd) ||
    passages.some((passage) => mayQuoteServer(passage) || mayQuoteResourceRefusal(passage)),
  loadModel: async () => (await import('./model.ts')).model,
});
