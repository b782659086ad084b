import { type Claim, judged } from '../../core/coverage.ts';
import type { Span } from '../../core/source.ts';

/** A paste that lost its line breaks is one line, and most of that is about something else. */
const LONGEST_REST = 400;

/** The lines that a message stands on, with its log prefix and the words that end it. */
export function linesAround({ source, start, end }: Span): Span {
  const before = source.text.slice(Math.max(0, start - LONGEST_REST), start);
  const after = source.text.slice(end, end + LONGEST_REST);
  const [above, below] = [before.lastIndexOf('\n'), after.search(/\r?\n/)];
  return source.span(
    above >= 0 || before.length < LONGEST_REST ? start - before.length + above + 1 : start,
    below >= 0 ? end + below : after.length < LONGEST_REST ? end + after.length : end,
  );
}

/** Claims like things, and not what lies between them. Only the first says what they are. They are in input order. */
export function claimEach(spans: Span[], code: string, what: string): Claim[] {
  const claims: Claim[] = [];
  for (const at of spans) {
    const last = claims.at(-1);
    const isSameInput = last?.at.source === at.source;
    if (last && isSameInput && !/\S/.test(at.source.text.slice(last.at.end, at.start))) {
      last.at = at.source.span(last.at.start, Math.max(last.at.end, at.end));
    } else claims.push(judged(at, code, isSameInput ? undefined : what));
  }
  return claims;
}

/** The items that begin in none of the spans. Both lists are in the order of one text. */
export function outside<Item extends { at: Span }>(items: Item[], taken: Span[]): Item[] {
  let next = 0;
  return items.filter(({ at }) => {
    while ((taken[next]?.end ?? Number.POSITIVE_INFINITY) <= at.start) next++;
    return (taken[next]?.start ?? Number.POSITIVE_INFINITY) > at.start;
  });
}
