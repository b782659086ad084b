import { isOperatorName } from '../catalogue.ts';
import { hasKindPrefix, isAge, isVersion, nameIn, statusIn } from '../cells.ts';
import type { Word, Words } from '../words.ts';

/** Words that have the shape of a row: a name, then perhaps a version, statuses and an age. */
export interface Row {
  name: string;
  /** The name is a real operator's, or is marked as a ClusterOperator's. */
  known: boolean;
  head: Word;
  version: Word | undefined;
  statuses: Word[];
  since: Word | undefined;
  last: Word;
  /** The word after its last cell. */
  next: Word | undefined;
  /** The end of what follows its cells on their line, which may be a MESSAGE. */
  end: number;
}

/** What `-o custom-columns` prints for an empty cell. */
export const NONE = '<none>';

const MOST_STATUSES = 5;

const isStatusCell = (word: Word | undefined): word is Word => !!word && (!!statusIn(word.text) || word.text === NONE);

/** The beginning of a version or of a status, where a line was cut. */
export function isCutCell(word: Word | undefined): boolean {
  return !!word && !word.first && /^(?:\d\.?|T(?:ru?)?|F(?:a(?:ls?)?)?|U(?:n[know]{0,4})?)$/.test(word.text);
}

const isCommit = (text: string): boolean => /^[a-f\d]{7,40}(?:-dirty)?$/.test(text);

/** An add-on's version can be anything, such as a commit. Only its place in a whole row then marks it. */
function isOddVersion(words: Words, head: Word, word: Word, known: boolean): boolean {
  const couldBe = /\d|^<[a-z_-]+>$/.test(word.text) && word.text !== NONE && word.text.length < 100;
  const isInPlace = head.first && word.line === head.line;
  if (!couldBe || !isInPlace || ![2, 3, 4].every((offset) => isStatusCell(words.peek(offset)))) return false;
  return known || (isCommit(word.text) && isAge(words.peek(5)?.text ?? ''));
}

/** Most words stand inside a line, and there a row needs a real operator's name or a cell after it. */
function mayBeginRow({ first, text }: Word, second: Word | undefined): boolean {
  return first || isOperatorName(text) || /[:/]/.test(text) || /^(?:[\dTFU<]|v\d|unknown)/.test(second?.text ?? '');
}

export function rowAt(words: Words): Row | undefined {
  const head = words.peek();
  const second = words.peek(1);
  if (!head || !mayBeginRow(head, second)) return undefined;
  const name = nameIn(head.text);
  // `version` is the one row of the ClusterVersion table.
  if (!name || name === 'version') return undefined;
  const known = isOperatorName(name) || hasKindPrefix(head.text);
  const hasVersion = second && (isVersion(second.text) || isOddVersion(words, head, second, known));
  let length = hasVersion ? 2 : 1;
  const statuses: Word[] = [];
  for (
    let word = words.peek(length);
    isStatusCell(word) && statuses.length < MOST_STATUSES;
    word = words.peek(length)
  ) {
    statuses.push(word);
    length++;
  }
  const mayBeRow = words.endsLine() || hasVersion || isCutCell(second);
  if (statuses.length === 0 && !known && !(head.first && mayBeRow)) return undefined;
  const version = hasVersion && (statuses.length > 0 || !second.first) ? second : undefined;
  const age = words.peek(length);
  const since = statuses.length > 0 && age && isAge(age.text) ? age : undefined;
  const last = since ?? statuses.at(-1) ?? version ?? head;
  const next = words.peek(last.index - head.index + 1);
  return { name, known, head, version, statuses, since, last, next, end: last.end };
}

/** Nothing can be missing from three statuses and an age. */
export function isWhole(row: Row): boolean {
  return row.statuses.length === 3 && row.since !== undefined;
}

export function endsItsLine(row: Row): boolean {
  return row.next?.first ?? true;
}

/** No word stands between the two. */
export function areAdjacent(before: Word | undefined, after: Row | undefined): boolean {
  return before !== undefined && after !== undefined && before.index + 1 === after.head.index;
}
