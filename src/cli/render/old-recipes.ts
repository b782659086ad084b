// Finds how each of today's builds was made at an older commit, where its folder or its values may have been others.
import { posix } from 'node:path';
import type { Input } from '../../../checks/index.ts';
import { KUSTOMIZATION_NAMES } from '../../../checks/input/api.ts';
import type { Recipe } from '../config/config.ts';
import type { Scope } from '../config/scope.ts';
import type { Commit } from '../disk/commit.ts';
import { isBelow } from '../disk/repository.ts';
import { type Snapshot, WorkingTree } from '../disk/snapshot.ts';
import { describe, possibleRecipes, usualRecipes } from './recipes.ts';
import { settingsIn } from './settings.ts';

export function existsIn(snapshot: Snapshot, { tool, folder, values }: Recipe, scope: Scope): boolean {
  const has = (name: string): boolean => snapshot.realPath(scope.pathOf(name)) !== undefined;
  const names = tool === 'helm' ? ['Chart.yaml'] : KUSTOMIZATION_NAMES;
  return names.some((name) => has(posix.join(folder, name))) && values.every(has);
}

function isAmong(recipes: Recipe[], recipe: Recipe): boolean {
  return recipes.some((each) => describe(each) === describe(recipe));
}

export class OldRecipes {
  /** What could be built at the commit, and cannot today. */
  readonly #gone: Recipe[];
  /** Those of them that are among the `usualRecipes`. */
  readonly goneUsual: Recipe[];
  readonly #commit: Commit;
  readonly #scope: Scope;
  readonly #today: Snapshot;
  readonly #listed: { now: Recipe[]; before: Recipe[] };

  /** `files` are the commit's, and `listed` is the `render` list of each version's configuration. */
  constructor(commit: Commit, scope: Scope, files: Input[], listed: { now: Recipe[]; before: Recipe[] }) {
    this.#commit = commit;
    this.#scope = scope;
    this.#today = new WorkingTree(scope.root);
    this.#listed = listed;
    const isGone = (recipe: Recipe): boolean => !existsIn(this.#today, recipe, scope);
    this.#gone = possibleRecipes(files)
      .map(({ recipe }) => recipe)
      .filter(isGone);
    this.goneUsual = usualRecipes(files).filter(isGone);
  }

  /** Undefined for a build that is new. */
  of(recipe: Recipe): Recipe | undefined {
    const { now, before } = this.#listed;
    const existed = (each: Recipe): boolean => existsIn(this.#commit, each, this.#scope);
    const folder = existed({ ...recipe, values: [] })
      ? recipe.folder
      : this.#mostLike(recipe, this.#goneFolders())?.folder;
    if (!folder) return undefined;
    const isListed = now.includes(recipe);
    const listedThen = before.filter((each) => each.folder === folder && existed(each));
    const replaced = isListed && !isAmong(before, recipe) ? listedThen.filter((each) => !isAmong(now, each)) : [];
    if (replaced.length > 0) return this.#mostLike(recipe, replaced);
    const values = recipe.values.map((name) =>
      isBelow(recipe.folder, name) ? posix.join(folder, posix.relative(recipe.folder, name)) : name,
    );
    const moved = { ...recipe, folder, values };
    if (existed(moved)) return moved;
    const isAddition = !isListed || listedThen.length > 0;
    // A first file of values changes the release that the chart's defaults made. A further one is a release of its own.
    if (!isAddition) return { ...moved, values: values.filter((name) => existed({ ...moved, values: [name] })) };
    const renamed = this.#gone.filter((each) => each.folder === folder && each.values.length > 0);
    return isListed ? undefined : this.#mostLike(recipe, renamed);
  }

  #goneFolders(): Recipe[] {
    return this.#gone.filter(({ values }) => values.length === 0);
  }

  /** What a move tends to keep. Each trait counts as often as it is listed. */
  #traitsOf({ folder, values, name = '' }: Recipe, snapshot: Snapshot): string[] {
    const path = snapshot.realPath(this.#scope.pathOf(folder)) ?? '.';
    const chart = settingsIn(snapshot.readFile(posix.join(path, 'Chart.yaml'))).name;
    const names = [
      `chart ${chart}`,
      `release ${name}`,
      ...[folder, ...values].map((each) => `name ${posix.basename(each)}`),
    ];
    return [
      ...names.flatMap((trait) => Array<string>(100).fill(trait)),
      ...path.split('/').map((step) => `step ${step}`),
      ...snapshot.filesBelow(path).map((file) => `file ${posix.relative(path, file)}`),
    ];
  }

  #mostLike(recipe: Recipe, candidates: Recipe[]): Recipe | undefined {
    const sameTool = candidates.filter(({ tool }) => tool === recipe.tool);
    if (sameTool.length < 2) return sameTool[0];
    const traits = new Set(this.#traitsOf(recipe, this.#today));
    return sameTool
      .map((each) => ({ each, shared: this.#traitsOf(each, this.#commit).filter((trait) => traits.has(trait)).length }))
      .sort((a, b) => b.shared - a.shared)[0]?.each;
  }
}
