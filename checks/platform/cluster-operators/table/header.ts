import { COLUMN_TITLES } from '../cells.ts';
import type { ConditionType } from '../status.ts';
import type { Word, Words } from '../words.ts';

export interface Header {
  /** `custom` has some of the columns of `oc get co`: it was cut, or made with `-o custom-columns`. */
  kind: 'standard' | 'custom' | 'cluster-version' | 'foreign';
  words: Word[];
  statuses: { type: ConditionType; word: Word }[];
  hasVersion: boolean;
  hasSince: boolean;
  hasMessage: boolean;
}

/** Releases before 4.1 print FAILING where later ones print DEGRADED. */
const STATUS_TITLES = new Map<string, ConditionType>([
  ['AVAILABLE', 'Available'],
  ['PROGRESSING', 'Progressing'],
  ['DEGRADED', 'Degraded'],
  ['FAILING', 'Degraded'],
  ['UPGRADEABLE', 'Upgradeable'],
]);

const isCapitals = (word: Word | undefined): word is Word => /^[A-Z][A-Z()-]{1,40}$/.test(word?.text ?? '');

function titleWords(words: Words): Word[] {
  const titles: Word[] = [];
  const seen = new Set<string>();
  for (let word = words.peek(); word; word = words.peek(titles.length)) {
    const title = word.text.toUpperCase();
    // A retyped table may have ordinary capitals, but then it is on one line.
    if (!COLUMN_TITLES.includes(title) || seen.has(title) || (word.first && seen.size > 0 && !isCapitals(word))) break;
    seen.add(title);
    titles.push(word);
  }
  return titles;
}

function kindOf(titles: string[], hasStatuses: boolean, next: Word | undefined): Header['kind'] {
  const line = titles.join(' ').replace('FAILING', 'DEGRADED');
  if (/^NAME VERSION AVAILABLE PROGRESSING DEGRADED(?! UPGRADEABLE)/.test(line)) return 'standard';
  if (line === 'NAME VERSION AVAILABLE PROGRESSING SINCE' && next?.text === 'STATUS') return 'cluster-version';
  const isCutTitle = COLUMN_TITLES.some((title) => title.startsWith(next?.text ?? ''));
  return hasStatuses && (!isCapitals(next) || next.first || isCutTitle) ? 'custom' : 'foreign';
}

/** The header of any `oc get` table, if one begins at the next word. */
export function headerAt(words: Words): Header | undefined {
  const name = words.peek();
  if (name?.text.length !== 4 || name.text.toUpperCase() !== 'NAME') return undefined;
  const found = titleWords(words);
  const titles = found.map((word) => word.text.toUpperCase());
  const statuses = found.flatMap((word) => {
    const type = STATUS_TITLES.get(word.text.toUpperCase());
    return type ? [{ type, word }] : [];
  });
  const isHeader = name.text === 'NAME' && (words.endsLine() || isCapitals(words.peek(1)));
  if (!isHeader && statuses.length < 3) return undefined;
  return {
    kind: kindOf(titles, statuses.length > 0, words.peek(found.length)),
    words: found,
    statuses,
    hasVersion: titles.includes('VERSION'),
    hasSince: titles.includes('SINCE'),
    hasMessage: titles.includes('MESSAGE'),
  };
}
