import type { Span } from '../../core/source.ts';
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
const WORD = String.raw`<[a-z_-]{1,20}>|[A-Za-z\d][^\s|│*~\x60<>"',{}\\&^\x1b\u200B-\u200D\uFEFF]*`;
const TOKEN = `(${LINE_BREAK})|(${CELL_BREAK})|(${MARKUP})|(${ENTITY})|(${WORD})`;

const NEXT_LINE_PIECE = /\r?\n[> \t]{0,16}([\w./+-]{1,80})/y;
const STATUS_FOLLOWS = /[\s>]{1,200}(?:True|False|Unknown)\b/y;
const RUN_TOGETHER = /^(SINCE|MESSAGE|(?:\d{1,5}[ydhms]){1,2})([a-z][a-z-]{2,60})$/;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** A cell that a terminal broke across two lines, made whole again. */
function rejoined(text: string, piece: string, end: number): { text: string; end: number; width: number } | undefined {
  const rest = matchAt(NEXT_LINE_PIECE, text, end);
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

function* wordsOf({ source, start, end }: Span): Generator<Word> {
  const text = source.text.slice(start, end);
  const token = new RegExp(TOKEN, 'g');
  // Plain variables: building each word by spreading objects took most of the time of a search.
  let [line, column, cell, first] = [0, 0, 0, true];
  let index = 0;
  let from = 0;
  // Jira doubles the rules of a header row.
  let doubledRules = false;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { 1: lineBreak, 2: cellBreak, 4: entity, 5: word, index: at } = match;
    column += at - from;
    if (lineBreak) [line, column, cell, first] = [line + 1, 0, 0, true];
    else if (entity) column++;
    else if (cellBreak) {
      if (cell === 0) doubledRules = first && text.startsWith('||', at);
      if (!doubledRules || text[at - 1] !== '|') cell++;
    } else if (word) {
      const piece = firstOf(word);
      const whole = rejoined(text, piece, at + piece.length);
      token.lastIndex = whole?.end ?? at + piece.length;
      const shown = whole?.text ?? (piece.endsWith('_') ? piece.replace(/__?$/, '') : piece);
      yield { text: shown, start: start + at, end: start + token.lastIndex, index: index++, line, column, cell, first };
      if (whole) [line, column, cell] = [line + 1, whole.width, 0];
      else column += piece.length;
      first = false;
    }
    from = token.lastIndex;
  }
}

/** The words of a passage, read as they are asked for: a paste may hold millions. */
export class Words {
  #rest: Iterator<Word>;
  #ahead: Word[] = [];

  constructor(span: Span) {
    this.#rest = wordsOf(span);
  }

  peek(offset = 0): Word | undefined {
    while (this.#ahead.length <= offset) {
      const next = this.#rest.next();
      if (next.done) return undefined;
      this.#ahead.push(next.value);
    }
    return this.#ahead[offset];
  }

  skip(amount = 1): void {
    this.#ahead.splice(0, amount);
  }

  /** No word follows the one at `offset` on its line. */
  endsLine(offset = 0): boolean {
    return this.peek(offset + 1)?.first ?? true;
  }

  /** An `oc` or `kubectl` command begins here. */
  atCommand(): boolean {
    const isClient = /(?:^|\/)(?:oc|kubectl|omc|omg)(?:\.exe)?$/.test(this.peek()?.text.slice(-12) ?? '');
    return isClient && !this.endsLine();
  }
}
