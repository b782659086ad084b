import type { Source, Span } from '../../core/source.ts';

export function splitDiff(diff: Span): { sides: Source[]; headers: Span[]; rest: Span[] } {
  return { sides: [], headers: [], rest: [diff] };
}
