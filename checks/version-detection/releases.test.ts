import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { bundleOf, csv, findingsOf, rulesOf } from '../../tests/support/bundles.ts';
import { applyFixes, check } from '../index.ts';
import { readInputs } from '../input/read.ts';
import { NEWEST_RELEASE } from '../platform/releases/releases.ts';
import { versionDetection } from './index.ts';

const shipped = (apiVersion, kind) => ({
  name: 'manifests/object.yaml',
  text: dump({ apiVersion, kind, metadata: { name: 'a' } }),
});
const rangeOf = ({ lowest, highest }) => [lowest, highest];
const paste = (text) => ({ name: 'pasted', text });

describe('an API that only some releases of OpenShift serve', () => {
  it.each([
    ['console.openshift.io/v1', 'ConsolePlugin', ['4.20', NEWEST_RELEASE.openshift]],
    ['console.openshift.io/v1alpha1', 'ConsolePlugin', [null, null]],
    ['console.openshift.io/v1', 'ConsoleQuickStart', ['4.10', NEWEST_RELEASE.openshift]],
    ['networking.k8s.io/v1', 'NetworkPolicy', ['4.12', NEWEST_RELEASE.openshift]],
  ])('limits a bundle that ships %s %s', async (apiVersion, kind, range) => {
    expect(rangeOf(bundleOf(await check([csv(), shipped(apiVersion, kind)])))).toEqual(range);
  });

  it('limits a bundle that needs a beta which OpenShift turns on', async () => {
    const nativeAPIs = [
      { group: 'admissionregistration.k8s.io', version: 'v1beta1', kind: 'ValidatingAdmissionPolicy' },
    ];
    const on = async (text) => bundleOf(await check([csv({ nativeAPIs }), paste(text)]));
    expect(rangeOf(await on('Server Version: 4.18.1'))).toEqual(['4.17', '4.19']);
    const answers = ['4.18.1', '4.20.1', 'v1.31.1'].map(
      async (version) => (await on(`Server Version: ${version}`)).onCluster.answer,
    );
    expect(await Promise.all(answers)).toEqual(['yes', 'no', 'unknown']);
  });

  it('is ruled out by a version, and never proved by one', async () => {
    const on = async (release) =>
      bundleOf(await check([csv(), shipped('console.openshift.io/v1', 'ConsolePlugin')], { release })).onCluster.answer;
    expect([await on('4.6'), await on('4.20')]).toEqual(['no', 'unknown']);
  });
});

it('answers for the chosen release', async () => {
  const on = async (release) => bundleOf(await check([csv({ minKubeVersion: '1.29.0' })], { release }));
  expect(await on('4.15')).toMatchObject({
    tone: 'bad',
    headline: expect.stringContaining('not install on OpenShift 4.15'),
  });
  expect(await on('1.29')).toMatchObject({ tone: 'good', headline: expect.stringContaining('Kubernetes 1.29') });
});

it('takes the releases that refuse one of its CRDs out of the range', async () => {
  const { workspace } = readInputs([
    csv({ minKubeVersion: '1.29.0' }),
    shipped('apiextensions.k8s.io/v1', 'CustomResourceDefinition'),
  ]);
  const limit = { manifest: workspace.manifests[1], refusedBy: ['1.29', '1.30'], reason: 'It is too new.' };
  const { verdicts, problems } = await versionDetection.run(workspace, [{ limits: [limit] }]);
  expect(verdicts).toMatchObject([
    { lowest: '4.18', tone: 'caution', headline: expect.stringContaining('4.16 and 4.17') },
  ]);
  expect(problems).toEqual([]);
  const between = await versionDetection.run(workspace, [{ limits: [{ ...limit, refusedBy: ['1.31'] }] }]);
  expect(between.verdicts[0].headline).toContain('4.16 and 4.17, and on 4.19 and later');
});

it('judges a `manifests/` folder that is opened alone', async () => {
  expect(bundleOf(await check([{ ...csv({ minKubeVersion: '1.25.0' }), discovered: true }])).lowest).toBe('4.12');
});

it('warns of the community pipeline where `minKubeVersion` has no label beside it', async () => {
  const metadata = { name: 'metadata/annotations.yaml', text: 'annotations: {}' };
  expect(bundleOf(await check([csv({ minKubeVersion: '1.25.0' }), metadata])).evidence.join()).toContain('pipeline');
});

it('finds no release for a bundle that supports no install mode', async () => {
  const report = await check([
    csv({ minKubeVersion: '1.25.0', installModes: [{ type: 'AllNamespaces', supported: false }] }),
  ]);
  expect([bundleOf(report).lowest, rulesOf(report)]).toEqual([null, ['no-installable-release']]);
});

it.each([
  [{ spec: { desiredUpdate: { version: '4.15.9' } } }, [], 'caution'],
  [{}, [{ type: 'ReleaseAccepted', status: 'False' }], 'caution'],
  [{}, [{ type: 'Failing', status: 'True' }], 'caution'],
  [{ spec: { desiredUpdate: { version: '4.15.3' } } }, [], 'good'],
])('calls a ClusterVersion settled only if nothing is pending: %j %j', async (fields, conditions, tone) => {
  const status = { desired: { version: '4.15.3' }, history: [{ version: '4.15.3', state: 'Completed' }], conditions };
  const text = dump({
    apiVersion: 'config.openshift.io/v1',
    kind: 'ClusterVersion',
    metadata: { name: 'version' },
    ...fields,
    status,
  });
  expect((await check([paste(text)])).verdicts.find(({ type }) => type === 'cluster-version').tone).toBe(tone);
});

describe("a chart's kubeVersion", () => {
  const chart = (kubeVersion) => ({
    name: 'c/Chart.yaml',
    discovered: true,
    text: dump({ apiVersion: 'v2', name: 'c', kubeVersion }),
  });

  it.each([
    ['>= 1.24.0 < 1.31.0', '>= 1.24.0-0 < 1.31.0-0'],
    ['^1.24.0-0 || ~1.22', '^1.24.0-0 || ~1.22-0'],
    ['1.24 - 1.30', '1.24-0 - 1.30-0'],
  ])('%s becomes %s', async (before, after) => {
    const [{ fixes }] = findingsOf(await check([chart(before)]));
    const fixed = applyFixes([chart(before)], fixes);
    expect(fixed[0].text).toContain(after);
    expect(rulesOf(await check(fixed))).toEqual([]);
  });

  it.each([
    ['>= 1.24.0', 'v1.27.4-gke.1', 'pre-release'],
    ['>=1.24 <=1.27', 'v1.27.4-gke.1', 'pre-release'],
    ['>= 1.28.0', 'v1.27.4-gke.1', 'outside'],
    ['~1.26', 'v1.27.4-gke.1', 'outside'],
    ['>= 1.24.0-0', 'v1.20.0', 'outside'],
  ])('%s refusing %s is put down to the right cause', async (range, server, word) => {
    const text = `Error: chart requires kubeVersion: ${range} which is incompatible with Kubernetes ${server}`;
    expect(findingsOf(await check([paste(text)]))).toMatchObject([{ message: expect.stringContaining(word) }]);
  });
});
