import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { diagnose, row, table } from '../../tests/support/operators/diagnose.ts';
import { operatorTable, stoppedUpdate } from '../../tests/support/operators/update.ts';

const [OLD, NEW] = ['4.14.10', '4.15.3'];
const SETTLED = [{ state: 'Completed', version: NEW }];
const UPDATING = [
  { state: 'Partial', version: NEW },
  { state: 'Completed', version: OLD },
];

function clusterVersion({ history = SETTLED, spec = {}, status = {}, ...conditions }) {
  const listed = Object.entries(conditions).map(([type, [state, reason, message]]) => ({
    type,
    status: state,
    reason,
    message,
  }));
  return dump({
    ...{ apiVersion: 'config.openshift.io/v1', kind: 'ClusterVersion', metadata: { name: 'version' }, spec },
    status: { conditions: listed, desired: { version: history[0].version }, history, ...status },
  });
}

const working = (words) => ['True', '', `Working towards ${NEW}: 700 of 859 done (81% complete), ${words}`];
const stoppedAt = (culprit, way, bystander) => operatorTable(stoppedUpdate({ culprit, way, bystander }));
const IN_PROGRESS = 'An update is already in progress and the details are in the Progressing condition.';
const UNNAMED = 'RiskNameNotCompatibleWithReasonProperty';

describe('what ClusterVersion says comes first', () => {
  it('though the table points to the next run level', async () => {
    const cluster = clusterVersion({ history: UPDATING, Progressing: working('waiting on kube-apiserver') });
    const { waitingFor, lookFirst, queued } = await diagnose(cluster, stoppedAt('kube-scheduler', 'never started'));
    expect(waitingFor).toEqual(['kube-apiserver']);
    expect(lookFirst[0].advice).toContain('`status.versions`');
    expect(queued).toContain('kube-scheduler');
  });

  it('though the table shows that operator healthy, and another not', async () => {
    const line = row(`${OLD} True True 1h Unable to apply ${NEW}: the cluster operator etcd is not available`);
    const { waitingFor, caveats, later } = await diagnose(line, stoppedAt('dns', 'degraded after'));
    expect(waitingFor).toEqual(['etcd']);
    expect(caveats[0]).toContain('whose own status looks fine');
    expect(later).toEqual([expect.stringContaining('`dns` is degraded')]);
  });

  it('and the table adds the wait that Failing leaves out beside another error', async () => {
    const cluster = clusterVersion({
      history: UPDATING,
      Failing: ['True', 'ClusterOperatorDegraded', 'Cluster operator dns is degraded'],
      Progressing: ['True', 'MultipleErrors', `Unable to apply ${NEW}: an unknown error has occurred: MultipleErrors`],
    });
    const operators = table({
      dns: { Degraded: 'True' },
      network: { version: OLD },
      'machine-config': { version: OLD },
    });
    expect(await diagnose(cluster, operators)).toMatchObject({
      waitingFor: ['dns', 'network'],
      queued: ['machine-config'],
    });
  });

  it('so twelve minutes of its 40 are not called stuck', async () => {
    const line = row(`${OLD} True True 12m ${working('waiting up to 40 minutes on etcd')[2]}`);
    expect(await diagnose(line, stoppedAt('etcd', 'degraded after'))).toMatchObject({
      pace: null,
      waitingFor: ['etcd'],
    });
  });
});

