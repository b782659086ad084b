// `.indexignore` has the syntax of `.gitignore`. opm matches with go-git, where the last pattern that matches
// decides: unlike in git, a file can be taken back in although its folder is excluded.
import type { Source } from '../../core/source.ts';

interface Pattern {
  folder: string;
  matches: RegExp;
  excludes: boolean;
}

/** Each one more multiplies the time that a failing match can take. */
const MOST_WILDCARDS = 5;
const GLOB_PART = /(?<=^|\/)\*\*\/|\*+|\?|\[\^?(?:\w-\w|[\w.])+\]|\\?[^\w/]/g;

function partAsRegExp(part: string): string {
  if (part === '**/') return '(?:[^/]+/)*';
  if (part.startsWith('*')) return '[^/]*';
  if (part === '?') return '[^/]';
  return part.length > 2 ? part : `[\\${part.at(-1)}]`;
}

function readPattern(line: string, folder: string): Pattern[] {
  const glob = line.replace(/^!/, '').replace(/\/$/, '');
  if (glob === '' || line.startsWith('#') || (glob.match(/\*+/g)?.length ?? 0) > MOST_WILDCARDS) return [];
  const start = glob.includes('/') ? '^' : '(?:^|/)';
  const end = line.endsWith('/') ? '/' : '(?:/|$)';
  try {
    const matches = new RegExp(start + glob.replace(/^\//, '').replace(GLOB_PART, partAsRegExp) + end);
    return [{ folder, matches, excludes: !line.startsWith('!') }];
  } catch {
    // A range such as `[z-a]` matches nothing.
    return [];
  }
}

/** Says whether opm leaves a file out of the catalog. */
export function indexIgnoreMatcher(ignoreFiles: Source[]): (source: Source) => boolean {
  const patterns = ignoreFiles
    .toSorted((a, b) => a.folder.length - b.folder.length)
    .flatMap(({ text, folder }) => text.split('\n').flatMap((line) => readPattern(line.trim(), folder)));
  return ({ name }) =>
    patterns.findLast(({ folder, matches }) => name.startsWith(folder) && matches.test(name.slice(folder.length)))
      ?.excludes ?? false;
}
