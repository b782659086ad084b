import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bundleOf } from '../../tests/support/bundles.ts';
import { file } from '../../tests/support/catalogs.ts';

import { check } from '../index.ts';

const SETTINGS = { numRuns: Number(process.env.FUZZ_RUNS ?? 400), seed: Number(process.env.FUZZ_SEED ?? 1) };

const often = (usual, ...others) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(usual) }, { weight: 2, arbitrary: fc.constantFrom(...others) });
const modes = (...supported) => supported.map((type) => ({ type, supported: true }));
const object = (apiVersion, kind, rest = {}) => ({ apiVersion, kind, metadata: { name: 'widget' }, ...rest });
const api = (group, version, kind) => [{ group, version, kind }];

const SHIPPED = [
  object('route.openshift.io/v1', 'Route'),
  object('policy/v1beta1', 'PodDisruptionBudget'),
  object('policy/v1', 'PodDisruptionBudget'),
  object('console.openshift.io/v1', 'ConsolePlugin'),
  object('console.openshift.io/v1alpha1', 'ConsolePlugin'),
  object('console.openshift.io/v1', 'ConsoleLink'),
  object('networking.k8s.io/v1', 'NetworkPolicy'),
  object('apiextensions.k8s.io/v1', 'CustomResourceDefinition'),
  object('v1', 'ConfigMap'),
];

const bundles = fc.record({
  minKubeVersion: often('1.25.0', undefined, '1.19.0', '1.29.3', '1.33.0', '1.99.0', '4.16.0', '1.27', 'v1.27.0'),
  installModes: often(
    modes('AllNamespaces'),
    undefined,
    [],
    modes('OwnNamespace'),
    modes('OwnNamespace', 'AllNamespaces'),
  ),
  nativeAPIs: often(
    undefined,
    api('batch', 'v1beta1', 'CronJob'),
    api('apps', 'v1', 'deployments'),
    api('apps', 'v2', 'Deployment'),
    api('route.openshift.io', 'v1', 'Route'),
  ),
  shipped: fc.subarray(SHIPPED, { maxLength: 2 }),
  label: often(undefined, 'v4.12', 'v4.14-v4.17', '=v4.8', 'v4.20', '>=4.12'),
  max: often(undefined, '4.18', 'v4.18', '4.18.3'),
  targets: often(undefined, [], ['own'], ['a', 'b']),
  release: often(undefined, '4.8', '4.12', '4.16', '4.19', '4.21'),
});

function inputsOf({ shipped, label, max, targets, release: _, ...limits }) {
  const deployments = [{ name: 'widget', spec: {} }];
  const annotations = { 'olm.properties': max && JSON.stringify([{ type: 'olm.maxOpenShiftVersion', value: max }]) };
  const csv = object('operators.coreos.com/v1alpha1', 'ClusterServiceVersion', {
    metadata: { name: 'widget.v1.0.0', annotations },
    spec: { ...limits, install: { spec: { deployments } } },
  });
  const group = object('operators.coreos.com/v1', 'OperatorGroup', {
    metadata: { name: 'group', namespace: 'own' },
    spec: { targetNamespaces: targets },
  });
  return [
    ...[csv, ...shipped].map((each, at) => file(`bundle/manifests/${at}.yaml`, each)),
    file('bundle/metadata/annotations.yaml', { annotations: { 'com.redhat.openshift.versions': label } }),
    ...(targets ? [file('group.yaml', group, { discovered: false })] : []),
  ];
}

/** The errors that say that an install fails. The others are about the label and about cluster updates. */
const STOPS_EVERY_INSTALL =
  /min-kube-(?:invalid|unreachable)|native-api-unknown|no-installable-release|unsupported-kind/;

it('never lets the headline, the strip and the findings contradict each other', async () => {
  const tones = new Set();
  const property = fc.asyncProperty(bundles, async (bundle) => {
    const report = await check(inputsOf(bundle), { release: bundle.release });
    const { headline, tone, evidence, releases, lowest, highest, onCluster } = bundleOf(report);
    const errors = report.findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule);
    const installing = releases.filter(({ installs }) => installs).map(({ release }) => release);
    const general = [headline, ...evidence].find((line) => / installs (?:in the mode .* )?on /.test(line));
    tones.add(tone);

    expect([lowest, highest]).toEqual([installing[0] ?? null, installing.at(-1) ?? null]);
    expect(general.includes('installs on no release')).toBe(installing.length === 0);
    if (lowest) expect(general).toContain(`on OpenShift ${lowest}`);
    if (general.includes('and later')) expect(releases.at(-1).installs).toBe(true);
    if (errors.some((rule) => STOPS_EVERY_INSTALL.test(rule))) expect(installing).toEqual([]);
    if (tone === 'bad') expect(errors).not.toEqual([]);
    if (tone === 'good') expect([errors, installing.length > 0]).toEqual([[], true]);
    if (!onCluster) return;
    const chosen = releases.find(({ release }) => release === bundle.release);
    expect(onCluster.answer === 'no').toBe(!chosen.installs);
    if (!chosen.installs) expect([tone, headline]).toEqual(['bad', expect.stringContaining('will not install')]);
    if (chosen.labelAdmits === false || chosen.dependsOnPatch) expect(tone).not.toBe('good');
  });
  await fc.assert(property, SETTINGS);
  expect([...tones].sort()).toEqual(['bad', 'caution', 'good', 'unknown']);
});
