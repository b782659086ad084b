// A session's re-check after one edit, against a fresh `check` in the same process.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { check, createSession, type Input } from '../checks/index.ts';
import { median, RUNS } from './measure.ts';
import { realFiles } from './real-crds.ts';
import { printTable, ratio, whole } from './table.ts';

const EDITS = 300;

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

const inputs: Input[] = realFiles.map((file) => ({ name: basename(file), text: readFileSync(file, 'utf8') }));
const session = createSession();
let edits = 0;

/** Each edit is to the next file, and changes a value, so that its CRD has to be judged again. */
function edit(): void {
  const input = inputs[edits++ % inputs.length] as Input;
  input.text = input.text.replace(/(description: (?:[|>]-?\s+)?["']?)\d*/, `$1${edits}`);
}

async function timed(run: () => Promise<{ verdicts: unknown[] }>): Promise<number> {
  const start = performance.now();
  const { verdicts } = await run();
  if (verdicts.length < inputs.length) throw new Error(`Only ${verdicts.length} verdicts.`);
  return performance.now() - start;
}

async function recheck(times: number): Promise<number[]> {
  const costs: number[] = [];
  for (let done = 0; done < times; done++) {
    edit();
    costs.push(await timed(() => session.check(inputs)));
  }
  return costs;
}

function megabytes(): number {
  collectGarbage();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

// Twice over, because the heap settles only once every file has been judged in an edited form.
await recheck(2 * inputs.length);
const [fresh, again]: [number[], number[]] = [[], []];
for (let round = 0; round < RUNS; round++) {
  fresh.push(await timed(() => check(inputs)));
  again.push(...(await recheck(6)));
}
const before = megabytes();
await recheck(EDITS);
const after = megabytes();

printTable(
  ['A session on the real CRDs', 'Measured', 'Against', 'Ratio', 'Goal'],
  [
    [
      'Re-check after one edit',
      () => [
        `${whole(median(again))} ms`,
        `A fresh check: ${whole(median(fresh))} ms`,
        ratio(median(again) / median(fresh), 0.1),
        '0.1',
      ],
    ],
    [
      `Heap after ${EDITS} more edits`,
      () => [`${whole(after)} MB`, `Before them: ${whole(before)} MB`, ratio(after / before, 1.1), '1.1'],
    ],
  ],
);
