import { describe, expect, it } from 'vitest';
import { applyFixes, check } from '../index.ts';
import { readInputs } from '../input/read.ts';
import { isUnremarkable } from './read/unremarkable.ts';

const API_VERSIONS = {
  Deployment: 'apps/v1',
  ServiceMonitor: 'monitoring.coreos.com/v1',
  CredentialsRequest: 'cloudcredential.openshift.io/v1',
  CustomResourceDefinition: 'apiextensions.k8s.io/v1',
  ClusterOperator: 'config.openshift.io/v1',
  Widget: 'example.com/v1',
};

const object = (kind, metadata = '', rest = '') =>
  `apiVersion: ${API_VERSIONS[kind] ?? 'v1'}\nkind: ${kind}\nmetadata:\n  name: demo\n  ${metadata}\n${rest}`;
const workload = (selected, template) =>
  object(
    'Deployment',
    '',
    `spec:\n  selector:\n    matchLabels: ${selected}\n  template:\n    metadata:\n      labels: ${template}\n`,
  );
const file = (text, more = {}) => ({ name: 'a.yaml', text, ...more });
const previous = (text) => file(text, { role: 'previous' });
const live = (text) => file(text, { role: 'live' });

async function run(inputs, applier?, more = {}) {
  const report = await check(inputs, { applier, ...more });
  const findings = report.findings.filter(({ rule }) => /^(?:label-removal|input)\//.test(rule));
  return {
    findings,
    found: findings.map(({ rule, severity }) => `${rule.split('/')[1]} ${severity}`),
    fixed: applyFixes(
      inputs,
      findings.flatMap(({ fixes }) => fixes),
    )[0].text,
    verdict: report.verdicts.find(({ type }) => type === 'upgrade'),
    skipped: report.skipped.map(({ reason }) => reason),
  };
}

describe('a dropped label', () => {
  const dropped = (kind) => [
    file(object(kind, 'labels: {app: a}')),
    previous(object(kind, 'labels: {app: a, tier: b}')),
  ];

  it.each([
    ['tier-', 'note'],
    ['other-', 'warning'],
  ])("with `%s` in the operator's own copy of the object, is a %s", async (key, severity) => {
    const [now, old] = dropped('Namespace');
    const copy = file(object('Namespace', `labels: {${key}: ""}`), { name: 'own.yaml', applier: 'library-go' });
    const { findings } = await run([{ ...now, applier: 'cvo' }, copy, old]);
    expect(findings.filter(({ file }) => file === 'a.yaml')).toMatchObject([{ severity }]);
  });

  it.each([
    ['cvo', 'Namespace', '{tier: "", app: a}'],
    ['library-go', 'Namespace', '{tier-: "", app: a}'],
    ['library-go', 'Deployment', '{tier: "", app: a}'],
  ])('under %s, on a %s, becomes %s', async (applier, kind, labels) => {
    const inputs = dropped(kind);
    const { found, fixed } = await run(inputs, applier);
    expect([found, fixed]).toEqual([['dropped-key-stays warning'], object(kind, `labels: ${labels}`)]);
    expect((await run([file(fixed), inputs[1]], applier)).found).toEqual([]);
  });

  it('has one fix under the CVO when it was the only label', async () => {
    const old = previous(object('Namespace', 'labels: {tier: b}'));
    const { findings, fixed } = await run([file(object('Namespace')), old], 'cvo');
    expect(findings).toMatchObject([{ message: expect.stringContaining('`tier`'), fixes: [{ safe: false }] }]);
    expect((await run([file(fixed), old], 'cvo')).found).toEqual([]);
  });

  it.each([
    ['cvo', 'ServiceMonitor'],
    ['library-go', 'CredentialsRequest'],
    [undefined, 'Namespace'],
  ])('has no fix under %s on a %s', async (applier, kind) => {
    expect((await run(dropped(kind), applier)).findings).toMatchObject([{ severity: 'warning', fixes: [] }]);
  });

  it('is not emptied where the cluster parses the value', async () => {
    const old = previous(object('Namespace', 'labels: {pod-security.kubernetes.io/enforce: privileged}'));
    expect((await run([file(object('Namespace')), old], 'cvo')).findings).toMatchObject([{ fixes: [] }]);
  });

  it('is not ours without evidence', async () => {
    const { found, verdict } = await run(
      [file(object('Namespace')), live(object('Namespace', 'labels: {tier: b}'))],
      'cvo',
    );
    expect([found, verdict.tone, verdict.staysBehind]).toEqual([[], 'unknown', { labels: ['tier'] }]);
    expect(verdict.headline).toContain('cannot tell');
  });

  it("is ours when the CVO's entry in managedFields has it, which also names the applier", async () => {
    const owned =
      'managedFields: [{manager: cluster-version-operator, fieldsV1: {f:metadata: {f:labels: {f:tier: {}}}}}]';
    const { findings, verdict } = await run([
      file(object('Namespace')),
      live(object('Namespace', `labels: {tier: b}\n  ${owned}`)),
    ]);
    expect([verdict.applier, findings[0].fixes.length]).toEqual(['cvo', 1]);
  });

  it('may or may not go under Helm, without the last release', async () => {
    const inputs = [
      file(object('ConfigMap', 'labels: {app: a}')),
      live(object('ConfigMap', 'labels: {app: a, tier: b}')),
    ];
    const { verdict } = await run(inputs, 'helm');
    expect(verdict.headline).toMatch(/under Helm, cannot tell.*helm get manifest/);
    expect(verdict.staysBehind).toBeNull();
  });

  it('is no finding where nothing reads it', async () => {
    const old = previous(object('Namespace', 'labels: {openshift.io/run-level: ""}'));
    const { found, verdict } = await run([file(object('Namespace')), old], 'cvo');
    expect([found, verdict.tone, verdict.staysBehind]).toEqual([[], 'good', { labels: ['openshift.io/run-level'] }]);
  });

  it('is a run level of unknown origin', async () => {
    const stale = live(object('Namespace', 'labels: {openshift.io/run-level: "0"}'));
    expect((await run([file(object('Namespace')), stale], 'cvo')).findings).toMatchObject([
      { severity: 'note', fixes: [] },
    ]);
  });
});

describe('the applier', () => {
  const dashed = object('Namespace', 'labels: {tier-: ""}');

  it("is the input's before the option's", async () => {
    expect((await run([file(dashed, { applier: 'library-go' })], 'cvo')).found).toEqual([]);
  });

  it('is not guessed from a folder', async () => {
    const { findings } = await run([{ name: 'manifests/a.yaml', text: dashed }]);
    expect(findings).toMatchObject([{ severity: 'warning', fixes: [] }]);
    expect((await run([{ name: 'bindata/a.yaml', text: dashed, discovered: true }])).found).toEqual([
      'dash-unsupported note',
    ]);
  });

  it('is the CVO beside image-references, or with a release annotation', async () => {
    const references = { name: 'image-references', text: object('ConfigMap') };
    const annotated = `${dashed}  annotations: {include.release.openshift.io/hypershift: "true"}\n`;
    for (const inputs of [[file(dashed), references], [file(annotated)]]) {
      expect((await run(inputs)).found).toEqual(['dash-unsupported error']);
    }
  });
});

it.each([
  ['a dash on a Deployment', object('Deployment', 'labels: {a-: ""}'), 'library-go', ['dash-breaks-install error']],
  ['a dash on an unknown kind', object('Widget', 'labels: {a-: ""}'), 'library-go', ['dash-breaks-install warning']],
  ['a dash in a template', workload('{a: b}', '{a: b, c-: ""}'), 'library-go', ['dash-unsupported error']],
  ['a dash and its key', object('Secret', 'labels: {a: b, a-: ""}'), undefined, ['dash-and-key warning']],
  ['the same under the CVO', object('Secret', 'labels: {a: b, a-: ""}'), 'cvo', ['dash-unsupported error']],
  ['a null dash', object('Secret', 'labels: {a-: }'), 'library-go', []],
  ['a null', object('Secret', 'annotations: {a: }'), undefined, ['null-value warning']],
  ['a number on a CRD', object('CustomResourceDefinition', 'labels: {a: 1}'), undefined, ['non-string-value error']],
  ['a list of labels', object('Secret', 'labels: [a]'), undefined, ['non-string-value error']],
  [
    "a number in a Service's selector",
    object('Service', '', 'spec: {selector: {a: 1}}'),
    undefined,
    ['non-string-value error'],
  ],
  ['an upper-case label prefix', object('Secret', 'labels: {A.b/c: d}'), undefined, ['invalid-syntax error']],
  ['an upper-case annotation prefix', object('Secret', 'annotations: {A.b/c: d}'), undefined, []],
  ['a placeholder', object('Secret', 'labels: {a: "$(VERSION)"}'), undefined, []],
  ['too many bytes', object('Secret', `annotations: {a: ${'é'.repeat(140_000)}}`), undefined, ['invalid-syntax error']],
  [
    'a large object',
    object('ConfigMap', '', `data: {a: ${'x'.repeat(300_000)}}`),
    'client-side',
    ['invalid-syntax error'],
  ],
  ['a template that is not selected', workload('{a: b}', '{a: c}'), undefined, ['selector-changed error']],
  ['a run level on another kind', object('Secret', 'labels: {openshift.io/run-level: "0"}'), undefined, []],
  [
    'a delete annotation under kubectl',
    object('Secret', 'annotations: {release.openshift.io/delete: x}'),
    'server-side',
    [],
  ],
  [
    'a key named __proto__',
    object('Secret', 'labels: {__proto__: a, constructor: b}'),
    'cvo',
    ['invalid-syntax error'],
  ],
])('judges %s without a history', async (_, text, applier, expected) => {
  expect((await run([file(text)], applier)).found).toEqual(expected);
});

it('quotes a number as it is written, and underlines the value', async () => {
  const { findings, fixed } = await run([file(object('Secret', 'labels:\n    a: 4.10 # minor'))]);
  expect(findings).toMatchObject([{ line: 6, column: 8, endColumn: 12, fixes: [{ safe: true }] }]);
  expect(fixed).toBe(object('Secret', 'labels:\n    a: "4.10" # minor'));
});

it('reports a selected label dropped from the template once, though the CVO merges it back', async () => {
  const inputs = [file(workload('{a: b, c: d}', '{a: b}')), previous(workload('{a: b, c: d}', '{a: b, c: d}'))];
  const { found, verdict } = await run(inputs, 'cvo');
  expect([found, verdict.refused, verdict.freshInstall]).toEqual([['selector-changed error'], false, null]);
});

it('restores a selector that gained a label', async () => {
  const old = previous(workload('{a: b}', '{a: b}'));
  const { fixed } = await run([file(workload('{a: b, c: d}', '{a: b, c: d}')), old], 'server-side');
  expect((await run([file(fixed), old], 'server-side')).found).toEqual([]);
});

it.each([
  ['cvo', 'ClusterOperator', /unknown/],
  ['library-go', 'Widget', /unknown/],
  ['library-go', 'CredentialsRequest', /only read from source/],
])('says how little is known of %s on a %s', async (applier, kind, words) => {
  expect((await run([file(object(kind))], applier)).verdict.evidence.join()).toMatch(words);
});

it('lists the objects of either side that have no twin', async () => {
  const { skipped, found, verdict } = await run([file(object('Secret')), previous(object('ConfigMap'))]);
  expect(verdict).toBeUndefined();
  expect([skipped, found]).toEqual([[expect.stringContaining('`Secret` `demo`')], ['unpaired warning']]);
});

it("keeps a Secret's data out of the report", async () => {
  const secret = object('Secret', '', 'stringData: {password: hunter2}');
  expect(JSON.stringify(await check([file(secret), previous(secret)]))).not.toContain('hunter2');
});

it('needs no simulation for ordinary labels without a twin', () => {
  expect(readInputs([file(workload('{a: b}', '{a: b, c: d}'))]).workspace.manifests.map(isUnremarkable)).toEqual([
    true,
  ]);
});

describe('a pasted refusal', () => {
  const DASH = 'The Secret "demo" is invalid: metadata.labels: Invalid value: "tier-": name part must consist of';

  it.each([
    [DASH, 'dash-unsupported'],
    [JSON.stringify(`E0101 sync failed: ${DASH}`), 'dash-unsupported'],
    [
      'spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"a":"b"}}: field is immutable',
      'selector-changed',
    ],
    [
      'error: Apply failed with 2 conflicts: conflicts with "other" using v1:\n- .metadata.labels.a\n- .metadata.labels.b',
      'apply-conflict',
    ],
    [
      'json: cannot unmarshal bool into Go struct field ObjectMeta.metadata.annotations of type string',
      'non-string-value',
    ],
    [
      'The Secret "demo" is invalid: metadata.labels: Invalid value: "a b": a valid label must be an empty string',
      'invalid-syntax',
    ],
  ])('%s', async (text, rule) => {
    expect((await run([{ name: 'pasted', text }])).found).toEqual([`${rule} error`]);
  });

  it('is reported once, at the manifest beside it', async () => {
    const { findings } = await run(
      [{ name: 'pasted', text: DASH }, file(object('Secret', 'labels: {tier-: ""}'))],
      'cvo',
    );
    expect(findings).toMatchObject([{ rule: 'label-removal/dash-unsupported', file: 'a.yaml', line: 5 }]);
  });
});

it('gives a Job without labels those of its pod template, as the API server does', async () => {
  const job = object('Job', '', 'spec: {template: {metadata: {labels: {a: b}}}}').replace('v1', 'batch/v1');
  expect((await run([file(job)], 'server-side')).verdict.result.labels).toEqual({ a: 'b' });
});

it('sees a conflict between a null and the empty value of another manager, unless forced', async () => {
  const owned = 'managedFields: [{manager: other, operation: Update, fieldsV1: {f:metadata: {f:labels: {f:a: {}}}}}]';
  const inputs = [file(object('Secret', 'labels: {a: null}')), live(object('Secret', `labels: {a: ""}\n  ${owned}`))];
  expect((await run(inputs, 'server-side')).verdict.refused).toBe(true);
  expect((await run(inputs, 'server-side', { force: true })).verdict.refused).toBe(false);
});
