export { isBundleMetadata, isDockerfile, isGoFile, isYamlFile } from './file-kinds.ts';
export { LIMITS } from './limits.ts';
