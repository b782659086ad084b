import { expect, it } from 'vitest';
import { check } from '../checks/index.ts';
import { COMMENT_FORMATS, commentOn, formatComment } from '../checks/report/comment.ts';
import { FORMATS, formatAs } from '../checks/report/formats.ts';
import { prepareShare } from '../src/validator/share/prepare.ts';
import { MARKS, PLACES, plant } from './support/planted-secrets.ts';
import { randomSource } from './support/random.ts';
import { openedLink } from './support/shared-links.ts';

const RUNS = Math.ceil(Number(process.env.FUZZ_RUNS ?? 100) / 25);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

async function outputsOf({ inputs, options }) {
  const report = await check(inputs, options);
  const run = { report, inputs, named: new Set(), ignored: 0, verbose: true, colour: false, version: '0' };
  const comments = [undefined, ...report.verdicts].map((verdict) => commentOn(report, '', verdict));
  const { needed, whole } = await prepareShare({ inputs, options }, '');
  const linked = await Promise.all([needed, whole].map(openedLink));
  return [
    ...linked.flatMap((work) => work.inputs.map(({ text }) => text)),
    ...(await Promise.all(Object.keys(FORMATS).map((format) => formatAs(format, run)))),
    ...comments.flatMap((comment) => Object.keys(COMMENT_FORMATS).map((format) => formatComment(comment, format))),
  ];
}

it.each(PLACES)('a secret in %s is in no format, comment or link', async (place) => {
  const random = randomSource(SEED + PLACES.indexOf(place));
  for (let run = 0; run < RUNS; run++) {
    const work = plant(place, random);
    const leaks = (await outputsOf(work)).flatMap((text) => text.split('\n')).filter((line) => MARKS.test(line));
    expect(leaks, work.inputs.at(-1).text).toEqual([]);
  }
});
