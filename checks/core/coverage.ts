import type { Span } from './source.ts';
import type { CoverageState } from './types.ts';

/** What became of one part of an input. A part that nothing claims is not judged. */
export interface Claim {
  at: Span;
  state: CoverageState;
  /** Why, as a kebab-case word for programs. */
  code: string;
  /** Why, as a phrase for people. */
  reason?: string;
  /** What the part was recognised as: a noun phrase. */
  what?: string;
  /** The rule whose finding says that it was not judged. */
  rule?: string;
  /** It counts as given by name even in a folder, because it bears on what was asked. */
  asked?: boolean;
}

/** The code for a manifest of which only the labels and annotations were judged. Any other claim on it replaces this one. */
export const LABELS_ONLY = 'labels-only';

export function judged(at: Span, code: string, what?: string): Claim {
  return { at, state: 'judged', code, what };
}

/** With a reason, the part is listed as skipped. */
export function irrelevant(at: Span, code: string, reason?: string): Claim {
  return { at, state: 'irrelevant', code, reason };
}

export function notJudged(at: Span, code: string, reason: string): Claim {
  return { at, state: 'not-judged', code, reason };
}
