import { memoisedWeakly } from '../../core/collections.ts';
import type { Span } from '../../core/source.ts';
import { acrossBreaks, mayMatch, squeeze } from './pattern.ts';
import { unwrap } from './unwrap.ts';

const SECTION_LENGTH = 2 ** 17;
/** Every repeat in a pattern is bounded, and no match is longer than this. */
const LONGEST_MATCH = 2 ** 14;

interface Section {
  start: number;
  /** Its text, and what a match that begins in it may run into, without white space. */
  squeezed: string;
}

const sectionsOf = memoisedWeakly((span: Span): Section[] => {
  const { text } = unwrap(span);
  return Array.from({ length: Math.ceil(text.length / SECTION_LENGTH) }, (_, index) => {
    const start = index * SECTION_LENGTH;
    return { start, squeezed: squeeze(text.slice(start, start + SECTION_LENGTH + LONGEST_MATCH)) };
  });
});

/** Where the pattern matches the unwrapped text. Matching across breaks is slow, so it is tried only near its words. */
export function* matchesIn(span: Span, pattern: RegExp): Generator<RegExpExecArray> {
  const { text } = unwrap(span);
  let searchedTo = 0;
  for (const { start, squeezed } of sectionsOf(span)) {
    if (!mayMatch(pattern, squeezed)) continue;
    const end = start + SECTION_LENGTH;
    const search = acrossBreaks(pattern);
    // `matchAll` starts from here, on a copy.
    search.lastIndex = Math.max(start, searchedTo);
    const matches = text.slice(0, end + LONGEST_MATCH).matchAll(search);
    search.lastIndex = 0;
    for (const match of matches) {
      if (match.index >= end) break;
      searchedTo = match.index + match[0].length;
      yield match;
    }
  }
}
