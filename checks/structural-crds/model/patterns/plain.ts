// Most patterns use only the plainest syntax, which a glance at their text shows to be sound.
// Parsing them would cost more than all other checks of a schema together.

/** Far too short for Go's limits on nesting and size. */
const LONGEST = 500;

const ESCAPE = String.raw`\\[dDsSwW!-/:-@[-\`{-~]`;
/** A `-` is a known range, or stands at either end. */
const CLASS = String.raw`\[\^?(?!\^)-?(?:a-[fz]|A-[FZ]|[01]-9|${ESCAPE}|[^-[\]\\])+-?\]`;
const CHARACTER = String.raw`[^\\[\](){}|^$*+?]`;
/** Counts multiply when they nest, so only a single character may have one. */
const COUNT = String.raw`\{(?:[1-9]\d{0,2}|[01],[1-9]\d{0,2})\}`;

const REPEATED_CHARACTER = `(?:${CHARACTER}|${ESCAPE}|${CLASS})(?:[*+?]\\??|${COUNT})?`;
const ALL_BUT_BRACKETS = new RegExp(String.raw`${REPEATED_CHARACTER}|[|^$]|(\()(?:\?:)?|(\))[*+?]?`, 'g');

/** True only for a pattern in Go's syntax. False says nothing. */
export function isPlainPattern(pattern: string): boolean {
  if (pattern.length > LONGEST || /[^ -~]/.test(pattern)) return false;
  let open = 0;
  for (const left of pattern.replace(ALL_BUT_BRACKETS, '$1$2')) {
    if (left === '(') open++;
    else if (left !== ')' || --open < 0) return false;
  }
  return open === 0;
}
