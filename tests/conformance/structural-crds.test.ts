import { describe, expect, it } from 'vitest';
import { applyFixes, check } from '../../checks/index.ts';
import { caseInput, caseRows, caseText, describeOutside } from '../support/cases.ts';

const asInput = (object) => ({ name: 'crd.json', text: JSON.stringify(object, null, 2) });
const sorted = (causes) => causes.map(({ field, reason }) => `${field} ${reason}`).sort();
const errorsOf = ({ findings }) => findings.filter(({ severity }) => severity === 'error');

async function judge(input, document = 0) {
  const report = await check([input]);
  return { ...report, verdict: report.verdicts.filter(({ type }) => type === 'crd')[document] };
}

function expectAnswer(verdict, { accepted, causes }) {
  expect([verdict.accepted, sorted(verdict.causes)]).toEqual([accepted, sorted(causes)]);
}

function expectFlags(verdict, row) {
  for (const flag of ['nonStructural', 'explainEmpty']) {
    if (typeof row[flag] === 'boolean' || !row.accepted) expect(verdict[flag], flag).toBe(row[flag] ?? null);
  }
}

async function convert(input, findings) {
  const fixes = findings.filter(({ rule }) => rule === 'structural-crds/v1beta1').flatMap((finding) => finding.fixes);
  expect(fixes).not.toEqual([]);
  return applyFixes([input], fixes)[0];
}

describe('written CRDs', () => {
  it.each(caseRows('crd/written.jsonl'))('$id', async (row) => {
    const report = await judge(asInput(row.object));
    expectAnswer(report.verdict, row);
    // With no applier chosen, a dashed label is only a warning: library-go would not send it.
    const isBlamed =
      errorsOf(report).length > 0 || report.findings.some(({ rule }) => rule.endsWith('/dash-unsupported'));
    expect(isBlamed).toBe(!report.verdict.accepted);
    const refusedIfStrict = report.findings.filter(({ code }) => code === 'refused-if-strict');
    if (row.status !== 400) expect(refusedIfStrict).toHaveLength(row.unknownFields?.length ?? 0);
  });
});

describe('v1beta1 CRDs', () => {
  it.each(caseRows('crd/v1beta1.jsonl'))('$id', async (row) => {
    const input = asInput(row.object);
    const { verdict, findings } = await judge(input);
    expectAnswer(verdict, row);
    expectFlags(verdict, row);
    if (row.asV1) expectAnswer((await judge(await convert(input, findings))).verdict, row.asV1);
  });
});

describeOutside('real CRDs', () => {
  const rows = caseRows('crd/real/index.jsonl');
  it.each(rows)('$file $document', async (row) => {
    const input = caseInput(`crd/real/${row.file}`);
    const place = rows.filter(({ file }) => file === row.file).indexOf(row);
    const report = await judge(input, place);
    expect(report.verdict.server).toBe(row.server);
    expectAnswer(report.verdict, row);
    expectFlags(report.verdict, row);
    if (row.accepted) expect(errorsOf(report)).toEqual([]);
    if (!row.asV1) return;
    const converted = await convert(input, report.findings);
    expectAnswer((await judge(converted, place)).verdict, row.asV1);
    const comments = (text) => new Set(text.match(/^ *#.*/gm)?.map((line) => line.trim()));
    expect(comments(converted.text)).toEqual(comments(input.text));
  });
});

describeOutside('the Proxy CRD of bug 1754640', () => {
  it.each([
    ['cluster-config-operator.182d869', true, ['explain-empty', 'root-metadata']],
    ['cluster-config-operator.f36b951', true, ['explain-empty']],
    ['api.ec2999d', false, []],
  ])('at %s', async (commit, isEmpty, expected) => {
    const { verdict, findings } = await judge(
      caseInput(`crd/real/openshift_${commit}.0000_03_config-operator_01_proxy.crd.yaml`),
    );
    const names = findings.map(({ rule }) => rule.split('/')[1]);
    expect(['explain-empty', 'root-metadata'].filter((name) => names.includes(name))).toEqual(expected);
    expect(verdict.explainEmpty).toBe(isEmpty);
    expect(verdict.explain.versions[0].fields.length === 0).toBe(isEmpty);
  });
});

describeOutside('the preview of oc explain', () => {
  const lines = (fields = [], depth = 1) =>
    fields.flatMap(({ name, type, required, fields: below }) => [
      `${'  '.repeat(depth)}${name}\t<${type}>${required ? ' -required-' : ''}`,
      ...lines(below, depth + 1),
    ]);

  it.each(caseRows('crd/written.jsonl').filter(({ id }) => id.startsWith('explain/')))(
    '$id',
    async ({ id, object }) => {
      const { verdict } = await judge(asInput(object));
      const printed = caseText(`crd/${id}.recursive.txt`)
        .split('\n')
        .filter((line) => line.includes('\t<'));
      expect(lines(verdict.explain.versions[0].fields)).toEqual(printed);
    },
  );
});
