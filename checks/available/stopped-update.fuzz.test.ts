import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FORMATS, OPERATOR_FORMATS, statusAlone, stoppedUpdates } from '../../tests/support/operators/update.ts';
import { check } from '../index.ts';

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 25), seed: Number(process.env.FUZZ_SEED ?? 1) };

async function diagnosisOf(inputs) {
  const { verdicts, findings } = await check(inputs);
  const diagnoses = verdicts.filter(({ type }) => type === 'diagnosis');
  expect(findings.filter(({ rule }) => rule.startsWith('input/'))).toEqual([]);
  expect(diagnoses).toHaveLength(1);
  expect(diagnoses[0].tone).not.toBe('good');
  return diagnoses[0];
}

function expectNames({ culprit }, { waitingFor, headline, lookFirst }) {
  expect(waitingFor).toEqual([culprit]);
  expect(headline).toContain(`\`${culprit}\``);
  expect(lookFirst[0].commands[0].command).toBe(`oc describe co ${culprit}`);
}

describe('an update that stops at any operator in any way', () => {
  it.each(Object.entries(FORMATS))('is traced to it from %s', async (_, print) => {
    const property = fc.asyncProperty(stoppedUpdates, async (update) => {
      const diagnosis = await diagnosisOf(print(update));
      expectNames(update, diagnosis);
      expect(diagnosis.to).toBe(update.to);
    });
    await fc.assert(property, RUNS);
  });

  // Until one operator has moved, the operators do not show that there is an update.
  const visible = stoppedUpdates.filter(
    ({ from, to, operators }) => from < to && operators.some(({ version }) => version === to),
  );

  it.each(Object.entries(OPERATOR_FORMATS))('is traced to it from %s alone', async (_, print) => {
    const property = fc.asyncProperty(visible, async (update) => {
      const diagnosis = await diagnosisOf(print(update));
      // An operator that shows no sign of having begun is only a suspect.
      if (update.way !== 'never started' || diagnosis.waitingFor.length > 0) return expectNames(update, diagnosis);
      expect(diagnosis.headline).toMatch(new RegExp(`Cannot tell.*\`${update.culprit}\``));
    });
    await fc.assert(property, RUNS);
  });

  it('is never blamed for certain on another by `oc adm upgrade status`, which does not name them all', async () => {
    const property = fc.asyncProperty(stoppedUpdates, async (update) => {
      const [input] = statusAlone(update);
      const diagnosis = await diagnosisOf([input]);
      if (input.text.includes(` ${update.culprit} is`) || input.text.includes(` ${update.culprit}\n`))
        expectNames(update, diagnosis);
      else expect(diagnosis.headline).toMatch(/Cannot tell|may be waiting/);
    });
    await fc.assert(property, RUNS);
  });
});
