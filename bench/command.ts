// The command: cold runs, growth and limits.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { dump, loadAll } from 'js-yaml';
import { once } from '../checks/core/collections.ts';
import {
  type Cost,
  compare,
  intervalOfMedian,
  median,
  medianCosts,
  RUNS,
  rounds,
  runNode,
  WITH_MEMORY,
} from './measure.ts';
import { REAL_CRDS, realFiles } from './real-crds.ts';
import { buildRelease, RELEASE } from './release.ts';
import { printTable, type Row, ratio, whole } from './table.ts';
import { GROWTHS, hugeList, PAST_LIMITS, revisions, SMALL_CRD, SMALL_MANIFEST, type Workload } from './workloads.ts';

const CHECK = ['lib/cli/main.js', 'check'];

const scratch = mkdtempSync(join(tmpdir(), 'operator-conventions-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Writes the files, and returns the arguments that check them. */
function written({ files, flags = [] }: Omit<Workload, 'proof'>): string[] {
  const folder = mkdtempSync(`${scratch}/`);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const [first = '', ...others] = Object.keys(files).filter((name) => name.startsWith('new/'));
  const more = flags.map((flag) => flag.replace('@/', `${folder}/`));
  return [...CHECK, join(folder, others.length > 0 ? 'new' : first), ...more];
}

function proved(args: string[], proof: RegExp): ReturnType<typeof runNode> {
  const result = runNode(args);
  if (!proof.test(result.stdout)) throw new Error(`Expected ${proof}, but got:\n${result.stdout.slice(-2000)}`);
  return result;
}

function prepared(workload: Workload): string[] {
  const args = written(workload);
  proved(args, workload.proof);
  return args;
}

/** Returns the arguments that check the history of a repository with that many commits. */
function history(size: number): string[] {
  const folder = mkdtempSync(`${scratch}/`);
  const commits = revisions(size).map(
    (text, time) =>
      `commit refs/heads/main\ncommitter a <a@example.com> ${time} +0000\ndata 0\nM 644 inline namespace.yaml\ndata ${text.length}\n${text}\n`,
  );
  execFileSync('git', ['init', '--quiet', '--initial-branch=main', folder]);
  execFileSync('git', ['fast-import', '--quiet'], { cwd: folder, input: commits.join('') });
  execFileSync('git', ['reset', '--quiet', '--hard'], { cwd: folder });
  const args = [...CHECK, folder, '--history', '--applier', 'cvo'];
  proved(args, new RegExp(`${size - 1} warnings`));
  return args;
}

function tenfold(
  size: number,
  unit: string,
  argumentsFor: (size: number) => string[],
  mostMegabytes?: number,
): string[] {
  const [small, large] = compare([...WITH_MEMORY, ...argumentsFor(size)], [...WITH_MEMORY, ...argumentsFor(size * 10)]);
  return [
    `${whole(size)} → ${whole(size * 10)} ${unit}`,
    `${whole(small.milliseconds)} → ${whole(large.milliseconds)} ms`,
    ratio(large.milliseconds / small.milliseconds, 12),
    `${whole(small.megabytes)} → ${whole(large.megabytes)} MB${mostMegabytes ? `, ${ratio(large.megabytes / mostMegabytes, 1)} of its goal` : ''}`,
    ratio(large.megabytes / small.megabytes, 10),
  ];
}

function single(text: string, flags: string[], proof: RegExp): Cost {
  return proved([...flags, ...WITH_MEMORY, ...written({ files: { 'new/a.yaml': text } })], proof);
}

function shown({ milliseconds, megabytes }: Cost): string[] {
  return [`${(milliseconds / 1000).toFixed(1)} s`, `${whole(megabytes)} MB`];
}

const realTexts = realFiles.map((file) => readFileSync(file, 'utf8'));
const realTitle = `${realFiles.length} files of real CRDs, ${(realTexts.join('').length / 1e6).toFixed(1)} MB`;
const realCrds = (): object[] =>
  realTexts.flatMap((text) => loadAll(text, null, { json: true })).filter(Boolean) as object[];
const releasedScript = once(() => buildRelease(join(scratch, 'release')));

/** The two are nearly equal, so noise alone would fail half the runs. A row is over if its whole interval is. */
function againstRelease(args: string[], goal: number): string[] {
  const all = rounds(args, [releasedScript(), ...args.slice(1)], 25 * RUNS);
  const [ours, theirs] = medianCosts(all);
  const ratios = all.map(([first, second]) => first.milliseconds / second.milliseconds);
  const [low, high] = intervalOfMedian(ratios);
  return [
    `${whole(ours.milliseconds)} ms`,
    `${RELEASE}: ${whole(theirs.milliseconds)} ms`,
    `${median(ratios).toFixed(2)}, from ${ratio(low, goal)} to ${high.toFixed(2)}`,
    String(goal),
  ];
}

/** The same bytes twice: as a `List`, and with its end cut off, which leaves text that is searched. */
function textRow(): string[] {
  const list = dump({ apiVersion: 'v1', items: realCrds(), kind: 'List' }, { noRefs: true });
  const sound = prepared({ files: { 'new/a.yaml': list }, proof: /Checked 1 file: \d+ errors/ });
  const cut = prepared({
    files: { 'new/a.yaml': list.replace(/kind: List\n$/, '- a: "cut') },
    // One of the CRDs lists some operators by name.
    proof: /is the ClusterOperator of/,
  });
  const [{ milliseconds: asText }, { milliseconds: asManifests }] = compare(cut, sound);
  return [`${whole(asText)} ms`, `As manifests: ${whole(asManifests)} ms`, ratio(asText / asManifests, 2), '2'];
}

printTable(
  ['A cold run', 'Command', 'Baseline', 'Ratio', 'Goal'],
  [
    [realTitle, () => againstRelease([...CHECK, REAL_CRDS], 1)],
    ['One small manifest', () => againstRelease(prepared(SMALL_MANIFEST), 1)],
    ['One small CRD with patterns, defaults and CEL', () => againstRelease(prepared(SMALL_CRD), 1.1)],
    ['The real CRDs as text that is no manifest', textRow],
  ],
);
printTable(
  ['Ten times the input', 'Size', 'Time', 'Ratio (goal 12)', 'Peak memory', 'Ratio (goal 10)'],
  [
    ...GROWTHS.map(
      ({ title, size, unit, make, mostMegabytes }): Row => [
        title,
        () => tenfold(size, unit, (each) => prepared(make(each)), mostMegabytes),
      ],
    ),
    ['Revisions', () => tenfold(500, 'commits', history)],
  ],
);
printTable(
  ['Past a limit, in a 512 MB heap', 'Time to `input/limit` (goal 5 s)', 'Peak memory'],
  Object.entries(PAST_LIMITS).map(([title, make]) => [
    title,
    () => shown(single(make(), ['--max-old-space-size=512'], /input\/limit/)),
  ]),
);

/** Its time for each byte, against that of the real CRDs as files. */
function hugeListRow(): string[] {
  const text = hugeList(realCrds());
  const cost = single(text, [], /^(?!.*input\/(?:syntax|unrecognised|limit)).*Good verdicts on \d+ CRDs/s);
  const asFiles = median(Array.from({ length: RUNS }, () => runNode([...CHECK, REAL_CRDS]).milliseconds));
  return [...shown(cost), ratio(cost.milliseconds / text.length / (asFiles / realTexts.join('').length), 1.2)];
}

printTable(
  ['Below the limits, in the default heap', 'Time', 'Peak memory', 'For each byte, against the real CRDs (goal 1.2)'],
  [['A 60 MB `List` of real CRDs', hugeListRow]],
);
