import { code, count } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { Commit } from '../disk/commit.ts';
import type { Progress } from '../progress.ts';
import type { Builds } from '../render/builds.ts';
import type { Gap } from '../render/gap.ts';
import { existsIn } from '../render/old-recipes.ts';
import { describe } from '../render/recipes.ts';
import { outputNameOf } from '../render/renderer.ts';
import type { FileChange } from './history.ts';

const MOST_COMMITS = 300;
const NAME_RELEASES = 'Name the releases instead, with one `--since` for each, oldest first.';

export interface BuiltHistory {
  /** By the commit that was built. */
  outputs: Map<string, Input[]>;
  gaps: Gap[];
}

/** Builds each recipe at every commit that changed a file which it reads. `commits` run from the newest. */
export async function buildHistory(
  commits: FileChange[][],
  { renderer, feeds, kept }: Builds,
  progress: Progress,
): Promise<BuiltHistory> {
  const { scope } = renderer;
  const built: BuiltHistory = { outputs: new Map(), gaps: [] };
  for (const { recipe } of kept.filter(({ build }) => !build.switches)) {
    const causes = commits.flatMap(
      (changes) => changes.find(({ path }) => feeds.ingredientsOf(recipe).has(path)) ?? [],
    );
    const failed: string[] = [];
    for (const [index, { commit: id, revision }] of causes.slice(0, MOST_COMMITS).entries()) {
      progress.show(`Rendering ${describe(recipe)}: commit ${index + 1} of ${Math.min(causes.length, MOST_COMMITS)}`);
      const commit = new Commit(scope.root, id);
      if (!existsIn(commit, recipe, scope)) continue;
      const { outputs, failure } = await renderer.build(recipe, { commit });
      if (failure) failed.push(revision);
      const inputs = outputs.map(({ name, text }): Input => ({ name, text, revision }));
      built.outputs.set(id, [...(built.outputs.get(id) ?? []), ...inputs]);
    }
    const reasons = [
      failed.length > 0 && `fails at ${count(failed.length, 'commit')}, the newest being ${code(failed[0] ?? '')}`,
      causes.length > MOST_COMMITS && `was made only for the newest ${MOST_COMMITS} of its ${causes.length} commits`,
    ].filter((reason) => reason !== false);
    const reason = `${code(describe(recipe))} ${reasons.join(', and ')}, so part of its history was not compared.`;
    if (reasons.length > 0) built.gaps.push({ file: outputNameOf(recipe), reason, remedy: NAME_RELEASES });
  }
  return built;
}
