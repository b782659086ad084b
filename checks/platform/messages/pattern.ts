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
