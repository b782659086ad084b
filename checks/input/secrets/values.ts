// Finds the scalars of a key's value without a parser, because a secret in text that does not parse is a secret too.
import type { Range } from '../lines.ts';

/** A scalar, or one line of it, with the key that it stands under. */
export interface Scalar extends Range {
  key?: string;
}

export interface Value {
  scalars: Scalar[];
  end: number;
}

/** Indentation, with the marks of a diff or a quoted reply. */
const MARGIN = /^[+-]?(?:[^\S\r\n]|>(?=[\s>]))*/;
const COMMENTED_MARGIN = /^[+-]?(?:[^\S\r\n]|[>#])*/;
const BEFORE_BLOCK_KEY = /^(?:[^\S\n]|[>#+-])*$/;
const KEY = /^(?:- +)*(?:["'“]?([\w./$-]+|<<)["'”]?[^\S\n]*:(?:\s+|$))?/;
const BLOCK_HEADER = /^(?:[&!]\S* +)*[|>][+\d-]{0,2}\s*(?:#.*)?$/;
const CLOSED_QUOTE = /^(?:"(?:[^"\\]|\\.){0,9999}"|'(?:[^']|''){0,9999}')(?=\s*,?\s*$|\s+#)/;
const ENDS_TEXT = /^(?:---|\.\.\.|```|~~~|\{(?:code|noformat)|@@|diff |\$ )/;
const LONGEST_MARGIN = 200;

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** What stands before `offset` on its line, if that is only indentation: the key there is a block mapping's. */
export function marginBefore(text: string, offset: number): string | undefined {
  const before = text.slice(Math.max(0, offset - LONGEST_MARGIN), offset);
  const margin = before.slice(before.lastIndexOf('\n') + 1);
  return margin.length < LONGEST_MARGIN && BEFORE_BLOCK_KEY.test(margin) ? margin : undefined;
}

/** Where the string that opens at `start` with `quote`, such as `"` or `\"`, closes. Unclosed, it ends with its line. */
function closingQuote(text: string, start: number, quote: string): number {
  const escapes = quote.length - 1;
  const mark = quote.at(-1);
  let backslashes = 0;
  for (let at = start + quote.length; at < text.length; at++) {
    const character = text[at];
    if (character === '\n') return at;
    if (character === "'" && mark === "'" && text[at + 1] === "'") at++;
    else if (character === mark && (mark === "'" || backslashes % (2 * quote.length) === escapes)) return at - escapes;
    backslashes = character === '\\' ? backslashes + 1 : 0;
  }
  return text.length;
}

/** The content of the quoted string at `start`, also in JSON that is itself inside a string. */
export function quotedAt(text: string, start: number): Value | undefined {
  const quote = /^\\{0,7}["']/.exec(text.slice(start, start + 8))?.[0];
  if (!quote) return undefined;
  const end = closingQuote(text, start, quote);
  return { scalars: [{ start: start + quote.length, end }], end: end + (text[end] === '\n' ? 0 : quote.length) };
}

const FLOW_TOKEN = /\n---|(?:map)?[[{]|[\]}]|\\{0,7}["']|(?:\\+[nrt])+|[^\s,:[\]{}](?:[^\n,:[\]{}]|:(?=[^\s"[{]))*/g;
const COLON = /\s{0,40}:/y;

/** The `{…}` or `[…]` at `start`. One that never closes ends with its document, or where it nests past `deepest`. */
export function flowAt(text: string, start: number, deepest = 6): Value | undefined {
  if (!/^(?:(?:map)?\[|\{(?!\{))/.test(text.slice(start, start + 4))) return undefined;
  const scalars: Scalar[] = [];
  let key: string | undefined;
  let depth = 0;
  FLOW_TOKEN.lastIndex = start;
  for (let token = FLOW_TOKEN.exec(text); token; token = FLOW_TOKEN.exec(text)) {
    const [written] = token;
    if (written === '\n---' || depth > deepest) return { scalars, end: token.index };
    if (/^(?:map)?[[{]$/.test(written)) depth++;
    else if (written === ']' || written === '}') {
      if (--depth === 0) return { scalars, end: FLOW_TOKEN.lastIndex };
    } else if (!/^\\+[nrt]/.test(written)) {
      const quoted = quotedAt(text, token.index);
      const scalar = quoted?.scalars[0] ?? { start: token.index, end: FLOW_TOKEN.lastIndex };
      FLOW_TOKEN.lastIndex = COLON.lastIndex = quoted?.end ?? scalar.end;
      if (COLON.test(text)) key = text.slice(scalar.start, scalar.end);
      else scalars.push({ ...scalar, key });
    }
  }
  return { scalars, end: text.length };
}

/** A scalar that takes the rest of its line, and the comment after it. */
function restOfLine(written: string, start: number, key?: string): Scalar[] {
  const properties = /^(?:(?:&[\w-]+|!![a-z]+) +(?=\S))*/.exec(written)?.[0].length ?? 0;
  const value = written.slice(properties);
  const quoted = CLOSED_QUOTE.exec(value)?.[0].length ?? 0;
  const comment = value.slice(quoted).search(/(?:^|\s)#/);
  const end = start + (comment < 0 ? written.length : properties + quoted + comment);
  return [
    { start: start + properties, end: quoted ? start + properties + quoted : end, key },
    { start: end, end: start + written.length, key: '#' },
  ];
}

/** Says whether a line that is not indented below the key is part of its value all the same. */
export type Continues = (content: string) => boolean;

/** The value that starts at `start`, of a key that has `margin` before it. */
export function blockAt(text: string, start: number, margin: string, continues: Continues = () => false): Value {
  const scalars: Scalar[] = [];
  const margins = margin.includes('#') ? COMMENTED_MARGIN : MARGIN;
  /** Lines that are indented past this are the text of one scalar, whatever they look like. */
  let scalarColumn = Number.POSITIVE_INFINITY;
  let key: string | undefined;

  function addValue(written: string, at: number, column: number): void {
    const isHeader = BLOCK_HEADER.test(written);
    const staysOpen = /^["']/.test(written) && !/.["']/.test(written);
    scalarColumn = isHeader || staysOpen ? column : Number.POSITIVE_INFINITY;
    // To YAML, `&word` alone is an anchor and `#word` a comment. Their author may have meant a password.
    if (/^[&#]\S+$/.test(written)) scalars.push({ start: at, end: at + written.length, key });
    else if (!isHeader) scalars.push(...restOfLine(written, at, key));
  }

  let end = lineEnd(text, start);
  addValue(text.slice(start, end).trimEnd(), start, margin.length);
  let followsBlank = false;
  for (let from = end + 1; from < text.length; ) {
    const line = text.slice(from, lineEnd(text, from));
    const indent = margins.exec(line)?.[0].length ?? 0;
    const content = line.slice(indent).trimEnd();
    const at = from + indent;
    from += line.length + 1;
    if (content === '') {
      followsBlank = true;
      continue;
    }
    const isBelow = indent > margin.length || (indent === margin.length && content.startsWith('- '));
    if (ENDS_TEXT.test(line) || !(isBelow || (!followsBlank && continues(content)))) break;
    const [head = '', name] = indent > scalarColumn ? [] : (KEY.exec(content) ?? []);
    key = name ?? key;
    if (indent > scalarColumn) scalars.push({ start: at, end: at + content.length, key });
    else addValue(content.slice(head.length), at + head.length, indent);
    followsBlank = false;
    end = from - 1;
  }
  return { scalars, end };
}

/** Where the value ends of a key with `margin` before it, in sound YAML. It reads no lines, so it is quick. */
export function blockEnd(text: string, start: number, margin: string): number {
  const outdented = new RegExp(`\\n(?! {${margin.length + 1}}) *[^\\s#]`, 'g');
  outdented.lastIndex = start;
  return outdented.exec(text)?.index ?? text.length;
}
