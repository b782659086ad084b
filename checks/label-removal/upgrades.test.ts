import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { gitDiff } from '../../tests/support/diffs.ts';
import { applyFixes, check, createSession } from '../index.ts';

const object = (kind, metadata = {}, rest = {}) => ({
  apiVersion: 'v1',
  kind,
  metadata: { name: 'demo', ...metadata },
  ...rest,
});
const podSpec = (tag) => ({ containers: [{ name: 'c', image: `example.com:5000/c:${tag}` }] });
const specOf = (matchLabels, labels = matchLabels, tag = 'latest') => ({
  selector: { matchLabels },
  template: { metadata: { labels }, spec: podSpec(tag) },
});
const workload = (kind, spec, metadata = {}) => ({ ...object(kind, metadata, { spec }), apiVersion: 'apps/v1' });
const file = (value, more = {}) => ({ name: 'a.yaml', text: dump(value, { noRefs: true }), ...more });
const previous = (value, more = {}) => file(value, { role: 'previous', ...more });
const live = (value) => file(value, { role: 'live' });

async function run(inputs, options = {}) {
  const report = await check(inputs, options);
  const findings = report.findings.filter(({ rule }) => rule.startsWith('label-removal/'));
  const verdicts = report.verdicts.filter(({ type }) => type === 'upgrade');
  return {
    findings,
    found: findings.map(({ rule, severity }) => `${rule.split('/')[1]} ${severity}`),
    verdicts,
    verdict: verdicts[0],
  };
}

describe('a history of revisions', () => {
  const namespace = (labels, annotations?) => object('Namespace', { labels, annotations });
  const through = (...objects) => [
    file(objects.at(-1)),
    ...objects.slice(0, -1).map((each, index) => previous(each, { revision: `v${index + 1}` })),
  ];

  it('names the revision that dropped each key', async () => {
    const inputs = through(namespace({ a: '1' }), namespace({ b: '1' }), namespace({ c: '1' }), namespace({}));
    const { findings, verdict } = await run(inputs, { applier: 'cvo' });
    expect(verdict.staysBehind).toEqual({ labels: ['a', 'b', 'c'] });
    expect(findings.map(({ message }) => /dropped in `(\w+)`/.exec(message)?.[1]).sort()).toEqual([
      'v2',
      'v3',
      undefined,
    ]);
    expect((await run(inputs, { applier: 'helm' })).found).toEqual([]);
  });

  it('forgets a key that a later revision removed', async () => {
    const inputs = through(namespace({ a: '1' }), namespace({ 'a-': '' }), namespace({}), namespace({}));
    expect((await run(inputs, { applier: 'library-go' })).found).toEqual([]);
  });

  it('counts a cluster installed in between, where no update is written', async () => {
    const createOnly = { 'release.openshift.io/create-only': 'true' };
    const inputs = through(...[{}, { a: '1' }, {}, {}].map((labels) => namespace(labels, createOnly)));
    expect((await run(inputs)).verdict.staysBehind).toEqual({ labels: ['a'] });
  });

  it('reports no refusal between two old revisions', async () => {
    const inputs = through(...['a', 'b', 'b'].map((app) => workload('Deployment', specOf({ app }))));
    expect((await run(inputs, { applier: 'cvo' })).found).toEqual([]);
  });
});

describe('two old versions that nothing orders', () => {
  const next = file(object('ConfigMap'));
  const olds = (...values) => values.map((value, index) => previous(value, { name: `old${index}.yaml` }));

  it('cannot tell if their answers differ, in either order', async () => {
    const ambiguous = olds(object('ConfigMap', { labels: { a: '1' } }), object('ConfigMap'));
    for (const order of [ambiguous, ambiguous.toReversed()]) {
      const { verdict, found } = await run([next, ...order], { applier: 'cvo' });
      expect([verdict.tone, verdict.result, found]).toEqual(['unknown', null, []]);
      expect(verdict.evidence.join()).toContain('old0.yaml');
    }
  });

  it('answers if they agree', async () => {
    const ambiguous = olds(...['x', 'y'].map((k) => object('ConfigMap', { labels: { a: '1' } }, { data: { k } })));
    expect((await run([next, ...ambiguous], { applier: 'cvo' })).found).toEqual(['dropped-key-stays warning']);
  });
});

