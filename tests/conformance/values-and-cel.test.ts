import { describe, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { caseInput, caseRows, describeOutside } from '../support/cases.ts';
import { causeKeys, jsonInput } from '../support/custom-resources.ts';

describe('a resource beside its CRD', () => {
  it.each(caseRows('crd/pruning.jsonl'))('$id', async (row) => {
    const { verdicts, findings } = await check([jsonInput('crd', row.crd), jsonInput('resource', row.resource)]);
    const verdict = verdicts.find(({ type }) => type === 'resource');
    expect(verdict.accepted).toBe(row.accepted);
    expect(causeKeys(verdict.causes)).toEqual(causeKeys(row.causes));
    expect(verdict.stored).toEqual(row.stored);
    expect(findings.some(({ severity }) => severity === 'error')).toBe(!row.accepted);
    const pruned = findings.filter(({ rule }) => rule === 'structural-crds/pruned-field').map(({ path }) => path);
    if (row.accepted) expect(pruned.sort()).toEqual((row.unknownFields ?? []).toSorted());
  });
});

describeOutside('real CRDs', () => {
  const files = new Set(caseRows('crd/real/index.jsonl').flatMap(({ file, accepted }) => (accepted ? file : [])));
  it.each([...files])('%s has nothing unchecked, and few notes', async (file) => {
    const { verdicts, findings } = await check([caseInput(`crd/real/${file}`)]);
    expect(verdicts.flatMap(({ unchecked }) => unchecked)).toEqual([]);
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(findings.filter(({ rule }) => rule.endsWith('/unbounded-loop')).length).toBeLessThanOrEqual(
      3 * verdicts.length,
    );
  });
});
