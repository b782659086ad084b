export { isBundleMetadata, isDockerfile, isGoFile, isYamlFile } from './file-kinds.ts';
export { LIMITS } from './limits.ts';
export { type Tree, type TreeEntry, treeOf, type Walk, walk } from './walk.ts';
