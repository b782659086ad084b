import { describe, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { caseRows, caseText } from '../support/cases.ts';
import { diagnose } from '../support/operators/diagnose.ts';

const runs = caseRows('cvo/cvo.jsonl');
const isError = (found) => found.startsWith('error');

function phaseOf({ mode, outcome }) {
  if (outcome.accepted === false) return 'refused';
  if (outcome.completed) return 'settled';
  return mode === 'install' ? 'installing' : 'updating';
}

const isFailing = ({ outcome }) => outcome.failing === 'True' || outcome.accepted === false;

/** What must hold of a run for each finding to be true of it. A rule that is not listed may not speak. */
function supportFor({ outcome, operators, clusterVersion }, { rule, severity, message }) {
  const name = /`([a-z-]+)`/.exec(message)?.[1];
  const shown = JSON.stringify(operators[name] ?? '');
  const isAwaited = outcome.waitingOn.includes(name);
  // An operator's fault is an error only if the update stops there, or has yet to come to it.
  const stops = severity !== 'error' || isAwaited || !outcome.completed;
  return {
    'available/not-available': stops && !/"Available":"True"/.test(shown),
    'available/degraded': stops && !/"Degraded":"False"/.test(shown),
    'available/no-operator-version': severity !== 'error' || isAwaited,
    'available/update-waiting': isAwaited && (severity === 'note' || outcome.failing !== 'False'),
    'available/update-refused': outcome.accepted === false,
    'available/update-failing': outcome.failing === 'True' && outcome.waitingOn.length === 0,
    'available/not-upgradeable': /reason: (?:RiskName|ClusterVersionOverrides|MultipleReasons)/.test(clusterVersion),
    'version-detection/clusterversion-ambiguous': !outcome.completed && outcome.accepted !== false,
  }[rule];
}

const falseFindings = (run, { findings }) => findings.filter((finding) => !supportFor(run, finding));

describe.each(runs)('$id', (run) => {
  const { table, clusterVersion, clusterVersionTable, outcome } = run;

  it.each([
    ['as two inputs', [table, clusterVersion]],
    ['in one paste', [`$ oc get co\n${table}$ oc get clusterversion version -o yaml\n${clusterVersion}`]],
  ])('agrees with both texts %s', async (_, texts) => {
    const diagnosis = await diagnose(...texts);
    expect([diagnosis.phase, diagnosis.waitingFor.toSorted()]).toEqual([phaseOf(run), outcome.waitingOn]);
    if (isFailing(run)) expect(diagnosis.found.some(isError)).toBe(true);
    if (diagnosis.pace === 'stuck') expect(outcome.failing).toBe('True');
    expect(falseFindings(run, diagnosis)).toEqual([]);
  });

  it('agrees or cannot tell with the table alone', async () => {
    const diagnosis = await diagnose(table);
    expect([phaseOf(run), 'unknown']).toContain(diagnosis.phase);
    expect([outcome.waitingOn, []]).toContainEqual(diagnosis.waitingFor.toSorted());
    expect(falseFindings(run, diagnosis)).toEqual([]);
  });

  it('agrees with ClusterVersion alone, as far as that names the operators', async () => {
    const diagnosis = await diagnose(clusterVersion);
    const named = outcome.waitingOn.filter((name) => new RegExp(`\\s${name}[\\s,']`).test(clusterVersion));
    expect([diagnosis.phase, diagnosis.waitingFor.toSorted()]).toEqual([phaseOf(run), named]);
    if (isFailing(run)) expect(diagnosis.found.some(isError)).toBe(true);
    expect(falseFindings(run, diagnosis)).toEqual([]);
  });

  it('agrees with the two tables, which hide only a refusal', async () => {
    const { phase, waitingFor, caveats, found } = await diagnose(`${clusterVersionTable}\n${table}`);
    if (outcome.accepted === false) expect(caveats.join()).toContain('refused, this table does not show it');
    else expect([phaseOf(run), 'unknown']).toContain(phase);
    expect([outcome.waitingOn, []]).toContainEqual(waitingFor.toSorted());
    if (outcome.failing === 'True') expect(found.some(isError)).toBe(true);
  });
});

describe.each(runs.filter(({ objects }) => objects))('the objects of $id', ({ mode, objects, outcome }) => {
  it.each(objects.map((object) => [object.current.metadata.name, object]))(
    '%s ends as recorded',
    async (_, { previous, current, live }) => {
      const inputs = [
        ...(previous ? [{ name: 'old.json', text: JSON.stringify(previous), role: 'previous' }] : []),
        { name: 'new.json', text: JSON.stringify(current) },
      ];
      const { refused, result, freshInstall } = (await check(inputs, { applier: 'cvo' })).verdicts.find(
        ({ type }) => type === 'upgrade',
      );
      expect(refused).toBe(outcome.failing === 'True');
      if (refused) return;
      // The one install has only manifests for deletion. It writes none, and leaves an object that exists as it is.
      if (mode === 'install') return expect(freshInstall).toBeNull();
      expect(result && [result.labels ?? {}, result.annotations ?? {}]).toEqual(
        live && [live.labels ?? {}, live.annotations ?? {}],
      );
    },
  );
});

describe('the pastes that once went wrong', () => {
  const fault = (path) => diagnose(caseText(`faults/${path}`));
  const commandsOf = ({ commands }) => commands.map(({ command }) => command);

  it('workload-not-rolled-out leads to the Deployment of machine-config', async () => {
    const { lookFirst, queued } = await fault('workload-not-rolled-out/paste.txt');
    expect([lookFirst[0].name, queued]).toEqual(['machine-config', []]);
    expect(commandsOf(lookFirst[0])).toContain('oc get pods -n openshift-machine-config-operator');
  });

  it('multiple-errors blames the two manifests', async () => {
    const { lookFirst, waitingFor } = await fault('multiple-errors/paste.txt');
    expect(lookFirst.map(({ title }) => /prometheusrule `(\S+)\//.exec(title)[1])).toEqual([
      'openshift-insights',
      'openshift-console-operator',
    ]);
    expect(waitingFor).toEqual([]);
  });

  it('wrong-operand-namespace names the main namespace', async () => {
    const { lookFirst } = await fault('wrong-operand-namespace/paste.txt');
    expect(commandsOf(lookFirst[0])).toContain('oc get pods -n openshift-monitoring');
  });

  it('filtered-table shows an update', async () => {
    expect(await fault('filtered-table/paste.txt')).toMatchObject({ to: '4.16.8', waitingFor: ['machine-config'] });
  });

  it('queued-and-first does not queue its first lead', async () => {
    const { lookFirst, queued } = await fault('queued-and-first/status.txt');
    expect([lookFirst[0].name, queued]).toEqual(['machine-config', []]);
  });

  it('recommend-output explains AdminAckRequired', async () => {
    const { findings } = await fault('recommend-output/out.txt');
    expect(findings).toMatchObject([
      { rule: 'available/not-recommended', remedy: expect.stringContaining('admin-acks') },
    ]);
  });

  it('multi-arch is a migration', async () => {
    expect((await fault('multi-arch/cv.yaml')).headline).toContain('migration');
  });

  it.each(['message.txt', 'message-and-table.txt'])('%s of clusterversion-status-refused is an error', async (name) => {
    const { headline, found } = await diagnose(caseText(`reports/clusterversion-status-refused/${name}`));
    expect(headline).toContain('no longer fits its CRD');
    expect(found).toContain('error update-failing');
  });
});
