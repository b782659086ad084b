import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { applyFixes, check } from '../../checks/index.ts';
import { loadExample } from '../../src/examples.ts';
import { DEPTHS } from '../support/cel/depths.ts';
import { generateCrds } from '../support/crds/generate.ts';
import { crdWith, jsonInput, thingWith } from '../support/custom-resources.ts';
import { startCluster } from './cluster.ts';
import { SCALE, SEED } from './custom-resources.ts';
import { eventually } from './eventually.ts';

const CRDS = (version) => `/apis/apiextensions.k8s.io/${version}/customresourcedefinitions`;
const asInput = (object) => ({ name: 'crd.json', text: JSON.stringify(object) });
const exampleText = (id, name = 'crd.yaml') =>
  loadExample(`structural-crds/${id}`).inputs.find((input) => input.name === name).text;
const findingsOf = async (rule, inputs) =>
  (await check(inputs)).findings.filter((finding) => finding.rule === `structural-crds/${rule}`);
const crdVerdict = async (object) => (await check([asInput(object)])).verdicts.find(({ type }) => type === 'crd');

let cluster;

function useCluster(version) {
  beforeAll(async () => {
    cluster = await startCluster(version);
  });
  afterAll(() => cluster?.stop());
}

async function install(text) {
  const { code, stderr } = await cluster.kubectl(['apply', '--validate=false', '-f', '-'], text);
  expect(code, stderr).toBe(0);
}

function treeLines(fields = []) {
  return fields.flatMap(({ name, type, required, fields: below }) => [
    `${name}\t<${type}>${required ? ' -required-' : ''}`,
    ...treeLines(below).map((line) => `  ${line}`),
  ]);
}

/** Creates the generated CRDs that are accepted, and compares each preview with `kubectl explain --recursive`. */
async function expectPreviews(isV1beta1, amount, comparable) {
  const created = [];
  for (const crd of generateCrds(SEED, amount, { isV1beta1, schemaOnly: true, mostMutations: 1 })) {
    const { status } = await cluster.request('POST', CRDS(isV1beta1 ? 'v1beta1' : 'v1'), crd);
    if (status === 201) created.push(crd);
  }
  expect(created.length).toBeGreaterThan(amount / 2);
  // A CRD is published a moment after it is established.
  await eventually(async () => {
    const { body } = await cluster.request('GET', isV1beta1 ? '/openapi/v2' : '/openapi/v3');
    const published = JSON.stringify(body);
    return created.every(({ spec }) => published.includes(`apis/${spec.group}/`));
  });
  for (const crd of created) {
    const { explain, explainEmpty, nonStructural } = await crdVerdict(crd);
    const about = JSON.stringify(crd.spec);
    const { body } = await cluster.request('GET', `${CRDS('v1')}/${crd.metadata.name}`);
    expect
      .soft(nonStructural, about)
      .toBe(body.status.conditions.some(({ type, status }) => type === 'NonStructuralSchema' && status === 'True'));
    const { stdout } = await eventually(async () => {
      const format = isV1beta1 ? 'plaintext-openapiv2' : 'plaintext';
      const result = await cluster.kubectl([
        'explain',
        'widgets',
        `--api-version=${crd.spec.group}/v1`,
        '--recursive',
        `--output=${format}`,
      ]);
      return result.code === 0 && result;
    });
    const printed = stdout.split('\n').filter((line) => line.includes('\t<'));
    expect
      .soft(treeLines(explain.versions[0].fields).map(comparable), about)
      .toEqual(printed.map((line) => comparable(line.replace(isV1beta1 ? /^ {3}/ : /^ {2}/, ''))));
    expect.soft(explainEmpty, about).toBe(printed.length === 0);
    if (explainEmpty) expect.soft(await findingsOf('explain-empty', [{ name: 'paste', text: stdout }])).toHaveLength(1);
  }
  console.info(`${created.length} previews compared`);
}

