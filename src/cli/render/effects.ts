// Where nothing tells what a build reads, an edit shows that it counts by changing the output when it is undone.
import { groupBy } from '../../../checks/core/api.ts';
import { linesOf } from '../../../checks/report/text-lines.ts';
import type { Result } from './renderer.ts';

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
