import { createTwoFilesPatch } from 'diff';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { check } from '../index.ts';

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 100), seed: Number(process.env.FUZZ_SEED ?? 1) };

const MANIFEST = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: demo
  annotations:
    note: a
    owner: b
  labels:
    app: demo
    tier: web
    team: storage
spec:
  selector:
    matchLabels:
      app: demo
  template:
    metadata:
      labels:
        app: demo
        tier: web
      annotations:
        scrape: "true"
    spec:
      containers:
        - name: c
          image: example.com/c
`.split(/(?<=\n)/);

const FRAGMENTS = [
  ...MANIFEST.flatMap((line) => [` ${line}`, `-${line}`, `+${line}`]),
  ...[
    '@@ -1,3 +1,2 @@',
    ' metadata:',
    '--- a/a.yaml\n+++ b/a.yaml\n',
    'diff --git a b\n',
    ' ---\n',
    '\\ No newline\n',
    '```\n',
  ],
  ...['\n', '\r\n', '> ', '+', '-', '&a ', '*a', '[', '{{', '"', '\\"', '__proto__: ', 'null', '😀', '\uFEFF'],
  ...[
    'metadata.labels: Invalid value: "',
    'a-": name part',
    'Apply failed with 1 conflict: conflict with "a"',
    '.metadata.labels.a',
  ],
  ...['spec.selector: Invalid value: ', ': field is immutable'],
];

const patch = (old, next, context, path) =>
  createTwoFilesPatch(path, path, old, next, undefined, undefined, { context });
const withoutLines = (dropped) => MANIFEST.filter((_, index) => !dropped.includes(index)).join('');
const context = fc.integer({ min: 0, max: 30 });
const path = fc.constantFrom('a.yaml', 'deployment.yaml', 'a.csv.yaml');
const noise = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 30 }).map((parts) => parts.join(''));
const someLines = fc.uniqueArray(fc.nat(MANIFEST.length), { maxLength: 5 }).map(withoutLines);
const damagedDiff = fc
  .tuple(someLines, someLines, context, fc.nat(600), fc.nat(40), noise, path)
  .map(([old, next, lines, at, cut, inserted, name]) => {
    const indented = (text) => (name.includes('csv') ? text.replace(/^(?=.)/gm, ' '.repeat(8)) : text);
    const text = patch(indented(old), indented(next), lines, name);
    return text.slice(0, at) + inserted + text.slice(at + cut);
  });

it('reads any diff or message without a throw, and points inside it', async () => {
  const property = fc.asyncProperty(fc.oneof(noise, damagedDiff), async (text) => {
    const lines = text.replace(/\r(?!\r*\n)/g, '\n').split('\n');
    const { findings } = await check([{ name: 'pasted', text }]);
    for (const { line, column, endLine, endColumn } of findings) {
      expect(line < endLine || (line === endLine && column <= endColumn)).toBe(true);
      expect(column).toBeGreaterThan(0);
      expect(endColumn).toBeLessThanOrEqual(lines[endLine - 1].length + 1);
    }
  });
  await fc.assert(property, RUNS);
});
