import type { Citation } from './citations.ts';
import type { Clone } from './clone.ts';

const HUNK = /^@@ -(\d+)(?:,(\d+))? /gm;

function touches(diff: string, [first, last]: [number, number]): boolean {
  return Array.from(diff.matchAll(HUNK)).some(([, start, length = '1']) => {
    const [from, count] = [Number(start), Number(length)];
    // An insertion follows line `from`, and counts only if cited lines stand on both sides of it.
    return count === 0 ? first <= from && from < last : from <= last && from + count > first;
  });
}

/** Why the citation can no longer be taken as true; undefined if its lines are as they were, wherever they now stand. */
export function whyOutdated({ commit, path, lines }: Citation, clone: Clone): string | undefined {
  if (clone.git('cat-file', '-e', `${commit}:${path}`) === undefined) return 'the clone lacks this commit or file';
  if (clone.git('cat-file', '-e', `HEAD:${path}`) === undefined) return 'the file has moved or gone';
  const diff = clone.git('diff', '--no-ext-diff', '--no-textconv', '--unified=0', commit, 'HEAD', '--', path);
  if (diff === undefined) return 'git cannot compare it';
  if (!(lines ? touches(diff, lines) : diff)) return undefined;
  const isAhead = clone.git('merge-base', '--is-ancestor', 'HEAD', commit) !== undefined;
  return isAhead ? 'the clone is older than this commit' : `${lines ? 'these lines have' : 'it has'} changed`;
}
