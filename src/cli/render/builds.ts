import type { Recipe } from '../config/config.ts';
import type { ChangedFile, Changes } from '../disk/changes.ts';
import type { BuildInputs } from './build-inputs.ts';
import type { OldRecipes } from './old-recipes.ts';
import { type Build, describe, type Switches } from './recipes.ts';
import type { Renderer, Result } from './renderer.ts';

/** One `--since`. */
export interface Base {
  changes: Changes;
  recipes: OldRecipes;
}

/** One build, made of the working tree and of each base. */
export interface Attempt {
  recipe: Recipe;
  /** The recipe, with any switches. */
  build: Build;
  now: Result;
  /** One for each base. Undefined where the build did not exist yet. */
  olds: (Result | undefined)[];
  /** Since the last base. */
  changed: ChangedFile[];
}

/** Both sides were built, or there is no old side to build. */
export function isCompared({ now, olds }: Attempt): boolean {
  return !now.failure && !olds.at(-1)?.failure;
}

export function isBrokenByChange({ now, olds }: Attempt): boolean {
  const old = olds.at(-1);
  return now.failure !== undefined && old !== undefined && !old.failure;
}

/** Makes builds of the working tree and of the bases, and collects those whose output is to be checked. */
export class Builds {
  readonly renderer: Renderer;
  readonly buildInputs: BuildInputs;
  readonly bases: Base[];
  readonly kept: Attempt[] = [];

  constructor(renderer: Renderer, buildInputs: BuildInputs, bases: Base[]) {
    this.renderer = renderer;
    this.buildInputs = buildInputs;
    this.bases = bases;
  }

  async attempt(recipe: Recipe, switches?: Switches): Promise<Attempt> {
    const build = { ...recipe, switches };
    const pending = this.renderer.build(build);
    const buildOlds = async (): Promise<Attempt['olds']> => {
      const olds: Attempt['olds'] = [];
      for (const { changes, recipes } of this.bases) {
        const old = recipes.of(recipe);
        const isUntouched =
          old && describe(old) === describe(recipe) && !this.buildInputs.changedFor(recipe, changes).length;
        if (isUntouched && !(await pending).failure) olds.push(await pending);
        else
          olds.push(old && (await this.renderer.build({ ...old, switches }, { commit: changes.commit, today: build })));
      }
      return olds;
    };
    // Neither side may still be writing when the other's error has the temporary folder removed.
    const pendingOlds = buildOlds();
    await Promise.allSettled([pending, pendingOlds]);
    const last = this.bases.at(-1)?.changes;
    return {
      recipe,
      build,
      now: await pending,
      olds: await pendingOlds,
      changed: last ? this.buildInputs.changedFor(recipe, last) : [],
    };
  }

  /** A build that is kept read this changed file. */
  reads({ path }: ChangedFile): boolean {
    return this.kept.some(({ changed }) => changed.some((file) => file.path === path));
  }
}
