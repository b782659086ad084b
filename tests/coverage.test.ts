import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { overallOf } from '../checks/core/overall.ts';
import { check } from '../checks/index.ts';
import { loadExample } from '../src/examples.ts';
import { edited, PROPERTY, someEdit, someInputs } from './support/edits.ts';

const object = (apiVersion, kind, name, rest = '') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}`;
const MAP = object('v1', 'ConfigMap', 'settings');
const CSV = object(
  'operators.coreos.com/v1alpha1',
  'ClusterServiceVersion',
  'w.v1.0.0',
  'spec:\n  minKubeVersion: 1.19.0\n',
);
const ROUTE = object('route.openshift.io/v1', 'Route', 'web');
const files = (texts, more = {}) => Object.entries(texts).map(([name, text]) => ({ name, text, ...more }));
const unjudged = ({ coverage }) => coverage.filter(({ state }) => state === 'not-judged');
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

it('covers each input from its first line to its last, and is green only if all that was named was judged', async () => {
  const property = fc.asyncProperty(someInputs, fc.array(someEdit, { maxLength: 3 }), async (first, edits) => {
    const inputs = edits.reduce(edited, first);
    const report = await check(inputs);
    for (const { name, role, text } of inputs) {
      const entries = report.coverage.filter((entry) => entry.file === name && entry.role === role);
      const lines = text.replace(/\n$/, '').split('\n').length;
      const covered = new Set(
        entries.flatMap(({ line, endLine }) => Array.from({ length: endLine - line + 1 }, (_, at) => line + at)),
      );
      expect(
        Array.from({ length: lines }, (_, at) => at + 1).filter((line) => !covered.has(line)),
        name,
      ).toEqual([]);
    }
    for (const entry of unjudged(report)) expect(entry.reason).toBeTruthy();
    if (unjudged(report).some(({ named }) => named)) expect(overallOf(report).isGreen).toBe(false);
  });
  await fc.assert(property, { ...PROPERTY, numRuns: 3 * PROPERTY.numRuns });
});

it('does not pass over an item of a list that is no manifest', async () => {
  const text =
    'apiVersion: v1\nitems:\n- {apiVersion: v1, kind: Secret, metadata: {name: a}}\n- metadata: {name: b}\nkind: List\n';
  expect(unjudged(await check(files({ list: text })))).toMatchObject([{ line: 4, endLine: 4 }]);
});

describe.each([
  ['a space before `apiVersion`', ` ${MAP}`],
  ['a space before `kind`', MAP.replace('kind', ' kind')],
  ['a lost `kind`', MAP.replace(/kind.*\n/, '')],
  ['a lost `apiVersion`', MAP.replace(/apiVersion.*\n/, '')],
  ['`Kind`', MAP.replace('kind', 'Kind')],
  ['a lost name', MAP.replace('name:', 'nam:')],
])('a file in a folder that stops being a manifest, by %s', (_, text) => {
  it('is not judged, and gets a finding once it has changed', async () => {
    expect(unjudged(await check(files({ 'a.yaml': text }, { discovered: true })))).toMatchObject([{ file: 'a.yaml' }]);
    const { findings } = await check(files({ 'a.yaml': text }, { discovered: true, changed: true }));
    expect(findings).toMatchObject([{ file: 'a.yaml', severity: expect.stringMatching(/error|warning/) }]);
  });
});

it.each([
  'apiVersion: config.openshift.io/v1\nitems:\n- apiVersion: config.openshift.io/v1\n  kind: ClusterOperator\n  metadata:\n    name: dns\n',
  'apiVersion: config.openshift.io/v1\nitems:\n- kind: ClusterOperator\n  status:\n    conditions:\n    - message: "cut',
])('says that a must-gather’s list was cut short', async (text) => {
  const name = 'dump/cluster-scoped-resources/config.openshift.io/clusteroperators.yaml';
  const report = await check(files({ [name]: text, 'a.yaml': MAP }, { discovered: true }));
  expect(overallOf(report).gaps).toMatchObject([{ file: name }]);
});

it.each([
  'No resources found in default namespace.',
  'configmap/settings unchanged',
  'Warning: apps.openshift.io/v1 DeploymentConfig is deprecated in v4.14+, unavailable in v4.10000+',
])('takes `%s` for a stock line', async (line) => {
  expect(overallOf(await check(files({ paste: `$ oc get all\n${line}\n$ cat a.yaml\n${MAP}` }))).isGreen).toBe(true);
});

it.each(['$ ', '[me@box ~]$ ', '# '])(
  'takes a fragment of YAML after the prompt `%s` for a transcript',
  async (prompt) => {
    const text = `${prompt}oc get ns a -o yaml | grep -A2 -B1 labels\n    owner: a\n  labels:\n    tier: gold\n  name: a\n`;
    expect(rulesOf(await check(files({ paste: text })))).toEqual(['input/unrecognised']);
  },
);

describe('an object from a cluster', () => {
  const namespace = (rest) => object('v1', 'Namespace', 'a', rest);
  const fresh = { name: 'new.yaml', text: namespace('  labels: {team: a}\n') };
  const asLive = (field) => ({
    name: 'old.yaml',
    text: namespace(`  ${field}\n  annotations: {openshift.io/sa.scc.mcs: "s0:c1"}\n  labels: {tier: gold}\n`),
  });

  it.each(['uid: abc', 'resourceVersion: "1"', 'managedFields: []'])(
    'is live by its `%s`, however it came',
    async (field) => {
      const answer = async (role) => {
        const { verdicts, findings } = await check([fresh, { ...asLive(field), role }], { applier: 'cvo' });
        return { verdicts, findings };
      };
      const expected = await answer('live');
      expect(expected).toMatchObject({ verdicts: [{ tone: 'unknown' }], findings: [] });
      expect([await answer('previous'), await answer(undefined)]).toEqual([expected, expected]);
    },
  );
});

describe('beside a bundle', () => {
  const [faulty] = loadExample('structural-crds/missing-type/wrong').inputs;
  const crdName = /^ {2}name: (.*)/m.exec(faulty.text)[1];
  const bundleOf = async (csv) => (await check([...files({ 'csv.yaml': csv }), faulty])).verdicts[0];

  it('a loose CRD is part of it only if its ClusterServiceVersion names it', async () => {
    expect((await bundleOf(CSV)).lowest).toBe('4.6');
    expect((await bundleOf(`${CSV}  customresourcedefinitions: {owned: [{name: ${crdName}}]}\n`)).lowest).toBeNull();
  });

  it.each(['csv.yaml', 'bundle/manifests/csv.yaml'])('a loose Route is not judged with %s', async (name) => {
    const report = await check(files({ [name]: CSV, 'route.yaml': ROUTE }));
    expect(overallOf(report).gaps).toMatchObject([{ file: 'route.yaml', code: 'outside-bundle' }]);
  });

  it('a flat folder gives what its files give by name', async () => {
    const texts = {
      'flat/annotations.yaml': 'annotations:\n  com.redhat.openshift.versions: v4.8\n',
      'flat/budget.yaml': object('policy/v1beta1', 'PodDisruptionBudget', 'web'),
      'flat/csv.yaml': CSV,
      'flat/route.yaml': ROUTE,
      'other/map.yaml': object('example.com/v1', 'Widget', 'w', '  uid: a\n'),
    };
    const [named, walked] = [await check(files(texts)), await check(files(texts, { discovered: true }))];
    expect(rulesOf(named)).toContain('version-detection/removed-api');
    expect([walked.verdicts, walked.findings]).toEqual([named.verdicts, named.findings]);
  });
});
