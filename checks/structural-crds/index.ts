import { defineConvention } from '../core/convention.ts';
import { messageTexts } from '../platform/messages/texts.ts';
import { isCrd, needsCrd } from './read/kinds.ts';

export const structuralCrds = defineConvention({
  slug: 'structural-crds',
  applies: (workspace) =>
    workspace.manifests.some((manifest) => isCrd(manifest) || needsCrd(manifest)) ||
    workspace.context.some(isCrd) ||
    messageTexts(workspace).length > 0,
  loadModel: async () => (await import('./analyse.ts')).model,
});