describe('no error of its own is dropped', () => {
  const REFUSED =
    'Could not update role "openshift-console/reader" (9 of 859): the server has forbidden updates to this resource';
  const failing = (...items) => [
    'True',
    'MultipleErrors',
    `Multiple errors are preventing progress:\n* ${items.join('\n* ')}`,
  ];

  it('from a list that also names an operator', async () => {
    const Failing = failing('Cluster operator storage is degraded', REFUSED, 'Something new went wrong');
    const { waitingFor, lookFirst, found } = await diagnose(clusterVersion({ history: UPDATING, Failing }));
    expect(waitingFor).toEqual(['storage']);
    expect(lookFirst.map(({ name, message }) => [name, message])).toEqual([
      ['console', REFUSED],
      [null, 'Something new went wrong'],
      ['storage', null],
    ]);
    expect(found.sort()).toEqual(['error degraded', 'error update-failing', 'error update-failing']);
  });

  it('beside a refusal', async () => {
    const cluster = clusterVersion({
      spec: { desiredUpdate: { version: '4.16.1' } },
      ReleaseAccepted: [
        'False',
        'RetrievePayload',
        'Retrieving payload failed version="4.16.1" image="x" failure=timeout',
      ],
      Failing: ['True', 'UpdatePayloadResourceForbidden', REFUSED],
    });
    expect(await diagnose(cluster)).toMatchObject({
      phase: 'refused',
      found: ['error update-refused', 'error update-failing'],
    });
  });

  it.each([
    'the workload openshift-dns-operator/dns-operator has not yet successfully rolled out',
    'the workload openshift-dns-operator/dns-operator cannot roll out',
    'deployment openshift-dns-operator/dns-operator has a replica failure FailedCreate: no quota',
  ])('and “%s” leads to the operator that owns it', async (words) => {
    const { waitingFor, queued, lookFirst } = await diagnose(
      row(`${OLD} True True 3h Unable to apply ${NEW}: ${words}`),
      stoppedAt('dns', 'never started'),
    );
    expect([waitingFor, queued]).toEqual([['dns'], ['machine-config']]);
    expect(lookFirst[0].commands[0].command).toBe('oc describe deployment dns-operator -n openshift-dns-operator');
  });

  it.each([
    ['dns has an unknown error: ClusterOperatorUpdating', ['dns'], ['error update-waiting']],
    [
      'console, dns has an unknown error: ClusterOperatorsDegraded',
      ['console', 'dns'],
      ['error degraded', 'error degraded'],
    ],
    ['some cluster operators are not available', [], ['error update-failing']],
  ])('at rest: %s', async (words, waitingFor, found) => {
    const line = row(`${NEW} True False 9d Error while reconciling ${NEW}: ${words}`);
    const diagnosis = await diagnose(line);
    expect(diagnosis).toMatchObject({ phase: 'settled', tone: 'bad', waitingFor });
    expect(diagnosis.found.filter((each) => each.startsWith('error'))).toEqual(found);
  });

  it('when ClusterVersion itself cannot be written', async () => {
    const text =
      'The ClusterVersion "version" is invalid:\n* status.capabilities.enabledCapabilities[3]: Unsupported value: "Build"\n';
    const { headline, lookFirst, found } = await diagnose(text, table());
    expect(headline).toContain('no longer fits its CRD');
    expect(lookFirst[0].message).toContain('Unsupported value: "Build"');
    expect(found).toContain('error update-failing');
  });

  it('and none is made up, at any width of the terminal', async () => {
    const line = `Unable to apply ${NEW}: the cluster operator machine-config is degraded`;
    for (let width = 12; width < line.length; width++) {
      const wrapped = line.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
      expect((await diagnose(wrapped)).found, wrapped).toEqual(['error degraded']);
    }
  });
});

describe('an operator that the cluster skips', () => {
  const DOWN = table({ console: { Available: 'False' } });
  const override = { group: 'config.openshift.io', kind: 'ClusterOperator', name: 'console', unmanaged: true };
  const capabilities = { knownCapabilities: ['Console', 'Storage'], enabledCapabilities: ['Storage'] };

  it.each([
    ['overridden', { spec: { overrides: [override] } }],
    ['disabled', { status: { capabilities } }],
  ])('blocks nothing when it is %s', async (_, parts) => {
    const { waitingFor, found, verdicts } = await diagnose(clusterVersion(parts), DOWN);
    expect([waitingFor, found]).toEqual([[], ['warning not-available']]);
    expect(verdicts.find(({ name }) => name === 'console').blocksUpdate).toBe(false);
  });

  it.each([{ unmanaged: false }, { group: '' }, { kind: 'Deployment' }])(
    'is not one whose override has %j',
    async (change) => {
      const cluster = clusterVersion({ spec: { overrides: [{ ...override, ...change }] } });
      expect((await diagnose(cluster, DOWN)).waitingFor).toEqual(['console']);
    },
  );

  it('is not waited for by an update that has gone past it', async () => {
    const rebooting = { version: OLD, Progressing: 'True' };
    expect(await diagnose(table({ console: { version: OLD } }))).toMatchObject({ phase: 'unknown', waitingFor: [] });
    expect((await diagnose(table({ console: { version: OLD }, 'machine-config': rebooting }))).waitingFor).toEqual([
      'machine-config',
    ]);
  });
});

