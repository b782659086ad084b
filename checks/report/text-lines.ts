import { memoised } from '../core/collections.ts';
import { inputKey, withLineFeeds } from '../core/source.ts';
import type { Finding, Input } from '../index.ts';

/** An input's lines, as findings count them. */
export function linesOf(text: string): string[] {
  return withLineFeeds(text.replace(/^\uFEFF/, '')).split(/\r?\n/);
}

export type LineFinder = (place: Pick<Finding, 'role' | 'file' | 'line'>) => string;

/** Gives the start of a flagged line, trimmed. A file is split only if it is asked about. */
export function lineFinder(inputs: Input[]): LineFinder {
  const texts = new Map(inputs.map(({ role, name, text }) => [inputKey(name, role), text]));
  const linesIn = memoised((key: string) => linesOf(texts.get(key) ?? ''));
  return ({ role, file, line }) => linesIn(inputKey(file, role))[line - 1]?.slice(0, 400).trim() ?? '';
}
