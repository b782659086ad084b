import { memoisedWeakly } from '../../core/collections.ts';

/**
 * Stands where a terminal seems to have cut a word. The line may also have ended at a space by chance,
 * so patterns take it either way.
 */
export const CUT = '\f';

/** One part of a pattern. What falls in no named group is a literal, and so is a letter in either case. */
const TOKEN =
  /(?<syntax>\(\?<[A-Za-z]\w*>|\(\?<?[:=!]|\\k<\w+>|\\[bB1-9]|\{\d+(?:,\d*)?\}|[()|^$*+?])|(?<space> |\\s)|\[[A-Z][a-z]\]|(?<set>\[(?:\\.|[^\]\\])*\]|\\[dDwWSn]|\\[pP]\{[^}]*\}|\.)|\\u\w{4}|\\x\w\w|\\?./gs;

/** The pattern for text that was wrapped: a space may be any break, and a break may fall inside any word. */
export const acrossBreaks = memoisedWeakly(({ source, flags }: RegExp) => {
  let followsLiteral = false;
  const tokens = Array.from(source.matchAll(TOKEN), ({ 0: token, groups = {} }) => {
    const isInsideWord = followsLiteral;
    followsLiteral = !(groups.syntax ?? groups.space ?? groups.set);
    if (groups.syntax) return token;
    if (groups.space) return String.raw`\s`;
    if (groups.set) return `(?:${CUT}?(?!${CUT})${token})`;
    return `(?:${isInsideWord ? String.raw`\s` : CUT}?${token})`;
  });
  return new RegExp(tokens.join(''), `${flags.replace(/[dgy]/g, '')}dg`);
});

/** The longest run of plain characters that every match holds, without its spaces. It is empty if there is none. */
export const requiredText = memoisedWeakly(({ source, flags }: RegExp): string => {
  const runs = [''];
  let depth = 0;
  for (const { 0: token, groups = {} } of source.matchAll(TOKEN)) {
    const run = runs.pop() ?? '';
    if (token === '|' && depth === 0) return '';
    depth += Number(groups.syntax?.startsWith('(') ?? false) - Number(token === ')');
    const isPlain = depth === 0 && /^(?:[^\\]|\\\W)$/.test(token) && !groups.syntax && !groups.set;
    // A repeat may leave out the character before it.
    if (/^[*?{]/.test(groups.syntax ?? '')) runs.push(run.slice(0, -1), '');
    else runs.push(...(isPlain ? [groups.space ? run : run + token.at(-1)] : [run, '']));
  }
  return flags.includes('i') ? '' : runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
});

/** The pattern for text from which all white space was taken. */
export const withoutSpaces = memoisedWeakly(({ source, flags }: RegExp) => {
  const tokens = Array.from(source.matchAll(TOKEN), ({ 0: token, groups = {} }) =>
    groups.space || /^\\[bB]$/.test(token) ? '(?:)' : token,
  );
  return new RegExp(tokens.join(''), flags.replace(/[dgy]/g, ''));
});

/** The text without white space, which wrapping may have added or taken. */
export function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}

/** Whether the text holds the words, wherever wrapping put or took spaces. */
export function says(text: string, words: RegExp): boolean {
  return withoutSpaces(words).test(squeeze(text));
}
