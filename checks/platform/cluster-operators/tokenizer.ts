import { type Span, textOf } from '../../core/source.ts';
import { isOperatorName } from './catalogue.ts';
import { isAge, isVersion, isWholeCell } from './cells.ts';

/** A word of pasted text, with the place where a reader would see it. */
export interface Word {
  text: string;
  start: number;
  end: number;
  /** Counts the words of the passage. */
  index: number;
  line: number;
  /** Visible characters before it on its line: colour codes and markup take no room. */
  column: number;
  /** Tabs and table rules before it on its line. */
  cell: number;
  /** Only marks, such as `>` or a bullet, come before it on its line. */
  first: boolean;
}

const LINE_BREAK = String.raw`\r?\n|\r|\\n|<br ?/?>|</tr>`;
const CELL_BREAK = String.raw`[|│\t]|\\t|</t[dh]>`;
const ENTITY = '&(?:nbsp|gt|lt|quot|amp|#\\d{1,5});';
const TIMESTAMP = String.raw`(?<=^|\n)\[?(?:[\d/-]{4,10}[T ])?\d\d:\d\d:\d\d[\d.Z+:]{0,16}\]?`;
const MARKUP = [
  TIMESTAMP,
  String.raw`(?:\x1b|\^\[|\\u001b)\[[\d;]{0,20}[A-Za-z]|\x1b\(B`,
  String.raw`\{(?:code|noformat|quote|color|panel)(?::[^}\n]{0,80})?\}`,
  String.raw`</?(?:[biup]|em|strong|code|pre|span|div|font|tt|t[rdh]|table|tbody|thead)(?: [^<>\n]{0,200})?>`,
  String.raw`[*\x60\u200B-\u200D\u00AD\uFEFF]|~~|\\r`,
].join('|');
const MARK = new RegExp(`(${LINE_BREAK})|(${CELL_BREAK})|(?:${MARKUP})|(${ENTITY})`, 'y');
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour starts with the escape character
const WORD = /<[a-z_-]{1,20}>|[A-Za-z\d][^\s|│*~`<>"',{}\\&^\x1b\u200B-\u200D\uFEFF]*/y;

const SPACES = / +/y;
const NEXT_LINE_PIECE = /\r?\n[> \t]{0,16}([\w./+-]{1,80})/y;
const STATUS_FOLLOWS = /[\s>]{1,200}(?:True|False|Unknown)\b/y;
const RUN_TOGETHER = /^(SINCE|MESSAGE|(?:\d{1,5}[ydhms]){1,2})([a-z][a-z-]{2,60})$/;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** `offset` itself, if the pattern does not match there. */
function endOf(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

/** A cell that a terminal broke across two lines, made whole again. */
function rejoined(text: string, piece: string, end: number): { text: string; end: number; width: number } | undefined {
  const rest = text[end] === ' ' ? null : matchAt(NEXT_LINE_PIECE, text, end);
  if (!rest?.[1]) return undefined;
  const whole = { text: piece + rest[1], end: end + rest[0].length, width: rest[0].length };
  const endsVersion = isVersion(whole.text) && /\d$/.test(whole.text) && !isAge(piece);
  return isWholeCell(whole.text) || (endsVersion && matchAt(STATUS_FOLLOWS, text, whole.end)) ? whole : undefined;
}

/** Where line breaks were dropped without a space, one row's last cell runs into the next row's name. */
function firstOf(word: string): string {
  const parts = RUN_TOGETHER.exec(word);
  return parts?.[1] && isOperatorName(parts[2] ?? '') ? parts[1] : word;
}

/** No mark begins with one. */
function isLetter(character: string): boolean {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/** Cuts a text into words, one at a time. It runs for every word of a paste, so it allocates little. */
export class Tokenizer {
  readonly #text: string;
  readonly #offset: number;
  #at = 0;
  #index = 0;
  #line = 0;
  #column = 0;
  #cell = 0;
  #first = true;
  /** Jira doubles the rules of a header row. */
  #doubledRules = false;

  constructor(span: Span) {
    this.#text = textOf(span);
    this.#offset = span.start;
  }

  next(): Word | undefined {
    const text = this.#text;
    while (this.#at < text.length) {
      this.#skipTo(endOf(SPACES, text, this.#at));
      if (!isLetter(text.charAt(this.#at)) && this.#skipMark()) continue;
      const end = endOf(WORD, text, this.#at);
      if (end > this.#at) return this.#take(firstOf(text.slice(this.#at, end)));
      this.#skipTo(this.#at + 1);
    }
    return undefined;
  }

  #skipTo(offset: number): void {
    this.#column += offset - this.#at;
    this.#at = offset;
  }

  #startLine(column: number): void {
    this.#line++;
    this.#column = column;
    this.#cell = 0;
  }

  #skipMark(): boolean {
    const at = this.#at;
    const mark = matchAt(MARK, this.#text, at);
    if (!mark) return false;
    const { 1: lineBreak, 2: cellBreak, 3: entity } = mark;
    if (lineBreak) {
      this.#startLine(0);
      this.#first = true;
    } else if (entity) this.#column++;
    else if (cellBreak) {
      if (this.#cell === 0) this.#doubledRules = this.#first && this.#text.startsWith('||', at);
      if (!this.#doubledRules || this.#text[at - 1] !== '|') this.#cell++;
    }
    this.#at = MARK.lastIndex;
    return true;
  }

  #take(piece: string): Word {
    const start = this.#at;
    const whole = rejoined(this.#text, piece, start + piece.length);
    this.#at = whole?.end ?? start + piece.length;
    const word = {
      text: whole?.text ?? (piece.endsWith('_') ? piece.replace(/__?$/, '') : piece),
      start: this.#offset + start,
      end: this.#offset + this.#at,
      index: this.#index++,
      line: this.#line,
      column: this.#column,
      cell: this.#cell,
      first: this.#first,
    };
    if (whole) this.#startLine(whole.width);
    else this.#column += piece.length;
    this.#first = false;
    return word;
  }
}
