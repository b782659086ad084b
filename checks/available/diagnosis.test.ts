import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { diagnose, FINE, row, table } from '../../tests/support/operators/diagnose.ts';
import { clusterVersion, operatorTable, stoppedUpdate, versionTable } from '../../tests/support/operators/update.ts';

const atMachineConfig = stoppedUpdate({ culprit: 'machine-config', way: 'rolling out' });
const DOWN = { version: '', Available: 'False' };

describe('an update that waits for a version', () => {
  it('is not called healthy, and gets the commands', async () => {
    const { tone, pace, lookFirst, summary, found } = await diagnose(operatorTable(atMachineConfig));
    expect([tone, pace, summary.tone, summary.updateFinishes, found]).toEqual([
      'caution',
      null,
      'caution',
      null,
      ['note update-waiting'],
    ]);
    expect(lookFirst).toMatchObject([
      { namespace: 'openshift-machine-config-operator', component: 'Machine Config Operator' },
    ]);
    expect(lookFirst[0].commands.map(({ command }) => command)).toContain('oc get mcp');
  });

  it.each([
    ['50m', '', 'moving', 'note'],
    ['3h10m', '', null, 'note'],
    ['3h10m', ' over 90 minutes which is longer than expected', 'slow', 'warning'],
    ['3d2h', '', 'stuck', 'error'],
  ])('after %s%s is %s', async (age, more, pace, severity) => {
    const status = `4.14.10 True True ${age} Working towards 4.15.3: 700 of 859 done (81% complete), waiting on machine-config${more}`;
    expect(await diagnose(row(status), operatorTable(atMachineConfig))).toMatchObject({
      pace,
      found: [`${severity} update-waiting`],
    });
  });

  it('is timed by the timestamps of objects', async () => {
    const object = clusterVersion(atMachineConfig);
    object.status.conditions[2].lastTransitionTime = '2025-03-05T08:00:00Z';
    expect((await diagnose(dump(object))).headline).toContain('is stuck, at least 24 hours after it began');
  });

  it('is not blamed on a degraded operator that it has not reached', async () => {
    const update = stoppedUpdate({ culprit: 'kube-apiserver', way: 'rolling out', bystander: 'machine-config' });
    const { headline, later, queued, summary } = await diagnose(operatorTable(update));
    expect(headline).not.toContain('machine-config');
    expect(later).toEqual([expect.stringContaining('`machine-config` is degraded')]);
    expect([queued[0], queued.at(-1), summary.stopsAt]).toEqual(['kube-controller-manager', 'network', []]);
  });

  it('takes the target of a rollback from ClusterVersion, and asks for that to confirm one', async () => {
    const update = stoppedUpdate({ culprit: 'dns', way: 'rolling out', isRollback: true });
    expect((await diagnose(versionTable(update), operatorTable(update))).headline).toContain(
      'rollback from `4.15.3` to `4.14.10`',
    );
    expect((await diagnose(operatorTable(update))).caveats[0]).toContain('If this is a rollback');
  });
});

describe('“no operator would stop it”', () => {
  it.each([
    [
      'a wait that ClusterVersion names',
      [row('4.15.2 True True 1h Working towards 4.15.3: 81% complete, waiting on dns'), table()],
    ],
    [
      'an error of ClusterVersion’s',
      [row('4.15.2 True True 1h Unable to apply 4.15.3: the update could not be applied'), table()],
    ],
    ['an operator without a version', [table({ dns: { version: '' } })]],
  ])('is not said beside %s', async (_, texts) => {
    const { tone, summary } = await diagnose(...texts);
    expect([tone, summary.answers[2].tone]).not.toContain('good');
    expect(summary.updateFinishes).not.toBe(true);
  });
});

it.each([
  ['with versions of its own', 'v2.1.0', true],
  ['with the release’s version', '4.15.3', null],
])('an unfamiliar operator %s is not said to stop an update', async (_, version, updateFinishes) => {
  const { tone, waitingFor, summary, found } = await diagnose(
    table({ 'acme-backup': { version, Available: 'False' } }),
  );
  expect([tone, waitingFor, summary.updateFinishes, found]).toEqual([
    'caution',
    [],
    updateFinishes,
    ['warning not-available'],
  ]);
});

