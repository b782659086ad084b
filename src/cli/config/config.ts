import type { Applier } from '../../../checks/index.ts';

export const CONFIG_FILE_NAMES = ['.operator-conventions.yaml', '.operator-conventions.yml'] as const;

/** One thing for `--render` to build. It holds paths and names only, so it can start no program. */
export interface Recipe {
  tool: 'kustomize' | 'helm';
  folder: string;
  values: string[];
  /** Helm's release, and its namespace. */
  name?: string;
  namespace?: string;
  applier?: Applier;
}

/** What a configuration file says. Paths may be absolute, or relative to the current folder. */
export interface Config {
  /** The file that says it. */
  file?: string;
  site?: string;
  release?: string;
  /** Undefined if it has no list, and the usual ones are to be found. */
  recipes?: Recipe[];
  applierOf(path: string): Applier | undefined;
  excludes(path: string): boolean;
  ignores(ruleId: string, path: string): boolean;
}