describe('the field manager', () => {
  const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
  const entry = (manager, operation, ...keys) => ({
    manager,
    operation,
    fieldsV1: { 'f:metadata': { 'f:annotations': Object.fromEntries(keys.map((key) => [`f:${key}`, {}])) } },
  });
  const annotations = { old: 'a', [LAST_APPLIED]: JSON.stringify(object('ConfigMap', { annotations: { old: 'a' } })) };
  const createdByKubectl = (...others) => [
    file(object('ConfigMap')),
    live(
      object('ConfigMap', {
        annotations,
        managedFields: [entry('kubectl-client-side-apply', 'Update', 'old', LAST_APPLIED), ...others],
      }),
    ),
  ];

  it.each([
    ['the only one that applies', [entry('sync', 'Apply')], undefined, 'caution'],
    ['the option', [entry('sync', 'Apply')], 'kubectl', 'good'],
    ['Flux', [entry('kustomize-controller', 'Apply')], undefined, 'good'],
    ['Argo CD', [entry('argocd-controller', 'Apply')], undefined, 'good'],
    ['not known', [], undefined, 'unknown'],
  ])('is %s', async (_, others, fieldManager, tone) => {
    const { verdict, findings } = await run(createdByKubectl(...others), { applier: 'server-side', fieldManager });
    expect(verdict.tone).toBe(tone);
    expect(findings.map(({ message }) => message.includes('`kubectl-client-side-apply`'))).toEqual(
      tone === 'caution' ? [true] : [],
    );
  });

  it("conflicts with another over a StatefulSet's claim templates, which the server has added defaults to", async () => {
    const managedFields = [
      { manager: 'other', operation: 'Update', fieldsV1: { 'f:spec': { 'f:volumeClaimTemplates': {} } } },
    ];
    const set = (spec, metadata?) => workload('StatefulSet', { volumeClaimTemplates: [{ spec }] }, metadata);
    const inputs = [file(set({})), live(set({ volumeMode: 'Filesystem' }, { managedFields }))];
    expect((await run(inputs, { applier: 'server-side' })).found).toEqual(['apply-conflict error']);
  });

  it('that we do not know leaves the applier open', async () => {
    expect((await run(createdByKubectl(entry('sync', 'Apply')))).verdict).toMatchObject({
      applier: null,
      tone: 'unknown',
    });
  });

  it('cannot be seen without managedFields, so a removal gets no tick', async () => {
    const inputs = [file(object('ConfigMap')), live(object('ConfigMap', { annotations }))];
    expect((await run(inputs, { applier: 'server-side' })).verdict.tone).toBe('unknown');
  });

  it.each([
    ['argocd-controller', 'Update', 'client-side'],
    ['argocd-controller', 'Apply', 'server-side'],
    ['helm-controller', 'Update', 'helm'],
  ])('%s with %s outweighs the marks of Helm, and is %s', async (manager, operation, applier) => {
    const labels = { 'app.kubernetes.io/managed-by': 'Helm' };
    const inputs = [
      file(object('ConfigMap', { labels })),
      live(object('ConfigMap', { labels, managedFields: [entry(manager, operation)] })),
    ];
    expect((await run(inputs)).verdict.applier).toBe(applier);
  });
});

describe('Helm', () => {
  const job = (chart, annotations?) => ({
    ...object('Job', { annotations }, { spec: { template: { metadata: { labels: { chart } } } } }),
    apiVersion: 'batch/v1',
  });

  it('creates a hook anew, and cannot update another Job', async () => {
    const hook = { 'helm.sh/hook': 'pre-upgrade' };
    expect((await run([file(job('b', hook)), previous(job('a', hook))], { applier: 'helm' })).found).toEqual([]);
    expect((await run([file(job('b')), previous(job('a'))], { applier: 'helm' })).found).toEqual([
      'selector-changed error',
    ]);
  });

  it("cannot tell from a live object alone what the last release's keys were", async () => {
    const inputs = [file(object('ConfigMap')), live(object('ConfigMap', { labels: { a: '1' } }))];
    expect((await run(inputs, { applier: 'helm' })).verdict.tone).toBe('unknown');
  });
});

describe('a version in a field that cannot change', () => {
  const claims = (labels) => ({
    ...specOf({ app: 'a' }),
    volumeClaimTemplates: [{ metadata: { name: 'data', labels } }],
  });
  const versioned = (version, tag) =>
    workload('Deployment', specOf({ 'app.kubernetes.io/version': version }, undefined, tag));

  it.each([
    ["the image's tag", workload('DaemonSet', specOf({ release: '1.2' }, undefined, 'v1.2')), 1],
    ['a claim template', workload('StatefulSet', claims({ 'helm.sh/chart': 'a-1.0' })), 1],
    ['a tag that is no version', workload('Deployment', specOf({ track: 'latest' })), 0],
    [
      'an object named for it',
      workload('Deployment', specOf({ version: 'v2' }, undefined, 'v2'), { name: 'demo-v2' }),
      0,
    ],
    ["a Service's selector, which can", object('Service', {}, { spec: { selector: { 'helm.sh/chart': 'a-1.0' } } }), 0],
  ])('%s', async (_, value, amount) => {
    expect((await run([file(value)])).found).toEqual(Array(amount).fill('version-in-selector warning'));
  });

  it('is let be where the image has moved on without it', async () => {
    expect((await run([file(versioned('1', '3')), previous(versioned('1', '2'))])).found).toEqual([]);
  });

  it.each([
    [versioned('2', '2'), versioned('1', '1'), 'app.kubernetes.io/version'],
    [...['a-2', 'a-1'].map((chart) => workload('StatefulSet', claims({ 'helm.sh/chart': chart }))), 'helm.sh/chart'],
  ])('is named as the cause once the upgrade fails', async (next, old, key) => {
    expect((await run([file(next), previous(old)])).findings).toMatchObject([
      {
        rule: 'label-removal/selector-changed',
        severity: 'error',
        message: expect.stringContaining(`The cause is \`${key}\``),
      },
    ]);
  });
});

