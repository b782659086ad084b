import type { Finding, Fix } from '../index.ts';

/** The fix that needs no choice from the author: a safe one, or with `unsafe` the only one. */
export function fixToApply({ fixes }: Finding, unsafe: boolean): Fix | undefined {
  return fixes.find((fix) => fix.safe) ?? (unsafe && fixes.length === 1 ? fixes[0] : undefined);
}
