// The property of fixes, on files from real repositories. `ALL_SPELLINGS=1` takes the large ones and every spelling.
import { caseFolder, caseInput, caseRows, describeOutside } from '../support/cases.ts';
import { describeFixes } from '../support/fix-property.ts';

const isLong = Boolean(process.env.ALL_SPELLINGS);
const LARGEST = isLong ? Number.POSITIVE_INFINITY : 15_000;

describeOutside('the fixes of real files', async () => {
  const crds = caseFolder('crd/real')
    .filter(({ name }) => name.endsWith('.yaml'))
    .map((input) => ({ id: input.name, inputs: [input] }));

  const pairs = caseRows('labels/real/index.jsonl').map(({ id, applier }) => ({
    id,
    inputs: [
      caseInput(`labels/real/${id}.after.yaml`),
      caseInput(`labels/real/${id}.before.yaml`, { role: 'previous' }),
    ],
    options: { applier },
  }));

  const bundles = caseRows('versions/bundles/index.jsonl').map(({ dir }) => ({
    id: dir,
    inputs: caseFolder(`versions/bundles/${dir}`),
  }));

  await describeFixes(
    [...crds, ...pairs, ...bundles].filter(({ inputs }) => inputs.every(({ text }) => text.length < LARGEST)),
    isLong ? /./ : /comment/,
  );
});
