import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generateCrds, slotsOf } from '../../tests/support/crds/generate.ts';
import { Memory } from '../core/memory.ts';
import { readInputs } from '../input/read.ts';
import { structuralCrds } from './index.ts';

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

async function expectSpansInside(...texts) {
  const { workspace } = readInputs(
    texts.map((text, index) => ({ name: `input-${index}`, text })),
    {},
    new Memory(),
  );
  const { problems, claims } = await structuralCrds.run(workspace);
  for (const { source, start, end } of [...problems.map(({ problem }) => problem.at), ...claims.map(({ at }) => at)]) {
    expect(start >= 0 && start <= end && end <= source.text.length).toBe(true);
  }
}

it('takes any JSON at any place in a CRD', () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constant(JSON.parse('{"__proto__": {"type": 1}, "constructor": {}}')),
  );
  const property = fc.asyncProperty(
    fc.nat(),
    fc.boolean(),
    fc.array(fc.tuple(fc.nat(), value), { maxLength: 3 }),
    (seed, isV1beta1, changes) => {
      const [crd] = generateCrds(seed, 1, { isV1beta1 });
      const slots = slotsOf(crd).slice(2);
      for (const [index, written] of changes) {
        const [holder, key] = slots[index % slots.length];
        holder[key] = written;
      }
      return expectSpansInside(JSON.stringify(crd));
    },
  );
  return fc.assert(property, RUNS);
});

it('takes any jumble of the parts of a refusal', () => {
  // biome-ignore format: a plain list
  const part = fc.constantFrom(
    'The CustomResourceDefinition "widgets.example.com" is invalid: ', 'spec.validation.openAPIV3Schema', 'spec.versions[0]', 'status.storedVersions[0]',
    '.properties[', ']', '.type', '.x-kubernetes-validations[9].rule', ': Required value', ': Invalid value: ', ': Forbidden', '\n', '\r\n', '* ', '> ', '"',
    'unknown field "', 'KIND: Widget\nVERSION: example.com/v1\n', 'DESCRIPTION:\n <empty>', ', ',
  );
  const crd = JSON.stringify(generateCrds(1, 1)[0]);
  const property = fc.asyncProperty(fc.array(part, { minLength: 4, maxLength: 14 }), (parts) =>
    expectSpansInside(parts.join(''), crd),
  );
  return fc.assert(property, RUNS);
});
