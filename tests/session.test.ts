import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { Memory } from '../checks/core/memory.ts';
import { check, createSession } from '../checks/index.ts';
import { APPLIERS } from '../checks/platform/api.ts';
import { loadExample } from '../src/examples.ts';
import { edited, PROPERTY, someEdit, someInputs } from './support/edits.ts';

const someOptions = fc.record(
  {
    applier: fc.constantFrom(...APPLIERS),
    release: fc.constantFrom('4.6', '4.12', '1.29', '4.20'),
    force: fc.boolean(),
    fieldManager: fc.constant('argocd-controller'),
  },
  { requiredKeys: [] },
);

it('gives the reports of `check`, whatever is edited and chosen in between', async () => {
  const steps = fc.array(fc.tuple(someEdit, someOptions), { minLength: 2, maxLength: 5 });
  const property = fc.asyncProperty(someInputs, steps, async (first, changes) => {
    const session = createSession();
    let inputs = first;
    for (const [edit, options] of changes) {
      inputs = edited(inputs, edit);
      expect(await session.check(inputs, options)).toEqual(await check(inputs, options));
    }
  });
  await fc.assert(property, PROPERTY);
});

it('answers checks that overlap in time as it does one after the other', async () => {
  const inputs = ['structural-crds/bug', 'label-removal/bug'].flatMap((id) => loadExample(id).inputs);
  const session = createSession();
  const both = await Promise.all([session.check(inputs), session.check(inputs.toReversed())]);
  expect(both).toEqual([await check(inputs), await check(inputs.toReversed())]);
});

it('keeps a result while checks ask for it, and forgets it two checks later', () => {
  const memory = new Memory();
  const compute = vi.fn();
  const computedAfter = (checks) => {
    for (let done = 0; done < checks; done++) memory.startCheck();
    memory.remember('text', 'key', compute);
    return compute.mock.calls.length;
  };
  expect([1, 1, 2, 2, 3].map(computedAfter)).toEqual([1, 1, 1, 1, 2]);
});
