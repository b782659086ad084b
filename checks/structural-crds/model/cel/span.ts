import { type Path, stringAt } from '../../../core/json.ts';
import { type Span, textOf } from '../../../core/source.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { Range } from './language/errors.ts';

// Each match that fills the group is one visible character of the value.
const IN_DOUBLE_QUOTES = /\\[\snrtfv]|(\\(?:x\w\w|u\w{4}|.)|\S)/g;
const IN_SINGLE_QUOTES = /(''|\S)/g;
const UNQUOTED = /(\S)/g;

/**
 * Where a part of a string is written. Folding and indentation change only white space, so the visible characters
 * of the value and of the file are paired off. Undefined if they do not pair.
 */
export function spanWithin(manifest: Manifest, path: Path, { start, end }: Range): Span | undefined {
  const [place, value] = [manifest.place(path), stringAt(manifest.value, ...path)];
  if (!place || value === undefined || place.style === 'alias') return undefined;
  const written = textOf(place.value);
  const isQuoted = place.style === 'quoted';
  const skipped = isQuoted ? 1 : place.style === 'block-scalar' ? written.indexOf('\n') : 0;
  const pattern = !isQuoted ? UNQUOTED : written.startsWith('"') ? IN_DOUBLE_QUOTES : IN_SINGLE_QUOTES;
  const marks = [...written.slice(skipped, isQuoted ? -1 : undefined).matchAll(pattern)].filter((match) => match[1]);
  const visibleIn = (text: string): number => text.replace(/\s/g, '').length;
  const [first, last] = [marks[visibleIn(value.slice(0, start))], marks[visibleIn(value.slice(0, end)) - 1]];
  if (marks.length !== visibleIn(value) || !first || !last || last.index < first.index) return undefined;
  const offset = place.value.start + skipped;
  return place.value.source.span(offset + first.index, offset + last.index + last[0].length);
}
