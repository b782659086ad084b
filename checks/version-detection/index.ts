import { defineConvention } from '../core/convention.ts';
import { isCatalog } from '../input/file-kinds.ts';
import { messageTexts } from '../platform/messages/texts.ts';

const KINDS = new Set(['ClusterServiceVersion', 'ClusterVersion']);

export const versionDetection = defineConvention({
  slug: 'version-detection',
  applies: (workspace) =>
    workspace.manifests.some(({ ref }) => KINDS.has(ref.kind)) ||
    workspace.contextPassages.some(({ text }) => isCatalog(text)) ||
    workspace.passages.length + messageTexts(workspace).length > 0,
  loadModel: async () => (await import('./analyse.ts')).model,
});
