import { defineConvention } from '../core/convention.ts';
import { holdsApiTypes } from '../platform/go/api-types.ts';
import { messageTexts } from '../platform/messages/texts.ts';
import { isCrd, needsCrd } from './read/kinds.ts';

export const structuralCrds = defineConvention({
  slug: 'structural-crds',
  applies: (workspace) =>
    workspace.passages.some(holdsApiTypes) ||
    workspace.manifests.some((manifest) => isCrd(manifest) || needsCrd(manifest)) ||
    workspace.context.some(isCrd) ||
    messageTexts(workspace).length > 0,
  loadModel: async (workspace) => {
    const { model } = await import('./analyse.ts');
    const hasGo = [...workspace.passages, ...workspace.contextPassages].some(holdsApiTypes);
    return hasGo ? (await import('./go-types/model.ts')).withGoTypes(model) : model;
  },
});
