import { posix } from 'node:path';
import { code, count } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { isKustomization } from '../../../checks/input/api.ts';
import type { Recipe } from '../config/config.ts';
import type { Scope } from '../config/scope.ts';
import { Commit } from '../disk/commit.ts';
import type { Progress } from '../progress.ts';
import type { Builds } from '../render/builds.ts';
import type { Gap } from '../render/gap.ts';
import { existsIn, OldRecipes } from '../render/old-recipes.ts';
import { describe } from '../render/recipes.ts';
import { filesReadBy, outputNameOf } from '../render/renderer.ts';
import type { FileChange } from './history.ts';

const MOST_COMMITS = 300;
const NAME_RELEASES = 'Name the releases instead, with one `--since` for each, oldest first.';

export interface BuiltHistory {
  /** By the commit that was built. */
  outputs: Map<string, Input[]>;
  gaps: Gap[];
}

/** A commit that changed what a build reads, and the recipe of that build at the commit. */
interface Version {
  commit: Commit;
  revision: string;
  recipe: Recipe;
}

/** The build that today's continues, among those whose files a commit removed or renamed. */
function movedFrom(recipe: Recipe, changes: FileChange[], parent: Commit, scope: Scope): Recipe | undefined {
  const gone = changes.flatMap(({ status, oldPath }) => (status === 'D' || status === 'R' ? oldPath : []));
  const paths = [...gone, posix.join(scope.pathOf(recipe.folder), 'Chart.yaml')];
  const files = [...parent.read(paths)].map(([path, content]) => ({ name: scope.nameOf(path), text: String(content) }));
  return new OldRecipes(parent, scope, files, { now: [], before: [] }).of(recipe);
}

/** From the newest. What a build reads is worked out again at each of them, as its files may have moved. */
function* versionsOf(today: Recipe, commits: FileChange[][], scope: Scope): Generator<Version> {
  let recipe = today;
  let files = filesReadBy(recipe, scope);
  for (const [index, changes] of commits.entries()) {
    const cause = changes.find(({ path, oldPath }) => files.has(path) || files.has(oldPath));
    if (!cause) continue;
    const commit = new Commit(scope.root, cause.commit);
    if (existsIn(commit, recipe, scope)) yield { commit, revision: cause.revision, recipe };
    const [earlier] = commits[index + 1] ?? [];
    if (!earlier || changes.every(({ status, path }) => status === 'M' && !isKustomization(path))) continue;
    const parent = new Commit(scope.root, earlier.commit);
    if (!existsIn(parent, recipe, scope)) recipe = movedFrom(today, changes, parent, scope) ?? recipe;
    files = filesReadBy(recipe, scope, parent);
  }
}

/** Builds each recipe at every commit that changed a file which it read. `commits` run from the newest. */
export async function buildHistory(
  commits: FileChange[][],
  { renderer, kept }: Builds,
  progress: Progress,
): Promise<BuiltHistory> {
  const built: BuiltHistory = { outputs: new Map(), gaps: [] };
  for (const { recipe: today } of commits.length > 0 ? kept.filter(({ build }) => !build.switches) : []) {
    const failed: string[] = [];
    let seen = 0;
    for (const { commit, revision, recipe } of versionsOf(today, commits, renderer.scope)) {
      if (++seen > MOST_COMMITS) break;
      progress.show(`Rendering ${describe(today)}: commit ${seen}`);
      const { outputs, failure } = await renderer.build(recipe, { commit, today });
      if (failure) failed.push(revision);
      const inputs = outputs.map(({ name, text }): Input => ({ name, text, revision }));
      built.outputs.set(commit.ref, [...(built.outputs.get(commit.ref) ?? []), ...inputs]);
    }
    const reasons = [
      failed.length > 0 && `fails at ${count(failed.length, 'commit')}, the newest being ${code(failed[0] ?? '')}`,
      seen > MOST_COMMITS && `was made only for its newest ${MOST_COMMITS} commits`,
    ].filter((reason) => reason !== false);
    const reason = `${code(describe(today))} ${reasons.join(', and ')}, so part of its history was not compared.`;
    if (reasons.length > 0) built.gaps.push({ file: outputNameOf(today), reason, remedy: NAME_RELEASES });
  }
  return built;
}
