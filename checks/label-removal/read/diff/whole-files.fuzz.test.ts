import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, it } from 'vitest';
import { gitDiff, WHOLE_FILE } from '../../../../tests/support/diffs.ts';
import { anyMap, contents, KINDS, manifestOf, validMap } from '../../../../tests/support/label-histories.ts';
import { check } from '../../../index.ts';
import { APPLIERS } from '../../../platform/appliers.ts';

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 60), seed: Number(process.env.FUZZ_SEED ?? 1) };

const versions = fc
  .record({
    kind: fc.constantFrom(...Object.keys(KINDS)),
    old: contents(validMap),
    edits: contents(anyMap),
    edited: fc.subarray(['own', 'template', 'selected', 'embedded']),
    isCreateOnly: fc.constantFrom(false, false, false, true),
  })
  .map(({ kind, old, edits, edited, isCreateOnly }) =>
    [old, { ...old, ...Object.fromEntries(edited.map((part) => [part, edits[part]])) }].map((content) => {
      const annotations = { ...content.own.annotations, 'release.openshift.io/create-only': 'true' };
      return { kind, content: isCreateOnly ? { ...content, own: { ...content.own, annotations } } : content };
    }),
  );

const change = fc.record({
  objects: fc.array(versions, { minLength: 1, maxLength: 2 }),
  applier: fc.constantFrom('cvo', ...APPLIERS),
  sortKeys: fc.boolean(),
  path: fc.constantFrom('a.yaml', 'namespace.yaml', 'deployment.yaml'),
});

it('answers a diff as it does the whole files, or marks the answer as incomplete', async () => {
  const tally = { diffs: 0, full: 0, fullAnswered: 0, assumed: 0 };
  const property = fc.asyncProperty(change, async ({ objects, applier, sortKeys, path }) => {
    const [old, next] = [0, 1].map((side) =>
      objects
        .map((sides, index) =>
          dump(manifestOf(sides[side].kind, `demo${index}`, sides[side].content), { sortKeys, noRefs: true }),
        )
        .join('---\n'),
    );
    fc.pre(old !== next);
    const answers = async (inputs) => {
      const { verdicts, findings } = await check(inputs, { applier });
      const isMarked = findings.some(({ rule }) => rule === 'label-removal/incomplete-diff');
      const upgrades = verdicts.filter(({ type }) => type === 'upgrade');
      const said = upgrades.map(({ headline, tone, result }) => ({ headline, tone, result }));
      return {
        said,
        isMarked,
        found: findings
          .filter(({ rule }) => rule.startsWith('label-removal/'))
          .map(({ message }) => message)
          .sort(),
      };
    };
    const whole = await answers([
      { name: path, text: next },
      { name: path, text: old, role: 'previous' },
    ]);
    for (const context of [0, 3, WHOLE_FILE]) {
      const text = gitDiff(path, old, next, context);
      const { said, found, isMarked } = await answers([{ name: 'change.diff', text }]);
      const [assumed, sure] = [true, false].map((is) =>
        said.filter(({ headline }) => headline.includes('incomplete diff') === is),
      );
      expect(whole.said, text).toEqual(expect.arrayContaining(sure));
      expect(
        assumed.map(({ tone }) => tone),
        text,
      ).not.toContain('good');
      if (!isMarked) expect([assumed, sure.length > 0], text).toEqual([[], true]);
      if (!isMarked && sure.length === objects.length) expect(found, text).toEqual(whole.found);
      tally.diffs++;
      tally.assumed += Number(assumed.length > 0);
      tally.full += Number(context === WHOLE_FILE);
      tally.fullAnswered += Number(context === WHOLE_FILE && !isMarked);
    }
  });
  await fc.assert(property, RUNS);
  if (process.env.FUZZ_RUNS) console.info(tally);
  expect(tally.fullAnswered / tally.full).toBeGreaterThan(0.9);
  expect(tally.assumed).toBeGreaterThan(RUNS.numRuns / 2);
});
