export {
  isBuildFile,
  isChartFile,
  isDockerfile,
  isGoFile,
  isKustomization,
  isYamlFile,
  KUSTOMIZATION_NAMES,
} from './file-kinds.ts';
export { LIMITS } from './limits.ts';
export { type Tree, treeOf, walk } from './walk.ts';
