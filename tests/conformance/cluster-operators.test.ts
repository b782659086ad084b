import { describe, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { caseFolder, caseRows, caseText, describeOutside, hasOutsideCases } from '../support/cases.ts';

const isOwn = ({ file }) => /^(?:objects\/|pastes\/\d)/.test(file);
const cases = caseRows('cluster-operators/index.jsonl').filter((each) => hasOutsideCases || isOwn(each));
const pasted = (path) => [{ name: 'pasted', text: caseText(path) }];
const inputsOf = ({ file, kind }) => (kind === 'manifests' ? caseFolder : pasted)(`cluster-operators/${file}`);
const ofType = (report, type) => report.verdicts.filter((verdict) => verdict.type === type);
const namesOf = (verdicts) => verdicts.map(({ name }) => name).sort();
const errorsOf = (report) => report.findings.filter(({ severity }) => severity === 'error');
const isNaming = ({ kind }) => kind === 'manifests' || kind === 'names';

describe.each(cases.filter((each) => !isNaming(each)))('$file', (expected) => {
  it('gives its rows, and what each operator blocks', async () => {
    const report = await check(inputsOf(expected));
    const operators = ofType(report, 'operator').sort((a, b) => (a.name < b.name ? -1 : 1));
    expect(operators.map((v) => [v.name, v.version, v.available, v.progressing, v.degraded])).toEqual(expected.rows);
    expect(namesOf(operators.filter((v) => v.blocksUpdate))).toEqual(expected.blocksUpdate);
    if (expected.blocksMinorStart) {
      expect(namesOf(operators.filter((v) => v.blocksMinorStart !== false))).toEqual(expected.blocksMinorStart);
    } else expect(operators.filter((v) => v.blocksMinorStart !== null)).toEqual([]);
    expect(ofType(report, 'name')).toEqual([]);
    expect(report.findings.filter(({ rule }) => rule.startsWith('input/'))).toEqual([]);
    expect(errorsOf(report).length > 0).toBe(expected.blocksUpdate.length > 0);

    const byName = Object.fromEntries(operators.map((verdict) => [verdict.name, verdict]));
    for (const [name, state] of Object.entries(expected.managementState ?? {})) {
      expect(byName[name].managementState).toBe(state);
    }
    for (const [name, manager] of Object.entries(expected.fieldManagers ?? {})) {
      expect(byName[name].writer.managers).toContain(manager);
    }
    const target = operators.find(({ cluster }) => cluster)?.cluster.targetVersion;
    if (target && expected.targetVersion) expect(target).toBe(expected.targetVersion);
  });
});

describe.each(cases.filter(isNaming))('$file', (expected) => {
  it('gives its names, no status and no finding', async () => {
    const report = await check(inputsOf(expected));
    const names = ofType(report, 'name');
    expect(namesOf(names)).toEqual(expected.rows.map(([name]) => name));
    expect(ofType(report, 'operator')).toEqual([]);
    expect(errorsOf(report)).toEqual([]);
    expect(report.findings.filter(({ rule }) => /^(?:naming|available|input)\//.test(rule))).toEqual([]);
    for (const { name, fieldManagers } of expected.fieldManagers ? names : []) {
      expect(fieldManagers).toEqual([expected.fieldManagers[name]]);
    }
  });
});

describeOutside('the bug reports, pasted whole', () => {
  it('1905040 shows 31 healthy operators', async () => {
    const report = await check(pasted('../bugs/1905040.txt'));
    expect(ofType(report, 'operator').map(({ blocksUpdate }) => blocksUpdate)).toEqual(Array(31).fill(false));
    expect(namesOf(ofType(report, 'name'))).toEqual(namesOf(ofType(report, 'operator')));
    expect(report.findings).toEqual([]);
  });

  it('2001523 shows a healthy console, and that a table hides Removed', async () => {
    const { verdicts, findings } = await check(pasted('../bugs/2001523.txt'));
    expect(verdicts).toMatchObject([{ type: 'operator', name: 'console', blocksUpdate: false }]);
    expect(verdicts[0].headline).toContain('Removed cannot be seen from a table');
    expect(findings).toMatchObject([{ rule: 'available/removed-not-shown', severity: 'note' }]);
  });
});

describe('the cases after public reports', () => {
  const file = (path) => ({ name: path.split('/').at(-1), text: caseText(`reports/${path}`) });

  it.each(['oc-adm-upgrade.txt', 'clusterversion.yaml'])(
    '%s shows an update that overrides keep from starting',
    async (name) => {
      const report = await check([file(`update-refused-by-overrides/${name}`)]);
      expect(errorsOf(report)).toMatchObject([
        { rule: 'available/update-refused', message: expect.stringMatching(/4\.15\.9.*overrides/) },
      ]);
      expect(report.verdicts.filter(({ tone }) => tone === 'good')).toEqual([]);
    },
  );

  it('a manifest that borrows the name storage gets a warning and no tick', async () => {
    const { findings, verdicts } = await check(caseFolder('reports/borrowed-clusteroperator-name/manifests'));
    expect(findings).toMatchObject([{ rule: 'naming/borrowed-name', fixes: [{ edits: [{ text: 'widget' }] }] }]);
    expect(verdicts.find(({ type }) => type === 'name').tone).toBe('caution');
  });

  it('a long name that goes through a field is found at its constant', async () => {
    const names = ['main.go', 'reporter.go', 'clusteroperator.yaml'];
    const { findings } = await check(names.map((name) => file(`go-long-name-through-field/${name}`)));
    expect(findings).toMatchObject([
      { rule: 'naming/go-long-name', file: 'main.go', line: 3, remedy: expect.stringContaining('"widget"') },
    ]);
  });

  it('the operator with faults is told of both in its Go', async () => {
    const paths = ['pkg/status.go', 'manifests/0000_50_widget_08_clusteroperator.yaml'];
    const { findings } = await check(
      paths.map((name) => ({ name, text: caseText(`faults/payload-operator-with-faults/${name}`) })),
    );
    expect(findings.filter(({ file }) => file === 'pkg/status.go').map(({ rule }) => rule)).toEqual([
      'available/go-false-when-removed',
      'naming/go-name-differs',
    ]);
  });

  it('Go that asks for widget-operator is told to ask for widget', async () => {
    const { findings } = await check(
      ['status.go', 'clusteroperator.yaml'].map((name) => file(`go-asks-for-long-name/${name}`)),
    );
    expect(findings).toMatchObject([
      { rule: 'naming/go-long-name', line: 12, fixes: [{ edits: [{ text: '"widget"' }] }] },
    ]);
  });
});

describe('the bugs’ own cases', () => {
  it('a removed console that stays Available is not a bug', async () => {
    const { verdicts, findings } = await check(pasted('cluster-operators/objects/console-removed-correct.yaml'));
    expect(findings).toEqual([]);
    expect(verdicts[0].headline).toContain('not a bug');
  });

  it.each([
    ['console-removed-wrong', 'available/false-when-removed'],
    ['console-unmanaged', 'available/unmanaged'],
  ])('%s gets %s alone, and stops an update', async (file, rule) => {
    const { verdicts, findings } = await check(pasted(`cluster-operators/objects/${file}.yaml`));
    expect(findings).toMatchObject([{ rule, severity: 'error' }]);
    expect(verdicts[0].cluster).toMatchObject({ minorUpdateStarts: true, stopsAt: ['console'] });
  });

  it.runIf(hasOutsideCases)(
    'the baremetal ClusterOperator gets a note if it is named after its repository',
    async () => {
      const inputs = caseFolder('cluster-operators/manifests/cluster-baremetal-operator').map((input) => ({
        ...input,
        text: input.text.replace('\n  name: baremetal\n', '\n  name: cluster-baremetal-operator\n'),
      }));
      const { findings } = await check(inputs);
      expect(findings.filter(({ rule }) => rule.startsWith('naming/'))).toMatchObject([
        { rule: 'naming/affix', severity: 'note' },
      ]);
    },
  );

  it('a ClusterVersion table names the command that was meant', async () => {
    const { findings } = await check(pasted('cluster-operators/pastes/14-clusterversion-only.txt'));
    expect(findings.find(({ rule }) => rule === 'available/no-operators').remedy).toContain('`oc get co`');
  });
});
