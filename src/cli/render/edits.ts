// How one version of a text differs from another.
import { diffArrays, diffLines } from 'diff';
import { linesOf } from '../../../checks/report/text-lines.ts';

const MOST_EDITS = 2000;
const MOST_TRIALS = 10;

export function wordsIn(text: string): Set<string> {
  return new Set(text.match(/\w[\w./-]*/g));
}

/** The changed lines of a text, each with its words. A removed line counts for the line that now stands above its place. */
export function changedLines(old: string, text: string): Map<number, Set<string>> {
  const changes = diffLines(linesOf(old).join('\n'), linesOf(text).join('\n'), { maxEditLength: MOST_EDITS }) ?? [];
  const words = new Map<number, Set<string>>();
  const note = (index: number, text: string): void => {
    words.set(index, new Set([...(words.get(index) ?? []), ...wordsIn(text)]));
  };
  let index = 0;
  for (const [at, { value, added, removed, count }] of changes.entries()) {
    const replacing = changes[at + 1]?.added ? (changes[at + 1]?.count ?? 0) : 0;
    for (const [offset, line] of added || removed ? value.trimEnd().split('\n').entries() : [])
      note(Math.max(0, index + (added ? offset : Math.min(offset, replacing - 1))), line);
    if (!removed) index += count;
  }
  return words;
}

/** `added` stands at `line` of the new text, in place of `removed`. Lines count from 0. */
interface Edit {
  line: number;
  added: string[];
  removed: string[];
}

function editsBetween(old: string[], lines: string[]): Edit[] {
  const parts = diffArrays(old, lines, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ line: 0, added: lines, removed: old }];
  let next = 0;
  return parts.flatMap(({ value, added, removed }, at): Edit[] => {
    const line = next;
    if (!removed) next += value.length;
    if (removed) return parts[at + 1]?.added ? [] : [{ line, added: [], removed: value }];
    if (!added) return [];
    const replaced = parts[at - 1]?.removed ? (parts[at - 1]?.value ?? []) : [];
    if (replaced.length !== value.length) return [{ line, added: value, removed: replaced }];
    return value.map((text, index) => ({
      line: line + index,
      added: [text],
      removed: replaced.slice(index, index + 1),
    }));
  });
}

/**
 * The new text with one edit undone, for each edit that `matters`, and the line of that edit.
 * Each costs a build, so in a file with many of them, neighbours are undone together.
 */
export function withEachEditUndone(
  old: string,
  text: string,
  matters: (undone: string) => boolean,
): { line: number; text: string }[] {
  const lines = linesOf(text);
  const undo = (edits: Edit[]): string =>
    edits
      .reduceRight((all, { line, added, removed }) => all.toSpliced(line, added.length, ...removed), lines)
      .join('\n');
  const edits = editsBetween(linesOf(old), lines).filter((edit) => matters(undo([edit])));
  const size = Math.ceil(edits.length / MOST_TRIALS);
  return edits.flatMap(({ line }, at) => (at % size === 0 ? { line, text: undo(edits.slice(at, at + size)) } : []));
}
