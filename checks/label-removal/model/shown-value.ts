import { code } from '../../core/wording.ts';
import { LAST_APPLIED } from '../../platform/annotations.ts';
import { SPEC_HASH } from './keys.ts';
import type { Sent } from './types.ts';

// Annotations in which a tool keeps a copy of the object, or of its token.
const COPIES_SECRET = /last-applied|\/original$|token-secret\.value$/;

/** A value as verdicts and messages may show it. */
export function shownValue({ kind }: Sent, key: string, value: string): string {
  if (key === LAST_APPLIED) return '(the applied manifest)';
  if (key === SPEC_HASH) return '(a hash of the spec)';
  return kind === 'Secret' && COPIES_SECRET.test(key) ? '(hidden)' : value;
}

const LEAD_IN = 20;
const USUALLY_SHOWN = 80;

/** A long value is quoted from just before the point at which the values that it is compared with differ. */
export function quotedValue(sent: Sent, key: string, value: string, others: (string | undefined)[] = []): string {
  const shown = shownValue(sent, key, value);
  const compared = shown === value ? others.filter((other) => other !== undefined && other !== value) : [];
  let same = 0;
  while (compared.length > 0 && same < value.length && compared.every((other) => other?.[same] === value[same])) same++;
  return code(JSON.stringify(same > USUALLY_SHOWN ? `…${value.slice(same - LEAD_IN)}` : shown));
}
