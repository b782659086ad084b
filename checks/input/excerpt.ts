import { textOf } from '../core/source.ts';
import type { Manifest } from '../core/workspace.ts';

/** A manifest's own text as a document by itself, even if it is an item of a list or sits in a quoted paste. */
export function excerpt({ span, source }: Manifest): string {
  const text = textOf(span);
  if (text.startsWith('{')) return `${text}\n`;
  const indent = span.start - source.lineStart(span.start);
  return `${text.replace(new RegExp(`\\n[ >]{0,${indent}}`, 'g'), '\n')}\n`;
}
