import { code } from '../core/wording.ts';
import { LAST_APPLIED } from '../platform/annotations.ts';
import type { Sent } from './analysis.ts';
import { SPEC_HASH } from './keys.ts';

// Annotations in which a tool keeps a copy of the object, or of its token.
const COPIES_SECRET = /last-applied|\/original$|token-secret\.value$/;

/** A value as verdicts and messages may show it. */
export function shownValue({ kind }: Sent, key: string, value: string): string {
  if (key === LAST_APPLIED) return '(the applied manifest)';
  if (key === SPEC_HASH) return '(a hash of the spec)';
  return kind === 'Secret' && COPIES_SECRET.test(key) ? '(hidden)' : value;
}

export function quotedValue(sent: Sent, key: string, value: string): string {
  return code(JSON.stringify(shownValue(sent, key, value)));
}
