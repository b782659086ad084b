import { describe, expect, it } from 'vitest';
import { loadExample } from '../../src/examples.ts';
import { crdWith, jsonInput, thingWith } from '../../tests/support/custom-resources.ts';
import { applyFixes, check } from '../index.ts';

const example = (id) => loadExample(`structural-crds/${id}`).inputs;
const file = (text, name = 'crd.yaml', more = {}) => ({ name, text, ...more });
const textOf = (id) => example(id)[0].text;
const short = ({ rule }) => rule.replace('structural-crds/', '');

async function findingsOf(inputs, options) {
  // What an update does to existing objects has its own tests.
  const { findings } = await check(inputs, options);
  return findings.filter(
    ({ rule, clauseUrl }) => rule.startsWith('structural-crds/') && !clauseUrl.endsWith('#changing-a-crd'),
  );
}

async function fixed(inputs, rule) {
  const finding = (await findingsOf(inputs)).find((each) => short(each) === rule);
  return applyFixes(inputs, finding.fixes.slice(0, 1));
}

it('underlines the field, and gives both spellings of its path', async () => {
  expect(await findingsOf(example('missing-type/wrong'))).toMatchObject([
    {
      line: 20,
      column: 15,
      endLine: 20,
      endColumn: 21,
      message: '`spec.limits` has no `type`, so the schema is not structural.',
      path: 'spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.limits.type',
      serverPath: 'spec.validation.openAPIV3Schema.properties[spec].properties[limits].type',
      fixes: [{ safe: true }],
    },
  ]);
});

it('finds what the server would report only later', async () => {
  const { verdicts, findings } = await check(example('stages'));
  expect(verdicts[0].causes).toHaveLength(1);
  expect(findings.map((each) => [short(each), /only once/.test(each.message)])).toEqual([
    ['unsupported-keyword', false],
    ['missing-type', true],
    ['invalid-pattern', true],
    ['unknown-keyword', false],
  ]);
});

it('fixes the CRD of the bug in two steps, and then converts it', async () => {
  const flags = async (inputs) => {
    const [{ nonStructural, explainEmpty, tone }] = (await check(inputs)).verdicts;
    return [nonStructural, explainEmpty, tone, ...(await findingsOf(inputs)).map(short).sort()];
  };
  const structural = await fixed(example('bug'), 'root-metadata');
  const published = await fixed(structural, 'explain-empty');
  expect(await flags(example('bug'))).toEqual([true, true, 'caution', 'explain-empty', 'root-metadata', 'v1beta1']);
  expect(await flags(structural)).toEqual([true, true, 'caution', 'explain-empty', 'v1beta1']);
  expect(await flags(published)).toEqual([false, false, 'caution', 'v1beta1']);
  expect(await flags(await fixed(published, 'v1beta1'))).toEqual([false, false, 'good']);
});

// biome-ignore format: a plain list
it.each([
  'missing-type', 'invalid-type', 'missing-items', 'int-or-string', 'root-metadata', 'unsupported-keyword', 'properties-and-map',
  'preserve-unknown-fields', 'misplaced-default', 'name-mismatch', 'missing-schema', 'unknown-keyword', 'embedded-metadata',
  'inherited-preserve', 'v1beta1', 'empty-object', 'invalid-scope',
])('leaves nothing to find after the fix of %s', async (rule) => {
  expect(await findingsOf(await fixed(example(`${rule}/wrong`), rule))).toEqual([]);
});

it('keeps comments when it converts to v1, and keeps the data', async () => {
  const old = file(`apiVersion: apiextensions.k8s.io/v1beta1 # old
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com # ours
  names: {plural: widgets, kind: Widget}
  version: v1
  additionalPrinterColumns:
  # Shown by oc get.
  - name: Size
    type: integer
    JSONPath: .spec.size # wanted
  # Keep in step with the Go type.
  validation:
    openAPIV3Schema:
      type: object # always
`);
  const [{ fixes }] = await findingsOf([old]);
  expect(fixes).toMatchObject([{ title: 'Convert to v1', safe: false }]);
  expect(applyFixes([old], fixes)[0].text).toBe(`apiVersion: apiextensions.k8s.io/v1 # old
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com # ours
  names: {plural: widgets, kind: Widget}
  scope: Namespaced
  preserveUnknownFields: false
  versions:
  - name: v1
    served: true
    storage: true
    additionalPrinterColumns:
    # Shown by oc get.
    - name: Size
      type: integer
      jsonPath: .spec.size # wanted
    # Keep in step with the Go type.
    schema:
      openAPIV3Schema:
        type: object # always
        x-kubernetes-preserve-unknown-fields: true
`);
});

