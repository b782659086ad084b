import type { Span } from '../../core/source.ts';
import { type Frame, frameAt } from './clients.ts';
import { CUT } from './pattern.ts';
import { matchesIn } from './search.ts';
import { excerpt, unwrap } from './unwrap.ts';

/** One place where a sentence stands. All its text is unwrapped and unescaped. */
export interface Match extends Frame {
  at: Span;
  text: string;
  /** The pattern's groups, from the first on. */
  groups: (string | undefined)[];
  named: Record<string, string | undefined>;
  /** Where a group is written, by its number from 1 or its name. */
  spanOf(group: number | string): Span;
  /** The text that leads up to it, and the text that follows. Both may hold other lines. */
  before: string;
  after: string;
  /** Its own place, and that of the first `length` characters of `after`. */
  through(length: number): Span;
}

/** A row of a convention's table. */
export interface Sentence<Meaning> {
  /** Written for the message as its program prints it, with single spaces and plain quotes. Bound every repeat. */
  pattern: RegExp;
  /** Undefined when the words turn out to be about something else. */
  explain(match: Match): Meaning | undefined;
}

export interface Explained<Meaning> {
  at: Span;
  meaning: Meaning;
}

const BEFORE = 400;
const AFTER = 4000;

function matchOf(span: Span, found: RegExpExecArray): Match {
  const { index, indices } = found;
  const { text: input } = unwrap(span);
  const end = index + found[0].length;
  const whole = (text: string): string => text.replaceAll(CUT, '');
  const captured = (text: string | undefined): string | undefined => text && whole(text).replaceAll('\n', ' ');
  const { at, text } = excerpt(span, index, end);
  return {
    ...frameAt(span, end - 1),
    at,
    text: text.replaceAll('\n', ' '),
    groups: found.slice(1).map(captured),
    named: Object.fromEntries(Object.entries(found.groups ?? {}).map(([name, group]) => [name, captured(group)])),
    spanOf(group) {
      const range = typeof group === 'number' ? indices?.[group] : indices?.groups?.[group];
      return range ? excerpt(span, ...range).at : at;
    },
    through(length) {
      let to = end;
      for (let left = length; left > 0 && to < input.length; to++) if (input[to] !== CUT) left--;
      return excerpt(span, index, to).at;
    },
    get before() {
      return whole(input.slice(Math.max(0, index - BEFORE), index));
    },
    get after() {
      return whole(input.slice(end, end + AFTER));
    },
  };
}

/** The table's sentences in a passage or in a field of a manifest, in the order of the text. */
export function readSentences<Meaning>(span: Span, table: readonly Sentence<Meaning>[]): Explained<Meaning>[] {
  return table
    .flatMap(({ pattern, explain }) =>
      Array.from(matchesIn(span, pattern)).flatMap((found) => {
        const match = matchOf(span, found);
        const meaning = explain(match);
        return meaning === undefined ? [] : [{ at: match.at, meaning }];
      }),
    )
    .sort((a, b) => a.at.start - b.at.start);
}
