import type { DiffLine } from './hunks.ts';

export const SEPARATOR = /^---[ \t]*(?:#|$)/;
const ENTRY = /^\s*["']?([\w./-]{1,320})["']?:(?:\s+|$)(.*)/;

export function isContent({ text }: DiffLine): boolean {
  return /^\s*[^\s#]/.test(text);
}

/** A list item counts as indented by its dash. */
export function indentOf({ text }: DiffLine): number {
  return text.search(/\S/) + (/^\s*-(?:\s|$)/.test(text) ? 1 : 0);
}

export function keyOf({ text }: DiffLine): string | undefined {
  return ENTRY.exec(text)?.[1];
}

/** What stands after the key on its own line, if it is no comment. */
export function inlineValue({ text }: DiffLine): string {
  return ENTRY.exec(text)?.[2]?.replace(/^#.*/, '') ?? '';
}

export function topLevelKey(line: DiffLine | undefined): string | undefined {
  return /^([A-Za-z]\w{0,64}):/.exec(line?.text ?? '')?.[1];
}
