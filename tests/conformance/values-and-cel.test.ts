import { describe, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { caseInput, caseRows } from '../support/cases.ts';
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

describe('written CRDs with CEL', () => {
  const rows = caseRows('crd/written.jsonl').filter(({ object }) =>
    JSON.stringify(object).includes('x-kubernetes-validations'),
  );
  it.each(rows)('$id', async ({ object, causes, celCauses = [] }) => {
    const cost = causeKeys(celCauses.filter(({ reason }) => reason === 'FieldValueForbidden'));
    const [verdict] = (await check([jsonInput('crd', object)])).verdicts;
    expect(causeKeys(verdict.causes)).toEqual(causeKeys(causes).filter((key) => !cost.includes(key)));
    if (cost.length > 0) expect(verdict.headline).toContain('cost');
  });
});

describe('real CRDs', () => {
  const files = new Set(caseRows('crd/real/index.jsonl').flatMap(({ file, accepted }) => (accepted ? file : [])));
  it.each([...files])('%s has nothing but cost unchecked, and few notes', async (file) => {
    const { verdicts, findings } = await check([caseInput(`crd/real/${file}`)]);
    expect(verdicts.flatMap(({ unchecked }) => unchecked).filter((what) => !what.endsWith('estimated cost'))).toEqual(
      [],
    );
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(findings.filter(({ rule }) => rule.endsWith('/unbounded-loop')).length).toBeLessThanOrEqual(
      3 * verdicts.length,
    );
  });
});
