import type { Source } from './source.ts';

const MARKER = 'operator-conventions:';
// `//` is for Go, which has no `#` comments.
const COMMENT = /(?:#|\/\/)[ \t]{0,8}operator-conventions:[ \t]*ignore[ \t]+([\w/-]+)/g;

/** `<line> <rule id>` for each line that a comment covers: its own and the next. */
function silencedLines(source: Source): Set<string> {
  const silenced = new Set<string>();
  if (!source.text.includes(MARKER)) return silenced;
  for (const match of source.text.matchAll(COMMENT)) {
    const { line } = source.position(match.index);
    silenced.add(`${line} ${match[1]}`).add(`${line + 1} ${match[1]}`);
  }
  return silenced;
}

export class IgnoreComments {
  #bySource = new Map<Source, Set<string>>();

  silences(source: Source, line: number, ruleId: string): boolean {
    const silenced = this.#bySource.get(source) ?? silencedLines(source);
    this.#bySource.set(source, silenced);
    return silenced.has(`${line} ${ruleId}`);
  }
}
