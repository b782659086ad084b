import { memoised } from '../../../checks/core/api.ts';
import type { Recipe } from '../config/config.ts';
import type { Scope } from '../config/scope.ts';
import type { ChangedFile, Changes } from '../disk/changes.ts';
import { chartOf } from './chart.ts';
import { isOptionalValues } from './recipes.ts';
import { filesReadBy } from './renderer.ts';

/** Which changed files feed which build. */
export class BuildInputs {
  readonly #scope: Scope;
  readonly filesReadBy = memoised((recipe: Recipe) => filesReadBy(recipe, this.#scope));

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  /** All that the build could read. */
  changedFor(recipe: Recipe, changes: Changes): ChangedFile[] {
    const { tool, folder, values } = recipe;
    const isUnused = ({ name }: ChangedFile): boolean =>
      tool === 'helm' && isOptionalValues(folder, name) && !values.includes(name);
    const paths = [...changes.touched].filter((path) => this.filesReadBy(recipe).has(path));
    return changes.among(paths).filter((file) => !isUnused(file));
  }

  /** Those of them that it is sure to read. */
  changedPartsOf(recipe: Recipe, changes: Changes): ChangedFile[] {
    return this.changedFor(recipe, changes).filter(
      ({ path, name }) => recipe.tool === 'kustomize' || recipe.values.includes(name) || chartOf(path, this.#scope),
    );
  }
}
