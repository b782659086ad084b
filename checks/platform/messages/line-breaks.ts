// What each line break of a paste stood for: the end of a line, a space, or nothing.
import { type Row, rowsOf } from './margins.ts';
import { CUT } from './pattern.ts';
import type { Replacement } from './rewrite.ts';

const NARROWEST = 24;
const WIDEST = 320;

/** A blank line, a fence, or the head of a YAML block scalar. */
const SEPARATOR = /^(?:$|```|~~~|\{(?:code|noformat|quote)[:}]|(?:[\w-]{1,40}: )?[|>][+-]?$)/;
/** A bullet, a prompt, or the first word of a client's message. */
const OPENS_LINE = /^(?:[*$•](?: |$)|- |Error from server|(?:Error|Warning): )/;
const LONG_WORDS =
  /^(?:and|are|not|the|for|has|must|with|only|over|than|that|when|which|have|been|because|should|cannot|still|empty)$/;
const SHORT_WORDS = /^(?:a|an|as|at|be|by|if|in|is|it|no|of|on|or|to|set|use|value|field|fields|object|name|type)$/;

interface Layout {
  width: number;
  indent: number;
  /** Its lines run to one column, as in a terminal, and are not ragged. */
  isCutAtColumn: boolean;
}

function firstWord({ text }: Row): string {
  const space = text.indexOf(' ');
  return text.slice(0, space < 0 ? WIDEST : Math.min(space, WIDEST));
}

function lastWord({ text }: Row): string {
  return text.slice(text.lastIndexOf(' ') + 1);
}

function hadRoom(row: Row, next: Row, width: number): boolean {
  return row.width + 1 + firstWord(next).length <= width;
}

/** The width that most lines have, since prose beside them may be wider. Failing that, the widest. */
function widthOf(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { width } of rows.slice(0, -1)) counts.set(width, (counts.get(width) ?? 0) + 1);
  const common = [...counts].find(([, count]) => count > 1 && 2 * count >= rows.length);
  return common?.[0] ?? rows.reduce((widest, { width }) => Math.max(widest, width), 0);
}

function layoutOf(rows: Row[]): Layout {
  const width = widthOf(rows);
  let [full, ragged] = [0, 0];
  for (const [index, row] of rows.entries()) {
    const next = rows[index + 1];
    if (!next || OPENS_LINE.test(next.text)) continue;
    if (row.width === width) full++;
    // A terminal's row is one short when its last space was trimmed.
    else if (row.width < width - 1 && !hadRoom(row, next, width)) ragged++;
  }
  const indent = rows.reduce((least, row) => Math.min(least, row.indent), Number.POSITIVE_INFINITY);
  // Some line is always the widest, but a second as wide is seldom chance.
  return { width, indent, isCutAtColumn: full + 2 * (full - 1) > ragged };
}

function areWholeWords(left: string, right: string): boolean {
  // A name such as `system:serviceaccount:a:b` goes on after its colons.
  if (/(?<!:[\w.-]*|"[a-z]+):$|[,;]$/.test(left) || LONG_WORDS.test(right)) return true;
  if (/^[a-z]+\.?$/.test(left) && /^[A-Z][a-z]+[?,]?$/.test(right)) return true;
  const isWord = LONG_WORDS.test(left) || SHORT_WORDS.test(left);
  return (isWord && /^["'(]/.test(right)) || ((isWord || /["')]$/.test(left)) && SHORT_WORDS.test(right));
}

function isCut(row: Row, next: Row, { width, indent, isCutAtColumn }: Layout): boolean {
  if (row.endsInSpace) return false;
  const [left, right] = [lastWord(row), firstWord(next)];
  if (/\w-$/.test(left.slice(-2)) && /^\w/.test(right)) return true;
  if (row.width !== width || width < NARROWEST || width > WIDEST || next.indent > indent) return false;
  // A log repeats its lines, and they are all as wide.
  if (row.text.slice(0, NARROWEST) === next.text.slice(0, NARROWEST)) return false;
  const isTooLongForLine = left.length + right.length > width - (next.width - next.text.length);
  return (isCutAtColumn || isTooLongForLine) && !areWholeWords(left, right);
}

function meaningOfBreak(row: Row, next: Row, layout: Layout): string {
  if (OPENS_LINE.test(next.text)) return '\n';
  if (isCut(row, next, layout)) return CUT;
  if (/[:,]/.test(row.text.slice(-1))) return ' ';
  const signsOfNewLine = [
    /^(?:[A-Z{]|error: )/.test(next.text),
    row.width > WIDEST || hadRoom(row, next, layout.width),
    next.logPrefix !== '' && next.logPrefix !== row.logPrefix,
  ];
  return signsOfNewLine.filter(Boolean).length > 1 ? '\n' : ' ';
}

function* paragraphsOf(text: string): Generator<Row[]> {
  let rows: Row[] = [];
  for (const row of rowsOf(text)) {
    const above = rows.at(-1);
    // After a word that fills its line, `fold -s` gives the space a line of its own.
    if (above && !row.text && row.indent === above.indent + 1 && !above.text.includes(' ')) above.endsInSpace = true;
    else if (!SEPARATOR.test(row.text)) rows.push(row);
    else if (rows.length > 0) {
      yield rows;
      rows = [];
    }
    // What follows a fence on its line is still text.
    if (/^```.* /.test(row.text)) rows.push(row);
  }
  if (rows.length > 0) yield rows;
}

/** Replaces each line break, with the margins around it, by one character. */
export function* lineBreaksIn(text: string): Generator<Replacement> {
  let above: Row | undefined;
  for (const rows of paragraphsOf(text)) {
    const layout = layoutOf(rows);
    for (const [index, row] of rows.entries()) {
      if (!above) yield { start: 0, end: row.start, text: '' };
      else yield { start: above.end, end: row.start, text: index > 0 ? meaningOfBreak(above, row, layout) : '\n' };
      above = row;
    }
  }
  yield { start: above?.end ?? 0, end: text.length, text: '' };
}
