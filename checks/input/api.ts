export {
  isBundleMetadata,
  isDockerfile,
  isGoFile,
  isKustomization,
  isYamlFile,
  KUSTOMIZATION_NAMES,
} from './file-kinds.ts';
export { LIMITS } from './limits.ts';
export { isSkippedCrd } from './read-discovered.ts';
export { type Tree, type TreeEntry, treeOf, type Walk, walk } from './walk.ts';