describe('kube-apiserver 1.34.3', () => {
  useCluster('1.34.3');
  const remove = () => cluster.kubectl(['delete', 'crd', 'widgets.example.com']);

  it('refuses client-side apply from the very byte at which too-large-to-apply starts', async () => {
    const withDescription = (length) =>
      exampleText('missing-type/right').replace(
        /( +)openAPIV3Schema:\n/,
        `$&$1  description: <é>${'x'.repeat(length)}\n`,
      );
    const warnings = (length) =>
      findingsOf('too-large-to-apply', [{ name: 'crd.yaml', text: withDescription(length) }]);
    const excess = Number(/makes (\d+) bytes/.exec((await warnings(300_000))[0].message)[1]) - 256 * 1024;
    for (const [length, fits] of [
      [300_000 - excess, true],
      [300_001 - excess, false],
    ]) {
      const { code, stderr } = await cluster.kubectl(['apply', '--dry-run=server', '-f', '-'], withDescription(length));
      expect([code === 0, (await warnings(length)).length === 0], stderr).toEqual([fits, fits]);
    }
  });

  it('takes the large example only by server-side apply', async () => {
    const text = exampleText('too-large-to-apply/wrong');
    const { stderr } = await cluster.kubectl(['apply', '--dry-run=server', '-f', '-'], text);
    expect(await findingsOf('too-large-to-apply', [{ name: 'paste', text: stderr }])).toHaveLength(1);
    expect((await cluster.kubectl(['apply', '--server-side', '--dry-run=server', '-f', '-'], text)).code).toBe(0);
  });

  it('prunes the labels of an embedded metadata until the fix is applied', async () => {
    const inputs = [{ name: 'crd.yaml', text: exampleText('embedded-metadata/wrong') }];
    const [{ fixes }] = await findingsOf('embedded-metadata', inputs);
    const labels = { app: 'widget' };
    const widget = {
      apiVersion: 'example.com/v1',
      kind: 'Widget',
      metadata: { name: 'one' },
      spec: { template: { metadata: { labels } } },
    };
    for (const [[{ text }], stored] of [
      [inputs, {}],
      [applyFixes(inputs, fixes), { labels }],
    ]) {
      await install(text);
      const { body } = await eventually(async () => {
        const response = await cluster.request(
          'POST',
          '/apis/example.com/v1/namespaces/default/widgets?dryRun=All',
          widget,
        );
        return response.status === 201 && response;
      });
      expect(body.spec.template.metadata).toEqual(stored);
      await remove();
    }
  });

  it.each([
    [
      'unknown-keyword',
      'missing-type/right',
      ['type: string', '{type: string, maxlength: 3}'],
      ['memory:\n                    {', 'memory: {'],
    ],
    ['undecodable', 'undecodable/wrong'],
    ['v1beta1', 'v1beta1/wrong'],
    ['storage-version', 'storage-version/wrong'],
  ])("gives kubectl's error for %s in a form that is read back", async (rule, example, ...changes) => {
    const text = changes.reduce((changed, [from, to]) => changed.replace(from, to), exampleText(example));
    const { stderr } = await cluster.kubectl(['apply', '--dry-run=server', '-f', '-'], text);
    const paste = { name: 'paste', text: stderr };
    expect(await findingsOf(rule, [paste]), stderr).not.toEqual([]);
    // Beside its refusal, an unknown key is no longer a mere warning.
    const besideCrd = rule === 'unknown-keyword' ? 'unknown-field-refused' : rule;
    expect(
      (await findingsOf(besideCrd, [{ name: 'crd.yaml', text }, paste])).map(({ file }) => file),
      stderr,
    ).toEqual(['crd.yaml']);
  });

  it.each([
    ['beside `items`', { type: 'array', items: { type: 'string' }, owner: { type: 'string' } }],
    ['below `items`', { type: 'array', items: { type: 'string', maxlength: 3 } }],
    ['below `additionalProperties`', { type: 'object', additionalProperties: { type: 'string', maxlength: 3 } }],
    ['in a rule', { type: 'integer', 'x-kubernetes-validations': [{ rule: 'true', mesage: 'no' }] }],
  ])('answers a server-side apply with an unknown key %s as predicted', async (_, schema) => {
    const input = asInput(crdWith(schema));
    const flags = ['--server-side', '--validate=false', '--dry-run=server'];
    const { code, stderr } = await cluster.kubectl(['apply', ...flags, '-f', '-'], input.text);
    const { verdicts } = await check([input], { applier: 'server-side' });
    expect(verdicts.find(({ type }) => type === 'crd').accepted, stderr).toBe(code === 0);
  });

  it('explains generated CRDs as previewed', () => expectPreviews(false, 15 * SCALE, (line) => line));
});

