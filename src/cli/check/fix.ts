import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { count } from '../../../checks/core/api.ts';
import { applyFixes, type Input, type Report } from '../../../checks/index.ts';
import { fixToApply } from '../../../checks/report/fixes.ts';
import type { Job, Judgement } from './job.ts';
import { obstacleToWriting, writeBack } from './write-back.ts';

// Only fixes that undo each other could get this far.
const MOST_ROUNDS = 50;

interface Fixed extends Judgement {
  inputs: Input[];
  /** What to tell the user, on standard error. */
  messages: string[];
}

interface Change {
  before: Input;
  after: Input;
}

function changesBetween(before: Input[], after: Input[]): Change[] {
  return before.flatMap((input, index) => {
    const fixed = after[index];
    return fixed && fixed.text !== input.text ? [{ before: input, after: fixed }] : [];
  });
}

function brokenFiles({ findings }: Report): Set<string> {
  return new Set(findings.filter(({ rule, role }) => rule === 'input/syntax' && !role).map(({ file }) => file));
}

/**
 * Fixes in memory until nothing is left to fix, so that a second run changes nothing:
 * fixes may overlap, and one may bring another finding to light.
 */
async function settle(
  job: Job,
  first: Judgement,
  unsafe: boolean,
  mayChange: (file: string) => boolean,
): Promise<Fixed> {
  const brokenBefore = brokenFiles(first.report);
  const spoilt = new Set<string>();
  let current = { ...first, inputs: job.inputs };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const fixes = current.report.findings
      .flatMap((finding) => fixToApply(finding, unsafe) ?? [])
      .filter(({ edits }) => edits.every(({ file }) => !spoilt.has(file) && mayChange(file)));
    const inputs = applyFixes(current.inputs, fixes);
    if (changesBetween(current.inputs, inputs).length === 0) break;
    const next = await job.judge(inputs);
    const broken = [...brokenFiles(next.report)].filter((file) => !brokenBefore.has(file));
    for (const file of broken) spoilt.add(file);
    if (broken.length === 0) current = { ...next, inputs };
  }
  return { ...current, messages: [...spoilt].map((file) => `Left a fix out of ${file}: it would break the syntax.`) };
}

/** The fixes as a unified diff that `git apply` takes. */
export async function diffOfFixes(
  job: Job,
  first: Judgement,
  unsafe: boolean,
): Promise<{ diff: string; messages: string[] }> {
  const { inputs, messages } = await settle(job, first, unsafe, () => true);
  const patches = changesBetween(job.inputs, inputs).map(({ before: { name, text }, after }) =>
    createTwoFilesPatch(`a/${name}`, `b/${name}`, text, after.text, undefined, undefined, {
      context: 3,
      headerOptions: FILE_HEADERS_ONLY,
    }),
  );
  const outcome = patches.length > 0 ? `Would fix ${count(patches.length, 'file')}.` : 'There is no fix to show.';
  return { diff: patches.join(''), messages: [...messages, outcome] };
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
    ...settled.messages,
    ...[...obstacles].flatMap(([file, obstacle]) => (obstacle ? `Left ${file} alone: ${obstacle}.` : [])),
    ...[...written.keys()].map(({ name }) => `Fixed ${name}.`),
  ];
  return { ...(written.size === changes.length ? settled : await job.judge(inputs)), inputs, messages };
}
