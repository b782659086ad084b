import { expect, it } from 'vitest';
import { DEPTHS } from '../../../../tests/support/cel/depths.ts';
import { crdWith, jsonInput } from '../../../../tests/support/custom-resources.ts';
import { check } from '../../../index.ts';

async function verdictOn(rule, release) {
  const crd = crdWith({ type: 'integer', 'x-kubernetes-validations': [{ rule }] });
  return (await check([jsonInput('crd', crd)], { release })).verdicts[0];
}

it.each(DEPTHS)('refuses %s from the depth at which each server does', async (_, ruleOf, onOlder, onCurrent) => {
  for (const [release, depth] of [
    ['1.25', onOlder],
    ['1.34', onCurrent],
  ]) {
    expect((await verdictOn(ruleOf(depth - 1), release)).tone).toBe('good');
    expect((await verdictOn(ruleOf(depth), release)).accepted).toBe(false);
  }
  expect((await verdictOn(ruleOf(600), '1.34')).tone).not.toBe('good');
});

it('takes a long chain of `&&`, and brackets in a string', async () => {
  expect((await verdictOn(`self>0${'&&self>0'.repeat(300)}`)).tone).toBe('good');
  expect((await verdictOn(`'${'('.repeat(300)}' != ''`)).tone).toBe('good');
});

it('gives no tick to a CRD with a rule that could not be checked', async () => {
  expect(await verdictOn('true == 1 < self')).toMatchObject({
    tone: 'unknown',
    accepted: true,
    unchecked: [expect.any(String)],
  });
});
