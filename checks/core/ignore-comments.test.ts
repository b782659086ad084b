import { expect, it } from 'vitest';
import { check } from '../index.ts';

const IGNORE = '# operator-conventions: ignore input/duplicate-key generated';

async function reportedLines(lines, options = {}) {
  const text = ['apiVersion: v1', 'kind: ConfigMap', 'data:', '  a: b', ...lines].join('\n');
  return (await check([{ name: 'a.yaml', text }], options)).findings.map(({ line }) => line);
}

it('silences a rule on the comment’s own line and the next, and no further', async () => {
  expect(await reportedLines([`  a: c ${IGNORE}`, '  a: d', '  a: e'])).toEqual([7]);
});

it('silences only the rule that it names', async () => {
  expect(await reportedLines(['  # operator-conventions: ignore input/duplicate why', '  a: c'])).toEqual([6]);
});

it('leaves out the rules in `options.ignore`', async () => {
  expect(await reportedLines(['  a: c'], { ignore: ['input/duplicate-key'] })).toEqual([]);
});
