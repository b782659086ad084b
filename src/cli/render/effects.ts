// Where nothing tells what a build reads, an edit shows that it counts by changing the output when it is undone.
import { diffArrays } from 'diff';
import { groupBy } from '../../../checks/core/api.ts';
import { linesOf } from '../../../checks/report/text-lines.ts';
import { MOST_EDITS } from './lines.ts';
import type { Result } from './renderer.ts';

const MOST_TRIALS = 10;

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

function linesIn({ outputs }: Result, leftOut: string): string[] {
  return outputs.flatMap(({ name, text }) => (name === leftOut ? [] : linesOf(text)));
}

/** A line that repeats is among them as often as both have it. */
function sharedLines(a: string[], b: string[]): string[] {
  const waiting = groupBy(b, (line) => line);
  return a.filter((line) => waiting.get(line)?.pop() !== undefined);
}

/**
 * The trials after which the output is as it was in `first`. `run` builds with one trial, or with none.
 * The file of a trial is no part of its output, even if the build rewrites it.
 */
export async function withoutEffect<Trial extends { name: string }>(
  trials: Trial[],
  first: Result,
  run: (trial?: Trial) => Promise<Result>,
): Promise<Trial[]> {
  const finished = new Map<Trial, Result>();
  for (const trial of trials) {
    const result = await run(trial);
    if (!result.failure) finished.set(trial, result);
  }
  if (finished.size === 0) return [];
  const again = await run();
  return [...finished].flatMap(([trial, result]) => {
    const [before, after] = [linesIn(first, trial.name), linesIn(result, trial.name)];
    // Time stamps and random passwords differ between any two runs.
    const steady = sharedLines(before, linesIn(again, trial.name));
    return after.length === before.length && sharedLines(steady, after).length === steady.length ? [trial] : [];
  });
}
