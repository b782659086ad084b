// What stands in a link for the text that it leaves out. The page imports this, so it imports nothing.

/** For a line, a comment or a description. */
export const LEFT_OUT = '(left out)';

/** For a value or a word. Equal ones get the same number. */
export function hiddenValue(number: number): string {
  return `hidden-${number}`;
}

/** The `x`s make up a length. */
export const PLACEHOLDER = /(\(left out\)|\bhidden-\d+x*\b)/;
