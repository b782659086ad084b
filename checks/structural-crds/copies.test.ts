import { describe, expect, it } from 'vitest';
import { crdWith, jsonInput, thingWith } from '../../tests/support/custom-resources.ts';
import { applyFixes, check } from '../index.ts';

const found = (inputs) => inputs.map((input) => ({ ...input, discovered: true }));
const chart = (kubeVersion = '') => ({
  name: 'chart/Chart.yaml',
  text: `apiVersion: v2\nname: things\nversion: 1.0.0\n${kubeVersion}`,
});
const csv = (name, spec = {}) =>
  jsonInput(name, {
    apiVersion: 'operators.coreos.com/v1alpha1',
    kind: 'ClusterServiceVersion',
    metadata: { name: 'things.v1.0.0' },
    spec: {
      version: '1.0.0',
      install: { strategy: 'deployment', spec: {} },
      customresourcedefinitions: { owned: [{ name: 'things.example.com', version: 'v1', kind: 'Thing' }] },
      ...spec,
    },
  });
const annotations = {
  name: 'bundle/metadata/annotations.yaml',
  text: 'annotations:\n  operators.operatorframework.io.bundle.package.v1: things\n',
};
const ours = ({ findings }) => findings.filter(({ rule }) => rule.startsWith('structural-crds/'));
const brief = (report) => ours(report).map(({ severity, rule, file }) => `${severity} ${rule.split('/')[1]} ${file}`);

describe('a CRD in a bundle, a chart and config/', () => {
  function repository(pattern, role) {
    const crd = crdWith({ type: 'object', properties: { host: { type: 'string', pattern } } });
    const labelled = (by) => ({ ...crd, metadata: { ...crd.metadata, labels: { by } } });
    return found([
      { ...csv('bundle/manifests/csv'), role },
      jsonInput('bundle/manifests/crd', labelled('sdk'), role),
      { ...annotations, role },
      { ...chart(), role },
      jsonInput('chart/crds/crd', labelled('chart'), role),
      jsonInput('config/crd/crd', crd, role),
    ]);
  }

  it('gets one finding for a changed pattern, at the copy that the author edits', async () => {
    const report = await check([...repository('^b'), ...repository('^a', 'previous')]);
    expect(brief(report)).toEqual([
      'note helm-never-upgrades chart/crds/crd.json',
      'warning schema-tightened config/crd/crd.json',
    ]);
    expect(ours(report)[1]).toMatchObject({
      message: expect.stringMatching(/OLM checks each existing object.*OLM v1 refuses/),
      alsoAt: [{ file: 'chart/crds/crd.json' }, { file: 'bundle/manifests/crd.json' }],
    });
    const standing = report.verdicts.filter(({ type, copyOf }) => type.startsWith('crd') && !copyOf);
    expect(standing.map(({ type, file }) => `${type} ${file}`)).toEqual([
      'crd-update config/crd/crd.json',
      'crd config/crd/crd.json',
    ]);
  });
});

describe('a CRD that needs a newer release than the repository claims', () => {
  const crd = crdWith({ type: 'string', maxLength: 50, 'x-kubernetes-validations': [{ rule: 'isCIDR(self)' }] });
  const base = csv('config/manifests/bases/things.clusterserviceversion', { minKubeVersion: '1.23.0' });

  it.each([
    ['the base of its bundle', base],
    ['its chart', chart('kubeVersion: ">=1.25.0-0"\n')],
  ])('is a warning by %s, whose fix ends it', async (_, claim) => {
    const inputs = found([claim, jsonInput('config/crd/crd', crd)]);
    const report = await check(inputs);
    expect(brief(report)).toEqual(['warning needs-newer-release config/crd/crd.json']);
    expect(ours(report)[0].message).toContain(claim.name);
    expect(brief(await check(applyFixes(inputs, ours(report)[0].fixes)))).toEqual([]);
    expect(brief(await check(inputs, { release: '4.18' }))).toEqual([]);
  });

  it('is one error with the copy in its bundle, and the fix reaches the base', async () => {
    const bundle = [
      csv('bundle/manifests/csv', { minKubeVersion: '1.25.0' }),
      jsonInput('bundle/manifests/crd', crd),
      annotations,
    ];
    const report = await check(found([...bundle, base, jsonInput('config/crd/crd', crd)]));
    expect(brief(report)).toEqual(['error needs-newer-release config/crd/crd.json']);
    expect(ours(report)[0].fixes[0].edits.map(({ file }) => file)).toEqual([base.name, bundle[0].name]);
  });

  it('is nothing to report in a release payload', async () => {
    const annotations = { 'include.release.openshift.io/self-managed-high-availability': 'true' };
    expect(brief(await check([jsonInput('crd', { ...crd, metadata: { ...crd.metadata, annotations } })]))).toEqual([]);
  });
});

it('does not hold a file in a bundle to a CRD that OLM never sends it to', async () => {
  const crd = crdWith({ type: 'object', required: ['a'], properties: { a: { type: 'string' } } });
  const thing = jsonInput('bundle/manifests/thing', thingWith({}));
  const report = await check(
    found([csv('bundle/manifests/csv'), annotations, jsonInput('bundle/manifests/crd', crd), thing]),
  );
  expect(brief(report)).toEqual([]);
});

it('leaves the size of a CRD in a chart to Helm, which keeps no copy in an annotation', async () => {
  const crd = crdWith({ type: 'string', description: 'a'.repeat(300_000) });
  expect(brief(await check(found([jsonInput('config/crd', crd)])))).toEqual([
    'warning too-large-to-apply config/crd.json',
  ]);
  expect(brief(await check(found([chart(), jsonInput('chart/crds/crd', crd)])))).toEqual([]);
});
