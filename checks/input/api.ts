export { isBundleMetadata, isDockerfile, isGoFile, isKustomization, isYamlFile } from './file-kinds.ts';
export { LIMITS } from './limits.ts';
export { isSkippedCrd } from './read-discovered.ts';
export { type Tree, type TreeEntry, treeOf, type Walk, walk } from './walk.ts';