it('sends the reader to the nodes when an update that was restarting them falls back', async () => {
  const rebooting = { version: '4.14.10', Progressing: 'True' };
  const pools = 'master rendered-master-1a False True True 3 1 1 1 9d\n';
  const { waitingFor, lookFirst } = await diagnose(
    table({ etcd: { Degraded: 'True' }, 'machine-config': rebooting }),
    pools,
  );
  expect(waitingFor).toEqual(['etcd']);
  expect(lookFirst.map(({ name, title }) => name ?? title)).toEqual([
    'machine-config',
    'etcd',
    'The node pool `master` is degraded, with 1 of 3 nodes updated.',
  ]);
});

describe('an install', () => {
  it.each([
    ['4.11.9', true],
    ['4.12.0', false],
  ])('of %s with a degraded operator finishes: %s', async (version, finishes) => {
    expect((await diagnose(table({ dns: { Degraded: 'True' } }, version))).summary.installFinishes).toBe(finishes);
  });

  it('is traced past the operators that need another', async () => {
    const { phase, lookFirst, waiting } = await diagnose(table({ authentication: DOWN, console: DOWN, ingress: DOWN }));
    expect([phase, lookFirst.map(({ name }) => name)]).toEqual(['installing', ['ingress']]);
    expect(waiting).toEqual(['Probably only waiting for `ingress` to work: `authentication` and `console`.']);
  });

  it('is recognised by operators without a version, though one of them is available', async () => {
    expect((await diagnose(table({ console: DOWN, storage: { version: '' } }))).phase).toBe('installing');
  });

  it('does not blame the autoscaler for the machine API that it lacks', async () => {
    const { lookFirst } = await diagnose(table({ 'cluster-autoscaler': DOWN, 'machine-api': DOWN }));
    expect(lookFirst.map(({ name }) => name)).toEqual(['machine-api']);
  });

  const EARLY = 'DEBUG Still waiting for the cluster to initialize: Cluster operators dns, storage are not available\n';

  it('is judged by the last report in its log', async () => {
    const log = `${EARLY}FATAL failed to initialize the cluster: Cluster operator storage is not available\n`;
    expect(await diagnose(log)).toMatchObject({
      phase: 'installing',
      pace: 'stuck',
      waitingFor: ['storage'],
      found: ['error not-available'],
    });
    expect(await diagnose(`${EARLY}INFO Install complete!\n`)).toMatchObject({
      phase: 'settled',
      waitingFor: [],
      found: [],
    });
  });

  it('that failed in bootstrap is not blamed on an operator', async () => {
    const log =
      'ERROR Cluster operator ingress Available is False with NoPods: none\nERROR Bootstrap failed to complete: timed out\n';
    expect((await diagnose(log)).headline).toBe('The install is stuck. Bootstrap did not finish.');
  });
});

describe('an update that does not start', () => {
  const refused = (reason, message) =>
    `Cluster version is 4.15.3\n\nReleaseAccepted=False\n\n  Reason: ${reason}\n  Message: ${message}\n`;
  const precondition = (reason) =>
    `Preconditions failed for payload loaded version="4.16.2" image="x": Precondition "ClusterVersionUpgradeable" failed because of "${reason}": No.`;

  it.each([
    [refused('PreconditionChecks', precondition('ClusterVersionOverridesSet')), '`spec.overrides`'],
    [refused('PreconditionChecks', precondition('AdminAckRequired')), 'acknowledge'],
    [
      refused(
        'RetrievePayload',
        'Retrieving payload failed version="4.16.2" image="x" failure=The update cannot be verified',
      ),
      'signature',
    ],
    [
      refused('RetrievePayload', 'Retrieving payload failed version="4.16.2" image="x" failure=deadline exceeded'),
      'downloaded',
    ],
    [row('4.15.3 True True 9m Unable to apply 4.16.2: it may not be safe to apply this update'), 'checks'],
  ])('is refused, with its cause: %#', async (text, cause) => {
    expect(await diagnose(text, table())).toMatchObject({
      ...{ phase: 'refused', from: '4.15.3', to: '4.16.2', headline: expect.stringContaining(cause) },
      found: ['error update-refused'],
    });
  });

  it('does not hide an earlier one that still hangs', async () => {
    const text = `It hangs at (60% complete), waiting on storage\n\n${precondition('AdminAckRequired')}\n`;
    const { waitingFor, lookFirst } = await diagnose(text);
    expect(waitingFor).toEqual(['storage']);
    expect(lookFirst.at(-1).title).toContain('refused');
  });

  it('is only foreseen if none was asked for', async () => {
    const text =
      'Cluster version is 4.15.3\n\nUpgradeable=False\n\n  Reason: AdminAckRequired\n  Message: APIs are removed.\n';
    expect(await diagnose(text)).toMatchObject({
      phase: 'settled',
      tone: 'caution',
      found: ['warning not-upgradeable'],
    });
  });
});

