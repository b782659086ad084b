import { describe, expect, it } from 'vitest';
import { check } from '../index.ts';
import { readInputs } from './read.ts';

const object = (kind, rest = '') => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: widget\n${rest}`;
const discovered = (files, extra) =>
  Object.entries(files).map(([name, text]) => ({ name, text, discovered: true, ...extra }));
const judged = (inputs) => readInputs(inputs).workspace.manifests.map(({ source }) => source.name);
const deployment = (container) =>
  object('Deployment', `spec:\n  selector: {}\n  template: {spec: {containers: [${container}]}}\n`);
const CRD_PATCH = object('CustomResourceDefinition', 'spec:\n  conversion: {strategy: Webhook}\n');

describe('below a kustomization', () => {
  it.each([
    ['a CRD without its names', CRD_PATCH],
    ['a Deployment without a selector', object('Deployment', 'spec: {replicas: 2}')],
    ['a container without an image', deployment('{name: a}')],
    ['a webhook without a client', object('MutatingWebhookConfiguration', 'webhooks: [{name: a}]')],
    ['a deletion', object('Namespace', '$patch: delete')],
  ])('%s is a patch, though nothing refers to it', async (_, text) => {
    const report = await check(discovered({ 'config/kustomization.yaml': 'resources: []', 'config/a/b.yaml': text }));
    expect(report.findings).toEqual([]);
    expect(report.skipped).toContainEqual({ file: 'config/a/b.yaml', line: 1, reason: expect.stringMatching(/patch/) });
  });

  it('a custom resource is a patch if it lacks what its CRD requires', async () => {
    const schema = '{type: object, required: [spec], properties: {spec: {type: string}}}';
    const files = {
      'crd.yaml': `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: as.b.io}\nspec: {group: b.io, scope: Cluster, names: {plural: as, kind: A}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: ${schema}}}]}`,
      'base/kustomization.yaml': 'resources: [a.yaml]',
      'base/a.yaml': 'apiVersion: b.io/v1\nkind: A\nmetadata: {name: a}',
      'plain/a.yaml': 'apiVersion: b.io/v1\nkind: A\nmetadata: {name: a}',
    };
    const { findings, skipped } = await check(discovered(files));
    expect(findings).toMatchObject([{ file: 'plain/a.yaml', rule: 'structural-crds/invalid-resource' }]);
    expect(skipped).toContainEqual({ file: 'base/a.yaml', line: 1, reason: expect.stringMatching(/patch/) });
  });

  it('complete objects are judged, unless they are listed as patches', () => {
    const inputs = discovered({
      'a/kustomization.yaml':
        'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\npatches: [{path: ../b/one.yaml}]\npatchesStrategicMerge: [./two.yaml]',
      'b/one.yaml': object('Namespace'),
      'a/two.yaml': object('Namespace'),
      'a/namespace.yaml': object('Namespace'),
      'a/deployment.yaml': deployment('{name: a, image: b}'),
    });
    expect(judged(inputs)).toEqual(['a/namespace.yaml', 'a/deployment.yaml']);
  });

  it('a patch that the user named is skipped with its reason, not called empty', async () => {
    const report = await check([...discovered({ 'kustomization.yaml': '' }), { name: 'p.yaml', text: CRD_PATCH }]);
    expect(report).toMatchObject({
      findings: [{ rule: 'input/not-judged', code: 'kustomize-patch' }],
      skipped: [{ file: 'kustomization.yaml' }, { file: 'p.yaml' }],
    });
  });

  it('a patch in the old tree is nobody’s twin', async () => {
    const inputs = discovered({ 'kustomization.yaml': '', 'p.yaml': CRD_PATCH }, { role: 'previous' });
    expect(readInputs(inputs).workspace.context).toEqual([]);
    expect((await check(inputs)).skipped).toMatchObject([
      { file: 'kustomization.yaml' },
      { file: 'p.yaml', role: 'previous' },
    ]);
  });
});

it('judges an incomplete object that is beside, not below, a kustomization', () => {
  expect(judged(discovered({ 'config/kustomization.yaml': '', 'config-b/crd.yaml': CRD_PATCH }))).toHaveLength(1);
});

it('skips templated documents one by one', () => {
  const text = [object('Namespace'), object('Pod', 'x: {{ .X }}\n'), object('Service')].join('---\n');
  const { manifests } = readInputs(discovered({ 'a.yaml': text })).workspace;
  expect(manifests.map(({ ref }) => ref.kind)).toEqual(['Namespace', 'Service']);
});

it.each([
  ['Jinja', '{% if x %}\nspec: {}\n{% endif %}\n'],
  ['a marker for sed', 'spec:\n  group: @GROUP@\n'],
  ['a placeholder for whole lines', '${EXTRA_FIELDS}\nspec: {}\n'],
  ['Helm in the labels', '  labels:\n    name: other\n{{ include "labels" . }}\n'],
])('names a CRD that is templated with %s', async (_, rest) => {
  const report = await check(discovered({ 'a.yaml': object('CustomResourceDefinition', rest) }));
  expect(report).toMatchObject({
    findings: [],
    skipped: [{ reason: expect.stringContaining('CustomResourceDefinition `widget`') }],
  });
});

it.each([true, false])('reads a placeholder inside brackets (discovered: %s)', async (isDiscovered) => {
  const text = object('Namespace', '  labels: {tier: ${TIER}}\n  finalizers: [${FINALIZER}]\n');
  const inputs = [{ name: 'a.yaml', text, discovered: isDiscovered }];
  expect((await check(inputs)).findings).toEqual([]);
  expect(judged(inputs)).toEqual(['a.yaml']);
});
