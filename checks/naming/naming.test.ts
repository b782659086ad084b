import { describe, expect, it } from 'vitest';
import { check } from '../index.ts';

const annotations = { 'include.release.openshift.io/self-managed-high-availability': 'true' };

const operator = (name, metadata = { annotations }) =>
  JSON.stringify({
    apiVersion: 'config.openshift.io/v1',
    kind: 'ClusterOperator',
    metadata: { name, ...metadata },
    status: { versions: [{ name: 'operator', version: '0.0.1-snapshot' }] },
  });

const deployment = (name, more = {}) =>
  JSON.stringify({
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, annotations: { ...annotations, ...more } },
  });

async function findingsFor(files) {
  const { findings } = await check(Object.entries(files).map(([name, text]) => ({ name, text })));
  return findings.filter(({ rule }) => rule.startsWith('naming/')).map(({ rule, severity }) => `${severity} ${rule}`);
}

describe('a name in pasted text', () => {
  it.each([
    ['cluster-baremetal-operator', [['baremetal', true]]],
    ['https://github.com/openshift/cluster-capi-operator', [['cluster-api', true]]],
    ['cluster-widget-operator', [['widget', false]]],
    ['clusteroperator.config.openshift.io/dns condition met', [['dns', true]]],
    [
      '$ oc get co | cut -d" " -f1\nNAME\ndns\nwidget',
      [
        ['dns', true],
        ['widget', false],
      ],
    ],
  ])('%j', async (text, names) => {
    const { verdicts, findings } = await check([{ name: 'pasted', text }]);
    expect(verdicts.map(({ name, known }) => [name, known])).toEqual(names);
    expect(findings).toEqual([]);
  });
});

it('gives no tick to the names in a message about a failed install', async () => {
  const text =
    'Working towards 4.5.35: 86% complete, waiting on authentication, console, image-registry, ingress, monitoring';
  expect((await check([{ name: 'pasted', text }])).verdicts.map(({ type }) => type)).toEqual(['diagnosis']);
});

describe('a folder of release manifests', () => {
  const LATE = 'error naming/sorts-before-deployment';

  it.each(['config-operator', 'cluster-autoscaler', 'cluster-api'])('may keep the name %s', async (name) => {
    expect(await findingsFor({ 'a.yaml': operator(name) })).toEqual([]);
  });

  it.each([
    ['10_co.yaml', '9_deployment.yaml', [LATE]],
    ['0000_30_widget_08_co.yaml', '01_deployment.yaml', [LATE]],
    ['01_co.yaml', '0000_30_widget_07_deployment.yaml', []],
    ['0000_50_widget_08_co.yaml', '07_deployment.yaml', []],
    ['a/01_co.yaml', 'b/07_deployment.yaml', []],
  ])('with %s and %s', async (first, second, expected) => {
    expect(await findingsFor({ [first]: operator('widget'), [second]: deployment('widget-operator') })).toEqual(
      expected,
    );
  });

  it('may delete an old Deployment after the ClusterOperator', async () => {
    const marker = deployment('widget-operator', { 'release.openshift.io/delete': 'true' });
    expect(await findingsFor({ '1.yaml': operator('widget'), '2.yaml': marker })).toEqual([]);
  });

  it('needs a profile on only one copy of a name', async () => {
    expect(await findingsFor({ '1.yaml': operator('widget'), '2.yaml': operator('widget', {}) })).toEqual([]);
  });

  it('gets one finding for a name that is invalid and has an affix', async () => {
    expect(await findingsFor({ '1.yaml': operator('cluster-Widget') })).toEqual(['error naming/invalid-name']);
  });
});

describe('a built-in operator’s name', () => {
  it.each([
    ['storage', 'widget-operator', ['warning naming/borrowed-name']],
    ['storage', 'console-operator', ['warning naming/borrowed-name']],
    ['storage', 'cluster-storage-operator', []],
    ['cluster-api', 'cluster-capi-operator', []],
    ['kube-scheduler', 'kube-scheduler-operator', []],
  ])('%s beside the Deployment %s', async (name, beside, expected) => {
    expect(await findingsFor({ '1.yaml': deployment(beside), '2.yaml': operator(name) })).toEqual(expected);
  });

  it.each([
    ['0000_50_cluster-widget-operator_08.yaml', 'caution'],
    ['0000_50_cluster-storage-operator_08.yaml', 'good'],
    ['08.yaml', 'good'],
  ])('alone in %s is %s', async (name, tone) => {
    const { verdicts } = await check([{ name, text: operator('storage') }]);
    expect(verdicts.find(({ type }) => type === 'name').tone).toBe(tone);
  });
});
