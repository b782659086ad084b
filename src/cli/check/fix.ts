import { applyFixes, type Input } from '../../../checks/index.ts';
import { fixToApply } from '../../../checks/report/fixes.ts';
import type { Job, Judgement } from './job.ts';
import { type Change, type Patch, patchOf } from './patch.ts';
import { obstacleToWriting, writeBack } from './write-back.ts';

// Only fixes that undo each other could get this far.
const MOST_ROUNDS = 50;

interface Fixed extends Judgement {
  inputs: Input[];
  /** What to tell the user, on standard error. */
  messages: string[];
}

function changesBetween(before: Input[], after: Input[]): Change[] {
  return before.flatMap((input, index) => {
    const fixed = after[index];
    return fixed && fixed.text !== input.text ? [{ before: input, after: fixed }] : [];
  });
}

/**
 * Fixes in memory until nothing is left to fix, so that a second run changes nothing:
 * fixes may overlap, and one may bring another finding to light.
 */
export async function settle(
  job: Pick<Job, 'inputs' | 'judge'>,
  first: Judgement,
  unsafe: boolean,
  mayChange: (file: string) => boolean,
): Promise<Omit<Fixed, 'messages'>> {
  let current = { ...first, inputs: job.inputs };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const fixes = current.report.findings
      .flatMap((finding) => fixToApply(finding, unsafe) ?? [])
      .filter(({ edits }) => edits.every(({ file }) => mayChange(file)));
    const inputs = applyFixes(current.inputs, fixes);
    if (changesBetween(current.inputs, inputs).length === 0) break;
    current = { ...(await job.judge(inputs)), inputs };
  }
  return current;
}

export async function diffOfFixes(job: Job, first: Judgement, unsafe: boolean): Promise<Patch> {
  const { inputs } = await settle(job, first, unsafe, () => true);
  return patchOf(changesBetween(job.inputs, inputs), job.inputs);
}

/** Writes the fixes, and returns the judgement of the files as they now are. */
export async function writeFixes(job: Job, first: Judgement, unsafe: boolean): Promise<Fixed> {
  const originals = new Map(job.inputs.filter(({ role }) => !role).map((input) => [input.name, input]));
  const obstacles = new Map<string, string | undefined>();
  const settled = await settle(job, first, unsafe, (file) => {
    const original = originals.get(file);
    if (original && !obstacles.has(file)) obstacles.set(file, obstacleToWriting(original));
    return !obstacles.get(file);
  });
  const changes = changesBetween(job.inputs, settled.inputs);
  for (const { before, after } of changes) obstacles.set(before.name, writeBack(before, after.text));
  const written = new Map(changes.filter(({ before }) => !obstacles.get(before.name)).map((c) => [c.before, c.after]));
  const inputs = job.inputs.map((input) => written.get(input) ?? input);
  const messages = [
    ...[...obstacles].flatMap(([file, obstacle]) => (obstacle ? `Left ${file} alone: ${obstacle}.` : [])),
    ...[...written.keys()].map(({ name }) => `Fixed ${name}.`),
  ];
  return { ...(written.size === changes.length ? settled : await job.judge(inputs)), inputs, messages };
}
