import { describe, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { caseFolder, caseRows } from '../support/cases.ts';
import { expectFixesToClear, makefile, withoutDescriptions } from '../support/go-types.ts';

const rows = caseRows('go-types/types.jsonl');

/** A row's options reach the checker as they would in a repository: through the Makefile. */
function inputsOf({ files, options }) {
  const go = Object.entries(files).map(([name, text]) => ({ name, text }));
  return options ? [...go, makefile('v0.21.0', `crd:${options}`)] : go;
}

describe('recorded packages', () => {
  it.each(rows)('$id', async (row) => {
    const inputs = inputsOf(row);
    const report = await check(inputs);
    const verdict = report.verdicts.find(({ type }) => type === 'crd');
    const fails = row.generatorError !== null;
    expect([verdict.generated === null, report.findings.some(({ rule }) => rule.endsWith('/generator-fails'))]).toEqual(
      [fails, fails],
    );
    expect([verdict.accepted, verdict.causes]).toEqual([row.accepted ?? false, row.causes ?? []]);
    if (!fails && verdict.unchecked.length === 0) {
      expect(withoutDescriptions(verdict.generated.spec)).toEqual(withoutDescriptions(row.crd.spec));
    }
    expect(report.findings.some(({ severity }) => severity !== 'note')).toBe(!row.id.startsWith('ok/'));
    await expectFixesToClear(inputs, report);
  });

  it.each(rows.filter(({ generatorError }) => !generatorError))('$id is in step with its CRD', async (row) => {
    const alone = await check(inputsOf(row));
    const report = await check([...inputsOf(row), { name: 'crd.json', text: JSON.stringify(row.crd, null, 2) }]);
    const placesOf = ({ findings }) => findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`);
    expect(placesOf(report)).toEqual(expect.arrayContaining(placesOf(alone)));
    expect(report.findings.filter(({ rule, file }) => rule.endsWith('/stale-crd') || file === 'crd.json')).toEqual([]);
    const { generated, unchecked } = report.verdicts.find((verdict) => 'generated' in verdict);
    expect([withoutDescriptions(generated.spec), unchecked]).toEqual([withoutDescriptions(row.crd.spec), []]);
  });

  it('puts nine findings in ten on the blamed line', async () => {
    const blamed = rows.filter(({ blame }) => blame);
    const reports = await Promise.all(blamed.map((row) => check(inputsOf(row))));
    const missed = blamed.filter(
      ({ blame }, at) => !reports[at].findings.some(({ file, line }) => file === blame.file && line === blame.line),
    );
    expect(missed.length, missed.map(({ id }) => id).join()).toBeLessThanOrEqual(blamed.length / 10);
  });
});

it('finds the three bad markers of a struct that has no kind', async () => {
  const { findings } = await check(caseFolder('faults/payload-operator-with-faults', { discovered: true }));
  const inTypes = findings.filter(({ file, severity }) => file.endsWith('widget_types.go') && severity === 'error');
  expect(inTypes.map(({ rule, line }) => `${line} ${rule}`)).toEqual(
    expect.arrayContaining([
      '6 structural-crds/invalid-expression',
      '8 structural-crds/invalid-pattern',
      '10 structural-crds/list-map-keys',
    ]),
  );
});
