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

/** A pattern's alternatives. Each lists what its every match holds: runs of plain characters, and groups. */
type Literals = (string | Literals)[][];

/** Reads up to the end of the group that `tokens` are in. */
function readLiterals(tokens: Iterator<RegExpExecArray>): Literals {
  let parts: Literals[number] = [''];
  const alternatives = [parts];
  for (let next = tokens.next(); !next.done && next.value[0] !== ')'; next = tokens.next()) {
    const { 0: token, groups = {} } = next.value;
    const last = parts.at(-1) ?? '';
    if (token === '|') {
      parts = [''];
      alternatives.push(parts);
    } else if (groups.syntax?.startsWith('(')) {
      const group = readLiterals(tokens);
      parts.push(token.endsWith('!') ? '' : group);
    } else if (/^[*?{]/.test(groups.syntax ?? '')) {
      // A repeat may leave out what is before it.
      parts.splice(-1, 1, typeof last === 'string' ? last.slice(0, -1) : '', '');
    } else if (groups.syntax || groups.set || !/^(?:[^\\]|\\\W)$/.test(token)) parts.push('');
    else {
      const character = groups.space ? '' : token.slice(-1);
      if (typeof last === 'string') parts.splice(-1, 1, last + character);
      else parts.push(character);
    }
  }
  return alternatives;
}

const literalsOf = memoisedWeakly(
  ({ source, flags }: RegExp): Literals => (flags.includes('i') ? [[]] : readLiterals(source.matchAll(TOKEN))),
);

/** False if the text, which has no white space, lacks plain words that the pattern needs. Far quicker than matching. */
export function mayMatch(pattern: RegExp, squeezed: string): boolean {
  const holds = (literals: Literals): boolean =>
    literals.some((parts) => parts.every((part) => (typeof part === 'string' ? squeezed.includes(part) : holds(part))));
  return holds(literalsOf(pattern));
}

/** The pattern for text from which all white space was taken. */
const withoutSpaces = memoisedWeakly(({ source, flags }: RegExp) => {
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