it('does not take the message of machine-config for ClusterVersion’s', async () => {
  const degraded = { Degraded: 'True', message: 'Unable to apply 4.15.3: error during syncRequiredMachineConfigPools' };
  expect(await diagnose(table({ 'machine-config': degraded }))).toMatchObject({
    phase: 'unknown',
    waitingFor: ['machine-config'],
  });
});

it.each([
  ['its message', 'Unable to apply 4.15.3: timed out during syncRequiredMachineConfigPools', '`machine-config`'],
  [
    'a pool',
    'Working towards 4.15.3\n\nmaster rendered-master-1a False True True 3 0 0 2 9d',
    'pool `master` is degraded',
  ],
])('finds trouble with the nodes in %s alone', async (_, text, words) => {
  expect(await diagnose(text)).toMatchObject({ tone: 'bad', headline: expect.stringContaining(words) });
});

it.each([
  ['All healthy and stable', 'good'],
  ['clusteroperator/console is missing', 'unknown'],
  ['clusteroperator/etcd is missing', 'bad'],
])('reads “%s” in the summary of must-gather as %s', async (line, tone) => {
  expect((await diagnose(`ClusterVersion: Stable at "4.15.3"\nClusterOperators:\n\t${line}\n`)).tone).toBe(tone);
});

it('takes the Failing condition over the vaguer line that follows it', async () => {
  const failing =
    'Failing=True:\n\n  Reason: ClusterOperatorNotAvailable\n  Message: Cluster operator dns is not available\n\n';
  const vague =
    'info: An upgrade is in progress. Unable to apply 4.5.3: the cluster operator dns has not yet successfully rolled out\n';
  expect(await diagnose(failing + vague)).toMatchObject({ pace: 'stuck', found: ['error not-available'] });
});

it.each([
  ['a list', ['dns', 'etcd']],
  ['`-w`', ['dns', 'etcd', 'dns']],
])('finds no fault and no update in %s of healthy operators, wherever it breaks off', async (_, names) => {
  const text = operatorTable({
    operators: ['console', ...names].map((name) => ({ ...FINE, name, version: '4.15.12' })),
  });
  for (let end = text.lastIndexOf(names.at(-1)); end < text.length; end++) {
    const cut = text.slice(0, end).trimEnd();
    expect(await diagnose(cut), cut).toMatchObject({ phase: 'unknown', waitingFor: [], found: [] });
  }
});

it('says that a long list is not the whole cluster, if it lacks an operator that every cluster has', async () => {
  const isPartial = async (text) => (await diagnose(text)).caveats.join().includes('only for the operators shown');
  expect(await isPartial(table().replace(/^machine-config.*/ms, ''))).toBe(true);
  expect(await isPartial(table().replace(/^(?:console|insights|storage) .*\n/gm, ''))).toBe(false);
});

it('keeps two listings apart', async () => {
  const { diagnoses } = await diagnose(table(), table({ dns: { Degraded: 'True' } }));
  expect(diagnoses.map(({ tone }) => tone)).toEqual(['good', 'bad']);
});
