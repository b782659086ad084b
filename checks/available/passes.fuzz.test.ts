import fc from 'fast-check';
import { expect, it } from 'vitest';
import { passOf, scenarios } from '../../tests/support/operators/cvo.ts';
import { diagnose } from '../../tests/support/operators/diagnose.ts';

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 80), seed: Number(process.env.FUZZ_SEED ?? 1) };

it('finds the phase and the operators of any pass, from the table and ClusterVersion', async () => {
  const property = fc.asyncProperty(
    scenarios.map(passOf),
    async ({ table, clusterVersion, phase, waitingOn, isFailing }) => {
      const diagnosis = await diagnose(table, clusterVersion);
      expect([diagnosis.phase, diagnosis.waitingFor.toSorted()]).toEqual([phase, waitingOn]);
      if (isFailing) expect(diagnosis.found.join()).toContain('error');
      else expect(diagnosis.pace).not.toBe('stuck');
    },
  );
  await fc.assert(property, RUNS);
});
