import { LIMITS } from '../../input/limits.ts';

/** The parser reads about 2 MB a second. Hand-written files are far below this. */
export const GO_SIZE_LIMIT = 4 * 1024 * 1024;

/** A bracket costs a few nodes, and so does each link of a chain such as `a + b + c`. */
export const TREE_DEPTH_LIMIT = 8 * LIMITS.nesting;

const SKIPPED = String.raw`//.*|/\*[\s\S]*?(?:\*/|$)|"(?:\\.|[^"\\\n])*|'(?:\\.|[^'\\\n])*`;
const TOKEN = new RegExp(`(?:${SKIPPED})["']?|\`[^\`]*\`?|([*&]|\\[\\])|([([{])|([)\\]}])|\\w+`, 'g');

/** Where brackets, pointers or slices first nest too deeply. The parser's time grows with the square of that depth. */
export function tooDeepAt(text: string): number | undefined {
  let brackets = 0;
  let prefixes = 0;
  for (const { 1: isPrefix, 2: opens, 3: closes, index } of text.matchAll(TOKEN)) {
    if (opens) brackets++;
    else if (closes) brackets = Math.max(0, brackets - 1);
    else prefixes = isPrefix ? prefixes + 1 : 0;
    if (brackets + prefixes > LIMITS.nesting) return index;
  }
  return undefined;
}
