import { describe, expect, it } from 'vitest';
import { exampleIds, loadExample } from '../../src/examples.ts';
import { prepareShare } from '../../src/validator/share/prepare.ts';
import { caseInput, caseRows, describeOutside } from '../support/cases.ts';
import { answerOf, openedLink } from '../support/shared-links.ts';

async function replays(work) {
  const opened = await openedLink((await prepareShare(work, '')).needed);
  expect(opened.inputs).toHaveLength(work.inputs.filter(({ text }) => text !== '').length);
  expect(await answerOf(opened)).toEqual(await answerOf(work));
}

describe('the default link gives the same verdicts and findings', () => {
  // Only the command sets `notCompared`.
  const examples = exampleIds()
    .map((id) => loadExample(id))
    .filter(({ options }) => !options.notCompared);
  it.each(examples)('for $id', replays);
});

describeOutside('the default link of real CRDs gives the same verdicts and findings', () => {
  const crds = caseRows('crd/real/index.jsonl')
    .map(({ file }) => caseInput(`crd/real/${file}`))
    .filter(({ text }) => text.length < 60_000);
  const pairs = crds.flatMap((crd, index) => (index % 6 === 1 ? [[crds[index - 1], crd]] : []));
  const namespace = 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: web\n';
  const upgrade = [
    { name: 'namespace.yaml', text: namespace },
    { name: 'namespace.yaml', text: `${namespace}  labels: {tier: gold}\n`, role: 'previous' },
  ];
  it.each(pairs)('for two real CRDs beside an old and a new Namespace (%#)', (...pair) =>
    replays({ inputs: [...pair, ...upgrade], options: {} }),
  );
});
