// Edits of the comments above a field or type.
import type { Span } from '../../../core/source.ts';
import type { Edit } from '../../../core/types.ts';
import { replaceSpan } from '../../../input/edits.ts';

function marginBefore({ source, start }: Span): string | undefined {
  const margin = source.text.slice(source.lineStart(start), start);
  return /^[ \t>]*$/.test(margin) ? margin : undefined;
}

/** Puts markers on lines of their own, right above a declaration. Undefined if it does not start its line. */
export function addMarkers(declaration: Span, ...markers: string[]): Edit[] | undefined {
  const { source, start } = declaration;
  const margin = marginBefore(declaration);
  if (margin === undefined) return undefined;
  const lineBreak = source.text[source.text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
  const lineStart = source.lineStart(start);
  return replaceSpan(
    source.span(lineStart, lineStart),
    markers.map((marker) => `${margin}// ${marker}${lineBreak}`).join(''),
  );
}

/** Removes the comment that holds a marker, and its line if that holds nothing else. */
export function removeMarker({ source, start, end }: Span): Edit[] {
  const lineStart = source.lineStart(start);
  const kept = source.text.slice(lineStart, start).replace(/\s*\/\/\s*$/, '');
  if (!/^[ \t>]*$/.test(kept)) return replaceSpan(source.span(lineStart + kept.length, end), '');
  return replaceSpan(source.span(lineStart, source.text.indexOf('\n', end) + 1 || source.text.length), '');
}
