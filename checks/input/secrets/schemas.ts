import { LIMITS } from '../limits.ts';
import type { Range } from '../lines.ts';
import { blockEnd, flowAt, marginBefore } from './values.ts';

// A pattern that opens with its word is found far sooner than one that opens with an optional quote.
const SCHEMA_KEY = /openAPIV3Schema"?: */g;

/** All but the schemas of CRDs, which the cluster publishes to every user, and which are most of a large input. */
export function* outsideSchemas(text: string): Generator<Range> {
  let start = 0;
  for (const { 0: key, index } of text.matchAll(SCHEMA_KEY)) {
    if (index < start) continue;
    yield { start, end: index };
    const margin = marginBefore(text, index);
    const value = index + key.length;
    start = margin === undefined ? (flowAt(text, value, LIMITS.nesting)?.end ?? value) : blockEnd(text, value, margin);
  }
  yield { start, end: text.length };
}
