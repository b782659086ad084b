import type { Finding } from '../../../checks/index.ts';

export type Range = Pick<Finding, 'line' | 'column' | 'endLine' | 'endColumn'>;

/** A place that the editor is to scroll to. A finding is selected; a change is tinted. Each new object scrolls again. */
export interface Reveal extends Range {
  what: 'finding' | 'change';
}

/** How many characters two texts have in common at their start, and then at their end. */
function commonEnds(before: string, after: string): [start: number, end: number] {
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  let end = 0;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [start, end];
}

function positionAt(text: string, offset: number): [line: number, column: number] {
  const lines = text.slice(0, offset).split('\n');
  return [lines.length, (lines.at(-1)?.length ?? 0) + 1];
}

/** The part of `after` that differs from `before`. */
export function changeBetween(before: string, after: string): Reveal {
  const [start, end] = commonEnds(before, after);
  const [line, column] = positionAt(after, start);
  const [endLine, endColumn] = positionAt(after, after.length - end);
  return { what: 'change', line, column, endLine, endColumn };
}

/** For a plain text area, which does not say what an edit replaced. */
export function isMostlyReplaced(before: string, after: string): boolean {
  const [start, end] = commonEnds(before, after);
  return start + end < before.length / 2;
}

/** Editors hand back `\n` whatever they were given. */
export function withLineEndsOf(model: string, text: string): string {
  return /^[^\n]*\r\n/.test(model) ? text.replace(/\r?\n/g, '\r\n') : text;
}
