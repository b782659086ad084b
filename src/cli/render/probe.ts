// Helm shows that it runs a part of a template by stopping at a `fail` that is put there.
import { posix } from 'node:path';
import type { Attempt } from './builds.ts';
import type { Template } from './chart.ts';
import type { Renderer } from './renderer.ts';
import { type Point, withLineFeeds } from './template-actions.ts';

const REACHED = 'operator-conventions got here';

export type Probe = (template: Template, point: Point) => Promise<boolean>;

/** Says whether any of the builds reaches a point. Each branch is tried once. */
export function probeFor(attempts: Attempt[], renderer: Renderer): Probe {
  const byBranch = new Map<string, boolean>();
  const folders = attempts.map(({ build }) => posix.join(renderer.scope.pathOf(build.folder), 'templates/'));
  async function isReached({ path, text }: Template, offset: number): Promise<boolean> {
    const source = withLineFeeds(text);
    const replacement = { path, text: `${source.slice(0, offset)}{{ fail "${REACHED}" }}${source.slice(offset)}` };
    for (const { build } of attempts)
      if ((await renderer.build(build, { replacement })).failure?.reason.includes(REACHED)) return true;
    return false;
  }
  return async (template, { offset, conditions }) => {
    const innermost = conditions.at(-1);
    // A subchart may be off as a whole.
    if (!innermost && folders.some((folder) => template.path.startsWith(folder))) return true;
    const branch = `${innermost?.action.start} ${template.path}`;
    const answer = byBranch.get(branch) ?? (await isReached(template, offset));
    byBranch.set(branch, answer);
    return answer;
  };
}
