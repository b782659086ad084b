// Decides what to build, builds it, and says what the builds leave out.
import { existsSync, realpathSync } from 'node:fs';
import type { Input } from '../../../checks/index.ts';
import type { Recipe } from '../config/config.ts';
import type { Scope } from '../config/scope.ts';
import type { ChangedFile } from '../disk/changes.ts';
import { isBelow } from '../disk/repository.ts';
import { WorkingTree } from '../disk/snapshot.ts';
import { UsageError } from '../terminal.ts';
import { type Attempt, type Builds, isBrokenByChange, isCompared } from './builds.ts';
import { chartGaps } from './chart-gaps.ts';
import type { Gap } from './gap.ts';
import { existsIn } from './old-recipes.ts';
import { buildOptionalParts } from './optional-parts.ts';
import { describe, possibleRecipes, usualRecipes } from './recipes.ts';
import { outputNameOf, type Result } from './renderer.ts';

export interface Plan {
  /** The files that the command line asks for: today's, and those of the last base. */
  files: Input[];
  oldFiles: Input[];
  /** The `render` list of the configuration, if it has one. */
  listed: Recipe[] | undefined;
}

export interface Outcome {
  gaps: Gap[];
  /** What to tell the user, on standard error. */
  messages: string[];
}

function requireInside(scope: Scope, { folder, values }: Recipe): void {
  for (const name of [folder, ...values]) {
    if (!existsSync(name)) throw new UsageError(`Cannot render ${name}: there is no such file or folder.`);
    if (!isBelow(scope.root, realpathSync(name)))
      throw new UsageError(`Cannot render ${name}: it is outside the repository.`);
  }
}

/** What is built whether or not it changed. A base stays among them when a new overlay builds on it. */
function plannedRecipes({ files, oldFiles, listed }: Plan, scope: Scope): Recipe[] {
  const today = new WorkingTree(scope.root);
  const recipes = listed ?? [
    ...usualRecipes(files),
    ...usualRecipes(oldFiles).filter((each) => existsIn(today, each, scope)),
  ];
  for (const recipe of recipes) requireInside(scope, recipe);
  return [...new Map(recipes.map((recipe) => [describe(recipe), recipe])).values()];
}

function refuse(attempts: Attempt[]): void {
  if (attempts.length > 0) throw new UsageError(attempts.map(({ now }) => now.failure?.reason).join(' '));
}

/** Builds what else the changed files feed. Gives the attempts that failed. */
async function buildOthers({ files, listed }: Plan, planned: Attempt[], builds: Builds): Promise<Attempt[]> {
  const { buildInputs, bases } = builds;
  const filesOf = ({ tool, folder, values }: Recipe): string => describe({ tool, folder, values });
  const tried = new Set(planned.map(({ recipe }) => filesOf(recipe)));
  const candidates = possibleRecipes(files)
    .filter(({ recipe }) => !tried.has(filesOf(recipe)))
    .map((each) => ({
      ...each,
      parts: bases.flatMap(({ changes }) => buildInputs.changedPartsOf(each.recipe, changes)),
    }))
    .filter(({ recipe, parts }) => parts.length > 0 && !buildInputs.filesReadBy(recipe).isRemote);
  // The deployable ones first. Of the rest, the one that holds the most of its bases says the most.
  const rank = ({ recipe, isDeployable }: (typeof candidates)[number]): number =>
    isDeployable ? Number.MAX_SAFE_INTEGER : buildInputs.filesReadBy(recipe).paths.size;
  const failed: Attempt[] = [];
  for (const { recipe, isDeployable, parts } of candidates.sort((a, b) => rank(b) - rank(a))) {
    const own =
      isDeployable || recipe.values.length === 0 ? parts : parts.filter(({ name }) => recipe.values.includes(name));
    const isNeeded = own.some((file) => !builds.reads(file));
    const sameChart = listed?.find(({ tool, folder }) => tool === 'helm' && folder === recipe.folder);
    // A chart that is listed with values may be of no use without them.
    if (!isNeeded && (!isDeployable || sameChart?.values.length)) continue;
    const attempt = await builds.attempt({ ...sameChart, ...recipe });
    (attempt.now.failure ? failed : builds.kept).push(attempt);
  }
  return failed;
}

/** A change that repairs a broken build must be able to pass, so this is no error. */
export function oldFailureGaps(file: string, olds: (Result | undefined)[]): Gap[] {
  const remedy = 'If this change repairs the build, review it by hand. Otherwise compare with a commit that builds.';
  return olds.flatMap((old) => (old?.failure ? { file, ...old.failure, remedy: old.failure.remedy ?? remedy } : []));
}

function failureGaps({ now, changed }: Attempt, isWanted: (file: ChangedFile) => boolean): Gap[] {
  const remedy = 'Repair the build, or list one that works under `render` in the configuration.';
  const files = changed.filter((file) => file.text !== undefined && isWanted(file));
  return files.map(({ name }) => ({ file: name, reason: now.failure?.reason ?? '', remedy }));
}

/** Fills `builds.kept`. Throws if the change breaks a build, or if only a broken build could show what it does. */
export async function buildAll(plan: Plan, builds: Builds): Promise<Outcome> {
  const { buildInputs, bases, kept, renderer } = builds;
  const recipes = plannedRecipes(plan, renderer.scope);
  const planned: Attempt[] = [];
  for (const recipe of recipes) planned.push(await builds.attempt(recipe));
  const failed = planned.filter(({ now }) => now.failure);
  kept.push(...planned.filter(({ now }) => !now.failure));
  refuse(failed.filter(({ olds }) => !olds.at(-1)?.failure));
  const failedOthers = await buildOthers(plan, planned, builds);
  refuse(failedOthers.filter(isBrokenByChange));

  const changes = bases.at(-1)?.changes;
  const isLeftOut = (file: ChangedFile): boolean => !builds.reads(file);
  refuse(failed.filter(({ recipe }) => changes && buildInputs.changedPartsOf(recipe, changes).some(isLeftOut)));
  const gaps = [
    ...kept.flatMap(({ build, olds }) => oldFailureGaps(outputNameOf(build), olds)),
    ...failedOthers.flatMap((attempt) => failureGaps(attempt, isLeftOut)),
  ];
  // Each chart once, with the values that it is first built with.
  const charts = new Map(
    kept
      .filter((each) => each.build.tool === 'helm' && isCompared(each))
      .reverse()
      .map((each) => [each.build.folder, each]),
  );
  for (const { recipe, changed } of charts.values()) {
    const [broken] = changed.length > 0 ? await buildOptionalParts(recipe, changed, builds) : [];
    if (broken) gaps.push(...failureGaps(broken, () => true).slice(0, 1));
  }
  gaps.push(...(await chartGaps(builds)));
  return {
    gaps: [...new Map(gaps.toReversed().map((gap) => [gap.file, gap])).values()].reverse(),
    messages: failed.map(
      ({ now }) => `Left out a build that fails with and without this change. ${now.failure?.reason}`,
    ),
  };
}