describe('kube-apiserver 1.21.2', () => {
  useCluster('1.21.2');

  it.each([[[]], [['--server-side', '--force-conflicts']]])(
    'keeps preserveUnknownFields from v1beta1 through apply %j',
    async (flags) => {
      const manifest = { name: 'crd.yaml', text: exampleText('inherited-preserve/wrong') };
      const apply = (text) => cluster.kubectl(['apply', '--validate=false', ...flags, '-f', '-'], text);
      expect((await apply(exampleText('inherited-preserve/wrong', 'previous/crd.yaml'))).code).toBe(0);
      const { stdout } = await cluster.kubectl(['get', 'crd', 'widgets.example.com', '-o', 'yaml']);
      const [finding] = await findingsOf('inherited-preserve', [
        manifest,
        { name: 'live.yaml', text: stdout, role: 'live' },
      ]);
      expect(finding.severity).toBe('error');

      const { stderr } = await apply(manifest.text);
      expect(stderr).toContain('must be false in order to use defaults');
      expect(await findingsOf('inherited-preserve', [manifest, { name: 'paste', text: stderr }])).toMatchObject([
        { file: 'crd.yaml' },
      ]);
      expect(
        (await cluster.kubectl(['replace', '--validate=false', '--dry-run=server', '-f', '-'], manifest.text)).code,
      ).toBe(0);
      expect((await apply(applyFixes([manifest], finding.fixes)[0].text)).code).toBe(0);
      await cluster.kubectl(['delete', 'crd', 'widgets.example.com']);
    },
  );

  // The old format indents by three, and marks nothing as required when it prints the whole tree.
  it('explains generated CRDs as previewed', () =>
    expectPreviews(true, 12 * SCALE, (line) => line.replace(' -required-', '').trim()));
});

describe('on Kubernetes 1.34, the limits of clients and of the parser', () => {
  useCluster('1.34.3');

  it.each(DEPTHS)('refuses %s from the recorded depth', async (_, ruleOf, _older, depth) => {
    const statusAt = async (n) => {
      const crd = crdWith({ type: 'integer', 'x-kubernetes-validations': [{ rule: ruleOf(n) }] });
      return (await cluster.request('POST', `${CRDS('v1')}?dryRun=All`, crd)).status;
    };
    expect([await statusAt(depth - 1), await statusAt(depth)]).toEqual([201, 422]);
  });

  it('does not take the names of the second of two CRDs that share one', async () => {
    await install(exampleText('name-conflict/wrong', 'crds.yaml'));
    const namesAccepted = async (name) => {
      const { body } = await cluster.request('GET', `${CRDS('v1')}/${name}.example.com`);
      return body.status.conditions?.find(({ type }) => type === 'NamesAccepted')?.status;
    };
    const answers = await Promise.all(['widgets', 'workgroups'].map((name) => eventually(() => namesAccepted(name))));
    expect(answers.sort()).toEqual(['False', 'True']);
  });

  it('keeps a field that only the live object has under an apply, and refuses to replace it', async () => {
    const group = 'kept.example.com';
    const rules = { 'x-kubernetes-validations': [{ rule: '!has(oldSelf.id) || has(self.id)' }] };
    const crd = crdWith({ type: 'object', properties: { id: { type: 'string' } }, ...rules }, { group });
    await install(JSON.stringify(crd));
    const send = (spec, ...args) => cluster.kubectl([...args, '-f', '-'], JSON.stringify(thingWith(spec, { group })));
    await eventually(async () => (await send({ id: 'a' }, 'create')).code === 0);
    const live = JSON.parse((await send({}, 'get', '-o', 'json')).stdout);
    const inputs = [
      jsonInput('crd', crd),
      jsonInput('thing', thingWith({}, { group })),
      jsonInput('live', live, 'live'),
    ];
    for (const [applier, command, accepted] of [
      ['client-side', ['apply'], true],
      ['server-side', ['apply', '--server-side'], true],
      ['library-go', ['replace'], false],
    ]) {
      const { code } = await send({}, ...command, '--dry-run=server');
      const verdict = (await check(inputs, { applier })).verdicts.find(({ type }) => type === 'resource');
      expect([code === 0, verdict.accepted], applier).toEqual([accepted, accepted]);
    }
  });

  it('refuses an undeclared field under the same clients as the model', async () => {
    const bare = { type: 'object' };
    const crd = crdWith({
      type: 'object',
      properties: {
        size: { type: 'integer' },
        bare,
        items: { type: 'array', items: { ...bare, properties: { bare } } },
      },
    });
    await install(JSON.stringify(crd));
    const apply = async (thing, ...flags) =>
      (await cluster.kubectl(['apply', '--dry-run=server', ...flags, '-f', '-'], JSON.stringify(thing))).code === 0;
    await eventually(() => apply(thingWith({})));
    for (const spec of [{ sise: 1 }, { bare: { a: 1 } }, { items: [{ a: 1 }] }]) {
      const inputs = [jsonInput('crd', crd), jsonInput('thing', thingWith(spec))];
      const { accepted } = (await check(inputs, { applier: 'server-side' })).verdicts.find(
        ({ type }) => type === 'resource',
      );
      // `oc` is kubectl with `--validate=ignore`.
      const answers = [['--validate=ignore'], [], ['--validate=ignore', '--server-side']].map((flags) =>
        apply(thingWith(spec), ...flags),
      );
      expect(await Promise.all(answers), JSON.stringify(spec)).toEqual([true, false, accepted]);
    }
  });
});
