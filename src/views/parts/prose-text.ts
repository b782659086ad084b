const LONGEST_UNBROKEN = 14;

/** Short code, such as `--since`, misreads if it breaks at a dash or a space. Longer code has to wrap on a phone. */
export function isShortCode(text: string): boolean {
  return text.length <= LONGEST_UNBROKEN;
}

/** For a tooltip or a label, where code cannot be drawn. */
export function withoutBackticks(prose: string): string {
  return prose.replaceAll('`', '');
}
