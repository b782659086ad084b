import { memoisedWeakly } from '../../core/collections.ts';
import { type Span, textOf } from '../../core/source.ts';
import { lineBreaksIn } from './line-breaks.ts';
import { CUT } from './pattern.ts';
import { type Replacement, type Rewritten, replacing, rewrite, unchanged } from './rewrite.ts';

/** Colours, and the line breaks of a double-quoted YAML scalar that stand for nothing. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour starts with the escape character
const INVISIBLE = /\x1b\[[\d;]{0,20}[mK]|\\\r?\n[ >]{0,16} {2,200}(?=\S)/g;

/** The string that holds the message in a structured log, in JSON or in YAML. */
const MESSAGE_STRING = /(?:^|"(?:error|err|msg|message|log)": ?|\b(?:error|err|msg)=|\bmessage: )"(?!\f?[,:])/g;
const QUOTE_OR_ESCAPE = /\\\f?.|"/g;

/** Any depth of escaping gives the same character. */
const ESCAPE =
  /(?:\\\f?){1,16}(?:u((?:\f?[\da-fA-F]){4})|(r\f?(?:\\\f?){1,16}n|["nt/ ]))?|&(quot|gt|lt|amp|#34|#39);|'\f?'|[“”‘’]/g;
const CHARACTERS: Record<string, string> = {
  n: '\n',
  r: '\n',
  t: ' ',
  quot: '"',
  '#34': '"',
  '#39': "'",
  gt: '>',
  lt: '<',
  amp: '&',
};

function unescaped({ 0: whole, 1: hex, 2: escaped, 3: entity }: RegExpExecArray): string {
  if (hex) return String.fromCharCode(Number.parseInt(hex.replaceAll(CUT, ''), 16));
  const name = entity ?? escaped?.charAt(0);
  if (name) return CHARACTERS[name] ?? name;
  return whole.startsWith('\\') ? '\\' : /[“”]/.test(whole) ? '"' : "'";
}

/** Makes a paragraph of each such string, so that the fields around it are no part of the message. */
function* messageQuotes(text: string): Generator<Replacement> {
  let closedAt = 0;
  for (const { 0: opening, index } of text.matchAll(MESSAGE_STRING)) {
    if (index < closedAt) continue;
    const start = index + opening.length;
    QUOTE_OR_ESCAPE.lastIndex = start;
    let found = QUOTE_OR_ESCAPE.exec(text);
    while (found && found[0] !== '"') found = QUOTE_OR_ESCAPE.exec(text);
    closedAt = found ? found.index + 1 : text.length;
    yield { start: start - 1, end: start, text: '\n\n' };
    if (found) yield { start: found.index, end: closedAt, text: '\n\n' };
  }
}

function unwrapText(span: Span): Rewritten {
  let message = unchanged(textOf(span), span.start);
  const apply = (find: (text: string) => Iterable<Replacement>): void => {
    message = rewrite(message, find(message.text));
  };
  apply((text) => replacing(text, INVISIBLE, () => ''));
  apply(lineBreaksIn);
  const joined = message;
  // A message may have been wrapped before it was escaped, too. The lines found so far must stay apart.
  apply((text) => replacing(text, /\n/g, () => '\n\n'));
  const apart = message;
  apply(messageQuotes);
  apply((text) => replacing(text, ESCAPE, unescaped));
  if (message === apart) message = joined;
  else apply(lineBreaksIn);
  apply((text) => replacing(text, /[^\S\n\f]{2,}|[^\S\n\f ]/g, () => ' '));
  return message;
}

/** The text as its program wrote it, but for the `CUT` marks. Each convention that asks gets the same reading. */
export const unwrap = memoisedWeakly(unwrapText);

/** A part of the unwrapped text, with its place in the input. */
export function excerpt(span: Span, start: number, end: number): { at: Span; text: string } {
  const message = unwrap(span);
  const part = message.text.slice(start, end);
  const from = start + part.length - part.trimStart().length;
  const to = from + part.trim().length;
  const first = Math.min(message.startOf(from), span.end);
  return { at: span.source.span(first, to > from ? message.endOf(to) : first), text: part.trim().replaceAll(CUT, '') };
}