it('puts the Go type first for a generated CRD, and calls no edit safe', async () => {
  const text = textOf('missing-type/wrong').replace(
    'metadata:',
    '$&\n  annotations: {controller-gen.kubebuilder.io/version: v0.19.0}',
  );
  const [{ remedy, fixes }] = await findingsOf([file(text)]);
  expect(remedy).toMatch(/^Put `\+kubebuilder:validation:Type/);
  expect(fixes).toMatchObject([{ safe: false }]);
});

it('reports identical copies once, with a fix for all', async () => {
  const copies = ['config/crd.yaml', 'charts/crd.yaml'].map((name) => file(textOf('missing-type/wrong'), name));
  const findings = await findingsOf(copies);
  expect(findings).toMatchObject([{ file: 'config/crd.yaml', alsoAt: [{ file: 'charts/crd.yaml' }] }]);
  expect(await findingsOf(applyFixes(copies, findings[0].fixes))).toEqual([]);
});

it('leaves v1beta1 in a bundle to the version convention', async () => {
  const csv = file(
    'apiVersion: operators.coreos.com/v1alpha1\nkind: ClusterServiceVersion\nmetadata: {name: a.v1}\nspec: {}',
    'manifests/csv.yaml',
  );
  const { findings } = await check([csv, file(textOf('v1beta1/wrong'), 'manifests/crd.yaml')]);
  expect(findings.filter((each) => each.file === 'manifests/crd.yaml').map(short)).toEqual([
    'version-detection/removed-api',
  ]);
});

it('counts a bad label among the causes, with one finding', async () => {
  const { verdicts, findings } = await check([
    file(textOf('missing-type/right').replace('metadata:', '$&\n  labels: {a b: c}')),
  ]);
  expect(verdicts.find(({ type }) => type === 'crd').causes).toEqual([
    { field: 'metadata.labels', reason: 'FieldValueInvalid' },
  ]);
  expect(findings.map(short)).toEqual(['label-removal/invalid-syntax']);
});

it('does not judge a placeholder', async () => {
  const { verdicts, findings } = await check([
    file(textOf('missing-type/right').replaceAll('example.com', '$(GROUP)')),
  ]);
  expect(findings).toEqual([]);
  expect(verdicts[0].unchecked).toContain('the placeholder in `spec.group`');
});

it('gives a junctor that stands in for the type one finding, and keeps its checks', async () => {
  const text = textOf('int-or-string/wrong')
    .replace(/ *x-kubernetes-int.*\n/, '')
    .replace('type: integer', '{type: integer, minimum: 1}');
  expect((await findingsOf([file(text)])).map(short)).toEqual(['missing-type']);
  expect((await fixed([file(text)], 'missing-type'))[0].text).toMatch(
    /port:\n +minimum: 1\n +x-kubernetes-int-or-string: true\n$/,
  );
});

it('says what a cluster does with a CRD that it has carried over from v1beta1', async () => {
  const text = textOf('missing-type/wrong').replace('\nspec:', '\n  uid: a1$&\n  preserveUnknownFields: true');
  expect((await check([file(text)])).verdicts[0].evidence[0]).toMatch(/first had it as v1beta1.*prints `<empty>`/);
});

it('does not vouch for a CRD that etcd may not hold', async () => {
  const text = `${textOf('missing-type/right')}        description: ${'x'.repeat(1_600_000)}`;
  expect((await check([file(text)])).verdicts[0].unchecked).toEqual([expect.stringContaining('etcd')]);
});

it('calls no edit safe that would part equal schemas beside selectable fields', async () => {
  const [head, version] = textOf('missing-type/wrong').split('  versions:\n');
  const first = `${version}    selectableFields: [{jsonPath: .spec.limits.memory}]\n`;
  const second = first.replace('v1', 'v2').replace('storage: true', 'storage: false');
  const findings = await findingsOf([file(`${head}  versions:\n${first}${second}`)]);
  expect(findings.flatMap(({ fixes }) => fixes.map(({ safe }) => safe))).toEqual([false, false]);
});

it('does not also ask to fix a default that is misplaced', async () => {
  const text = textOf('misplaced-default/wrong').replace('default: Widget', 'default: 1');
  expect((await findingsOf([file(text)])).map(short)).toEqual(['misplaced-default']);
});

describe('inherited-preserve', () => {
  const [manifest, previous] = example('inherited-preserve/wrong');

  it('is a warning while the manifest has no default', async () => {
    const plain = file(manifest.text.replace(/ *default: 1\n/, ''));
    expect(await findingsOf([plain, previous])).toMatchObject([{ severity: 'warning' }]);
  });

  it('is silent where the whole spec is replaced', async () => {
    expect(await findingsOf([manifest, previous], { applier: 'cvo' })).toEqual([]);
  });
});

it.each([
  ['a bare `spec`', { type: 'object' }, 0],
  [
    'bare objects in a list',
    { type: 'object', properties: { parts: { type: 'array', items: { type: 'object' } } } },
    0,
  ],
  ['fields that a schema leaves out, if asked to', { type: 'object', properties: { size: { type: 'integer' } } }, 1],
])('keeps the data of %s when it converts to v1', async (_, schema, choice) => {
  const { versions, ...spec } = crdWith(schema).spec;
  const old = {
    ...crdWith(schema),
    apiVersion: 'apiextensions.k8s.io/v1beta1',
    spec: { ...spec, version: 'v1', validation: versions[0].schema },
  };
  const thing = thingWith({ parts: [{ a: 1 }] }, { status: { ready: true } });
  const inputs = [jsonInput('crd', old), jsonInput('thing', thing)];
  const { verdicts } = await check(applyFixes(inputs, [(await findingsOf(inputs))[0].fixes[choice]]));
  expect(verdicts).toMatchObject([{ server: '1.34.3', tone: 'good' }, { stored: thing }]);
});

it('offers an object that keeps its fields first for an untyped `status`', async () => {
  const crd = crdWith({ type: 'string' }, { root: { properties: { status: { description: 'How it is.' } } } });
  const [{ text }] = await fixed([jsonInput('crd', crd)], 'missing-type');
  expect(JSON.parse(text).spec.versions[0].schema.openAPIV3Schema.properties.status).toEqual({
    description: 'How it is.',
    type: 'object',
    'x-kubernetes-preserve-unknown-fields': true,
  });
});

it('keeps the comments inside an int-or-string that it rewrites', async () => {
  const text = textOf('int-or-string/wrong').replace(/^( *)- type: .*/gm, '$1# above\n$& # beside');
  const [after] = await fixed([file(text)], 'int-or-string');
  expect(text).toContain('# beside');
  expect(after.text.match(/# \w+/g)).toEqual(text.match(/# \w+/g));
});

it('gives one note for the volume claim templates that come with a pod', async () => {
  const volume = {
    type: 'object',
    properties: { volumeClaimTemplate: { type: 'object', properties: { metadata: { type: 'object' } } } },
  };
  const inputs = [jsonInput('crd', crdWith({ type: 'object', properties: { a: volume, b: volume } }))];
  expect(await findingsOf(inputs)).toMatchObject([{ severity: 'note' }]);
  expect(await findingsOf(await fixed(inputs, 'embedded-metadata'))).toEqual([]);
});

it('lets server-side apply pass an unknown key below `items`, which it does not look at', async () => {
  const crd = crdWith({ type: 'array', items: { type: 'string', maxlength: 3 } });
  expect((await findingsOf([jsonInput('crd', crd)], { applier: 'server-side' })).map(short)).toEqual([
    'unknown-keyword',
  ]);
});

describe('a name that a live CRD has', () => {
  const named = (kind, shortNames) => {
    const crd = crdWith({ type: 'string' });
    const plural = `${kind.toLowerCase()}s`;
    return {
      ...crd,
      metadata: { name: `${plural}.example.com` },
      spec: { ...crd.spec, names: { kind, plural, shortNames } },
    };
  };
  const [widget, workgroup] = [jsonInput('widget', named('Widget', ['w'])), named('Workgroup', ['w'])];
  const live = (more) => jsonInput('live', { ...workgroup, ...more }, 'live');
  const notGiven = { status: { acceptedNames: { kind: 'Workgroup', plural: 'workgroups' } } };

  it.each([
    ['is taken', [live()], 1],
    ['is free if the server never gave it', [live(notGiven)], 0],
    ['is free if that CRD drops it', [live(), jsonInput('other/workgroup', named('Workgroup', []))], 0],
    ['is free in another group', [live({ spec: { ...workgroup.spec, group: 'example.org' } })], 0],
  ])('%s', async (_, others, conflicts) => {
    const findings = await findingsOf([widget, ...others]);
    expect(findings.filter((each) => short(each) === 'name-conflict')).toHaveLength(conflicts);
  });
});