describe('Upgradeable=False', () => {
  it.each(['UpdateInProgress', 'ClusterVersionUpdating'])('is no finding when it only says %s', async (reason) => {
    const conditions = { Upgradeable: ['False', reason, IN_PROGRESS], Progressing: working('waiting on dns') };
    expect((await diagnose(clusterVersion({ history: UPDATING, ...conditions }))).found).toEqual([
      'note update-waiting',
    ]);
  });

  it('is traced to the operator whose message it repeats', async () => {
    const conditions = ['Available', 'Degraded', 'Upgradeable'].map((type) => ({
      ...{
        type,
        status: type === 'Available' ? 'True' : 'False',
        message: 'Remove it first',
        lastTransitionTime: 'now',
      },
    }));
    const status = { conditions, versions: [{ name: 'operator', version: NEW }] };
    const operator = dump({
      apiVersion: 'config.openshift.io/v1',
      kind: 'ClusterOperator',
      metadata: { name: 'etcd' },
      status,
    });
    const cluster = clusterVersion({ Upgradeable: ['False', UNNAMED, 'Remove it first'] });
    expect((await diagnose(cluster)).headline).toContain('an operator reports `Upgradeable=False`, or a gate');
    expect(await diagnose(cluster, operator)).toMatchObject({
      headline: expect.stringContaining('because `etcd` reports'),
      found: ['warning not-upgradeable'],
    });
  });

  it.each([
    ['4.21.9', 'refuse a patch update too'],
    ['4.22.0', 'A patch update can start'],
    ['5.0.1', 'A patch update can start'],
  ])('for overrides on %s says “%s”', async (version, words) => {
    const Upgradeable = ['False', 'ClusterVersionOverridesSet', 'Please remove overrides.'];
    const { findings } = await diagnose(clusterVersion({ history: [{ state: 'Completed', version }], Upgradeable }));
    expect(findings).toMatchObject([{ message: expect.stringContaining(words) }]);
  });
});

it.each([
  [
    ['Precondition "ClusterVersionRollback" failed because of "LowDesiredVersion": No.'],
    /cannot go to that version from this one\.$/,
  ],
  [['Precondition "ClusterVersionUpgradeable" failed because of "ResourceDeletionInProgress": No.'], /not gone yet\.$/],
  [
    [
      'Precondition "ClusterVersionUpgradeable" failed because of "MultipleReasons": Cluster should not be upgraded between minor or major versions for multiple reasons:',
      IN_PROGRESS,
      'Disabling ownership via cluster version overrides prevents updates.',
    ],
    /because another update is under way, and because `spec.overrides` is set on the ClusterVersion\.$/,
  ],
])('names every cause of a refusal, and no mere warning: %#', async (items, causes) => {
  const warning =
    'Precondition "ClusterVersionRecommendedUpdate" failed because of "NoChannel": Configured channel is unset.';
  const message = `Preconditions failed for payload loaded version="4.16.1" image="x": Multiple precondition checks failed:\n* ${[...items, warning].join('\n* ')}`;
  expect(await diagnose(clusterVersion({ ReleaseAccepted: ['False', 'PreconditionChecks', message] }))).toMatchObject({
    ...{ phase: 'refused', to: '4.16.1', headline: expect.stringMatching(causes) },
  });
});

describe('the kind of change', () => {
  it('stays an install when that ends with a degraded operator', async () => {
    const line = row(`False False 50m Error while reconciling ${NEW}: the cluster operator dns is degraded`);
    expect(await diagnose(line)).toMatchObject({ phase: 'installing', waitingFor: ['dns'] });
  });

  it.each([
    ['4.16.0-rc.1', '4.16.0-0.nightly-2024-08-01-082745', 'update'],
    ['4.20.0-okd-scos.ec.14', '4.20.0-okd-scos.0', 'update'],
    ['4.16.0-rc.2', '4.16.0-rc.1', 'rollback'],
    ['4.16.1', '4.16.0-rc.1', 'rollback'],
  ])('from %s to %s is a %s', async (from, to, kind) => {
    const changes = { 'machine-config': { version: from, Progressing: 'True' } };
    const expected = `The ${kind} from \`${from}\` to \`${to}\``;
    expect((await diagnose(row(`${from} True True 9m Working towards ${to}`))).headline).toContain(expected);
    expect((await diagnose(table(changes, to))).headline).toContain(expected);
  });

  it('is a migration when only the architecture changes', async () => {
    const history = [{ state: 'Partial', version: NEW }, ...SETTLED, UPDATING[1]];
    const { headline, from } = await diagnose(
      clusterVersion({ history, spec: { desiredUpdate: { architecture: 'Multi' } } }),
    );
    expect([headline, from]).toEqual([expect.stringContaining('migration of `4.15.3` to multi-architecture'), NEW]);
  });
});
