import { memoisedWeakly } from './collections.ts';
import type { Source, Span } from './source.ts';

const MARKER = 'operator-conventions:';
// `//` is for Go, which has no `#` comments. With `+`, controller-gen keeps the line out of a field's description.
const COMMENT = /(?:#|\/\/)[ \t]{0,8}\+?operator-conventions:[ \t]*ignore[ \t]+([\w/-]+)/g;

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

const silencedIn = memoisedWeakly(silencedLines);

export function isSilenced({ source, start }: Span, ruleId: string): boolean {
  return silencedIn(source).size > 0 && silencedIn(source).has(`${source.position(start).line} ${ruleId}`);
}
