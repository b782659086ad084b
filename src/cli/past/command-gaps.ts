// Nothing tells which files the user's command reads, so it is run again without each change.
import { posix } from 'node:path';
import type { Commit } from '../disk/commit.ts';
import type { Progress } from '../progress.ts';
import type { Replacement } from '../render/command.ts';
import { riskyLines } from '../render/compared-lines.ts';
import { withEachEditUndone } from '../render/edits.ts';
import { withoutEffect } from '../render/effects.ts';
import type { Gap } from '../render/gap.ts';
import type { Renderer, Result } from '../render/renderer.ts';
import { mayMatter, noEffectGap, type SourceChange } from './unbuilt.ts';

/** What `--render-command` made of the working tree, and of the last `--since`. */
export interface CommandRuns {
  command: string;
  commit: Commit;
  now: Result;
  before: Result;
}

interface Trial extends Replacement {
  name: string;
  change: SourceChange;
  line?: number;
}

const CHART_SETTINGS = /^(?:Chart\.yaml|requirements\.yaml|.*\.tgz)$/;

/** A file without conditions is compared if it is read at all, which shows when it is taken away. */
function trialsOf(change: SourceChange): Trial[] {
  const { path, name, text, old } = change.file;
  const { kind } = change;
  const trial = { path, name, change };
  const hasConditions = kind === 'template' || (kind === 'helm' && !CHART_SETTINGS.test(posix.basename(path)));
  if (text === undefined || old === undefined || !hasConditions) return [trial];
  const edits = withEachEditUndone(old, text, (undone) => riskyLines(undone, text).length > 0);
  // One edit undone by itself may only break the template's syntax, which shows nothing.
  const whole = edits.some((edit) => edit.text === old) ? [] : [{ text: old }];
  return [...edits, ...whole].map((edit) => ({ ...trial, ...edit }));
}

export async function commandGaps(
  sourceChanges: SourceChange[],
  { command, commit, now, before }: CommandRuns,
  renderer: Renderer,
  progress: Progress,
): Promise<Gap[]> {
  // The old run's failure is a gap already.
  if (before.failure) return [];
  const trials = sourceChanges.filter(mayMatter).flatMap(trialsOf);
  const runAt = (at?: Commit) => (trial?: Trial) => {
    if (trial) progress.show(`Rendering without change ${trials.indexOf(trial) + 1} of ${trials.length}`);
    return renderer.runCommand(command, at, trial);
  };
  const isGone = ({ change }: Trial): boolean => change.file.text === undefined;
  const idle = [
    ...(await withoutEffect(
      trials.filter((trial) => !isGone(trial)),
      now,
      runAt(),
    )),
    ...(await withoutEffect(trials.filter(isGone), before, runAt(commit))),
  ];
  return idle
    .filter(({ change }, at) => change !== idle[at - 1]?.change)
    .map(({ change, line }) => noEffectGap(change, commit.ref, line));
}
