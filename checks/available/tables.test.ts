import { describe, expect, it } from 'vitest';
import { diagnose, table } from '../../tests/support/operators/diagnose.ts';
import { operatorTable, stoppedUpdate } from '../../tests/support/operators/update.ts';

describe('the operators’ table alone', () => {
  it('only suspects a run level in which nothing has begun', async () => {
    const text = operatorTable(stoppedUpdate({ culprit: 'dns', way: 'never started' })).replace(
      /^(network +)4.15.3 /m,
      '$14.14.10',
    );
    const { waitingFor, lookFirst, headline, tone } = await diagnose(text);
    expect([waitingFor, lookFirst.map(({ name }) => name), tone]).toEqual([[], ['dns', 'network'], 'caution']);
    expect(headline).toContain('Cannot tell');
  });

  it('takes a version that has gone for a sign that the update has come', async () => {
    const text = operatorTable(stoppedUpdate({ culprit: 'baremetal', way: 'without a version' }));
    expect((await diagnose(text)).waitingFor).toEqual(['baremetal']);
  });

  it('lists every failing operator of a cluster at rest, and the first at which an update would stop', async () => {
    const { waitingFor, summary } = await diagnose(
      table({ etcd: { Degraded: 'True' }, console: { Available: 'False' } }),
    );
    expect([waitingFor.sort(), summary.stopsAt]).toEqual([['console', 'etcd'], ['etcd']]);
  });

  it.each([
    ['Working towards 4.16.8', 'updating', ['machine-config']],
    ['Working towards 4.15.20', undefined, undefined],
  ])('shows an update in one row that says “%s”, if that is another version', async (message, phase, waitingFor) => {
    const diagnosis = await diagnose(`machine-config 4.15.20 True True False 9h ${message}\n`);
    expect([diagnosis.phase, diagnosis.waitingFor]).toEqual([phase, waitingFor]);
  });

  it('says that a second table replaces the first', async () => {
    const { caveats, verdicts } = await diagnose(`${table({ dns: { Degraded: 'True' } })}\n${table()}`);
    expect(caveats[0]).toContain('shows `dns` more than once');
    expect(verdicts.find(({ name }) => name === 'dns').evidence.join()).toMatch(
      /replaces what line 12 .*`Degraded=True`/,
    );
  });

  it.each([
    ['monitoring', 'Rollout failed', 'openshift-monitoring'],
    ['monitoring', 'waiting for openshift-user-workload-monitoring/thanos-ruler', 'openshift-user-workload-monitoring'],
    ['network', 'DaemonSet "/openshift-multus/multus" is not available', 'openshift-multus'],
    ['authentication', 'no pods in apiserver.openshift-oauth-apiserver', 'openshift-oauth-apiserver'],
    ['console', 'no route to console-openshift-console.apps.example.com or openshift-docs', 'openshift-console'],
  ])('sends the reader of %s, which says “%s”, to %s', async (name, message, namespace) => {
    const { lookFirst } = await diagnose(table({ [name]: { Degraded: 'True', message } }));
    expect(lookFirst[0].commands.map(({ command }) => command)).toContain(`oc get pods -n ${namespace}`);
  });
});

describe('a paused pool', () => {
  const pool = (name) =>
    `apiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfigPool\nmetadata: {name: ${name}}\nspec: {paused: true}\nstatus:\n  conditions: [{type: Updated, status: "True"}]\n`;

  it('is named though its nodes are up to date', async () => {
    expect(await diagnose(table(), pool('worker'))).toMatchObject({
      headline: 'The node pool `worker` is paused.',
      found: ['warning node-pool'],
    });
  });

  it('is a place to look only if it is the control plane’s', async () => {
    const waiting = operatorTable(stoppedUpdate({ culprit: 'machine-config', way: 'rolling out' }));
    const titles = async (name) => (await diagnose(waiting, pool(name))).lookFirst.map(({ title }) => title);
    expect(await titles('master')).toContain('The node pool `master` is paused.');
    expect(await titles('worker')).toHaveLength(1);
  });
});