it("follows the labels of a CronJob's job template", async () => {
  const cron = (labels) => ({
    ...object('CronJob', {}, { spec: { jobTemplate: { metadata: { labels } } } }),
    apiVersion: 'batch/v1',
  });
  const { found, verdict } = await run([file(cron({ a: 'b c' })), previous(cron({ d: 'e' }))], { applier: 'cvo' });
  expect([found.sort(), verdict.refused]).toEqual([['dropped-key-stays warning', 'invalid-syntax error'], false]);
});

it('does not warn a kustomize project of what only the cluster-version operator and library-go would do', async () => {
  const inputs = [
    file(object('Service', { labels: {} }, { spec: {} })),
    previous(object('Service', { labels: { a: '1' } }, { spec: {} })),
    { name: 'kustomization.yaml', text: 'resources: [a.yaml]', discovered: true },
  ];
  expect((await run(inputs)).found).toEqual([]);
  expect((await run(inputs, { applier: 'cvo' })).found).toEqual(['dropped-key-stays warning']);
});

describe('the Deployments of a ClusterServiceVersion', () => {
  const csv = (version, deployment, more = {}) => ({
    apiVersion: 'operators.coreos.com/v1alpha1',
    kind: 'ClusterServiceVersion',
    metadata: { name: `demo.v${version}.0.0` },
    spec: { version: `${version}.0.0`, ...more, install: { spec: { deployments: [{ name: 'demo', ...deployment }] } } },
  });
  const inCatalog = (value) => file(value, { name: `${value.spec.version}/manifests/demo.yaml` });

  it('are judged alone, and fixed on its own lines', async () => {
    const inputs = [file(csv(1, { label: { a: 1 }, spec: specOf({ app: 'a' }) }))];
    const { findings } = await run(inputs);
    expect(findings).toMatchObject([{ path: 'spec.install.spec.deployments[0].label.a' }]);
    expect((await run(applyFixes(inputs, findings[0].fixes))).found).toEqual([]);
  });

  it('are checked over each step that skips a version', async () => {
    const { findings } = await run(
      [
        csv(1, { spec: specOf({ app: 'a' }) }),
        csv(2, { name: 'renamed', spec: specOf({ app: 'b' }) }, { replaces: 'demo.v1.0.0' }),
        csv(3, { spec: specOf({ app: 'b' }) }, { replaces: 'demo.v2.0.0', skips: ['demo.v1.0.0'] }),
      ].map(inCatalog),
    );
    expect(findings).toMatchObject([
      { file: '3.0.0/manifests/demo.yaml', message: expect.stringContaining('from `demo.v1.0.0` is refused') },
    ]);
  });

  it.each([
    [100, ['selector-changed error']],
    [3, ['incomplete-diff warning', 'selector-changed warning']],
  ])('are compared in a diff with %i lines of context', async (context, expected) => {
    const [old, next] = ['a', 'b'].map((app, index) => file(csv(index + 1, { spec: specOf({ app }) })).text);
    const text = gitDiff('a.csv.yaml', old, next, context);
    expect((await run([{ name: 'pasted', text }])).found).toEqual(expected);
  });
});

it('quotes a long value where it differs', async () => {
  const noted = (end) => object('ConfigMap', { annotations: { note: 'x'.repeat(200) + end } });
  const { verdict } = await run([file(noted('new')), previous(noted('old'))], { applier: 'helm' });
  expect(verdict.evidence[0]).toMatch(/xold".*xnew"/);
});

it('gives a session the answer of a fresh check when only an old object or an option changes', async () => {
  const session = createSession();
  const next = file(object('ConfigMap'));
  for (const [labels, applier] of [[{ a: '1' }, 'cvo'], [{ b: '1' }, 'cvo'], [{ b: '1' }, 'helm'], [{ b: '1' }]]) {
    const inputs = [next, { ...file(object('ConfigMap', { labels })), role: 'previous' }];
    expect(await session.check(inputs, { applier })).toEqual(await check(inputs, { applier }));
  }
});
