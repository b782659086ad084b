import fc from 'fast-check';
import { dump, load } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { exampleIds, loadExample } from '../../../src/examples.ts';
import { gitDiff, WHOLE_FILE } from '../../../tests/support/diffs.ts';
import { check } from '../../index.ts';

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 3), seed: Number(process.env.FUZZ_SEED ?? 1) };

const ofDiff = (text, options = {}) => check([{ name: 'change.diff', text }], options);
const rulesOf = ({ findings }) => [...new Set(findings.map(({ rule }) => rule))].sort();
const withoutIndex = (diff) => diff.replace(/^index .*\n/gm, '');

function said({ findings, verdicts }) {
  return [
    ...findings.map(({ rule, severity, message, remedy, path }) => [rule, severity, message, remedy, path]),
    ...verdicts.map(({ type, tone, headline }) => [type, tone, headline]),
  ]
    .map((each) => JSON.stringify(each))
    .sort();
}

/** Each example as changed files, and the inputs that no diff would hold. */
const examples = exampleIds()
  .map((id) => loadExample(id))
  .filter(({ inputs }) => inputs.some(({ role }) => role === 'previous'))
  .map(({ id, inputs, options }) => {
    const files = inputs.map((input) => ({ ...input, name: input.name.replace(/^previous\//, '') }));
    const textOf = (name, role?) => files.find((each) => each.name === name && each.role === role)?.text ?? '';
    const names = [...new Set(files.filter(({ role }) => role !== 'live').map(({ name }) => name))];
    const changes = names.map((name) => ({ name, old: textOf(name, 'previous'), next: textOf(name) }));
    const isInDiff = ({ name, old, next }) => old !== next && /\.(?:ya?ml|json|go)$|Dockerfile$/.test(name);
    const changed = changes.filter(isInDiff);
    const others = files.filter(({ name, role }) => role === 'live' || !changed.some((each) => each.name === name));
    return { id, options, changed, others };
  })
  .filter(({ changed, options }) => changed.length > 0 && !options.notCompared);

const PASTES = {
  plain: (diff) => diff,
  crlf: (diff) => diff.replaceAll('\n', '\r\n'),
  fenced: (diff) => `\`\`\`diff\n${diff}\`\`\`\n`,
  indented: (diff) => diff.replace(/^(?=.)/gm, '    '),
  quoted: (diff) => diff.replace(/^(?=.)/gm, '> '),
};

describe.each(examples)('$id', ({ options, changed, others }) => {
  it('gives the same findings and verdicts as a whole-file diff', async () => {
    const lines = fc.array(fc.constantFrom('', '# A comment.'), { maxLength: 4 });
    const property = fc.asyncProperty(lines, fc.constantFrom(...Object.keys(PASTES)), async (added, paste) => {
      const padded = (name, text) => (text && /\.ya?ml$/.test(name) ? `${text}${added.join('\n')}# End.\n` : text);
      const files = changed.map(({ name, old, next }) => ({ name, old: padded(name, old), next: padded(name, next) }));
      const inputs = files.flatMap(({ name, old, next }) => [
        ...(next ? [{ name, text: next }] : []),
        ...(old ? [{ name, text: old, role: 'previous' }] : []),
      ]);
      const text = PASTES[paste](files.map(({ name, old, next }) => gitDiff(name, old, next, WHOLE_FILE)).join(''));
      const report = await check([{ name: 'change.diff', text }, ...others], options);
      expect(said(report)).toEqual(said(await check([...others, ...inputs], options)));
      const names = ['change.diff', ...others.map(({ name }) => name)];
      expect(names).toEqual(expect.arrayContaining([...report.findings, ...report.verdicts].map(({ file }) => file)));
      expect(report.findings.filter(({ file }) => file === 'change.diff').flatMap(({ fixes }) => fixes)).toEqual([]);
    });
    await fc.assert(property, RUNS);
  });

  it('earns no tick from a diff that hides some of a file', async () => {
    const edited = changed.filter(({ old, next }) => old && next);
    for (const { name, old, next, context } of edited.flatMap((file) =>
      [0, 3, 8].map((context) => ({ ...file, context })),
    )) {
      const files = [
        { name, text: next },
        { name, text: old, role: 'previous' },
      ];
      const report = await ofDiff(withoutIndex(gitDiff(name, old, next, context)), options);
      const ticks = report.verdicts.filter(({ tone }) => tone === 'good');
      if (report.coverage.some(({ state }) => state === 'not-judged')) expect(ticks).toEqual([]);
      else expect(said(report)).toEqual(said(await check(files, options)));
    }
  });
});

const CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: caches.acme.io
spec:
  group: acme.io
  scope: Namespaced
  names: {plural: caches, singular: cache, kind: Cache}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          port: {type: integer}
          owner: {type: string}
`;
const WITHOUT_PORT = CRD.replace(/ +port:.*\n/, '');

it.each([
  ['YAML', 'crd.yaml', (text) => text],
  ['JSON', 'crd.json', (text) => `${JSON.stringify(load(text), null, 2)}\n`],
])('finds lost data in a CRD in %s, and marks a diff that hides the rest', async (_, name, print) => {
  const [old, next] = [CRD, WITHOUT_PORT].map(print);
  expect(rulesOf(await ofDiff(gitDiff(name, old, next, WHOLE_FILE)))).toEqual(['structural-crds/field-removed']);
  const partial = await ofDiff(gitDiff(name, old, next, 3));
  expect([rulesOf(partial), partial.verdicts]).toEqual([['label-removal/incomplete-diff'], []]);
});

it('underlines the line of the diff', async () => {
  const text = gitDiff('crd.yaml', CRD, CRD.replace('scope: Namespaced', 'scope: Cluster'), WHOLE_FILE);
  const [{ rule, line, column, endColumn }] = (await ofDiff(text)).findings;
  const shown = text.split('\n')[line - 1];
  expect([rule, shown, shown.slice(column - 1, endColumn - 1)]).toEqual([
    'structural-crds/immutable-field',
    '+  scope: Cluster',
    'Cluster',
  ]);
});

it('does not take a diff that was cut short for a whole file', async () => {
  const text = gitDiff('crd.yaml', CRD, CRD.replace('served: true', 'served: false'), WHOLE_FILE);
  const report = await ofDiff(text.slice(0, text.indexOf('         type: object')));
  expect([rulesOf(report), report.verdicts]).toEqual([['label-removal/incomplete-diff'], []]);
});

const service = (labels, metadata = {}) =>
  dump({ apiVersion: 'v1', kind: 'Service', metadata: { labels, name: 'web', ...metadata }, spec: { ports: [] } });

it('pairs an object that moves to another file', async () => {
  const text = gitDiff('a.yaml', service({ app: 'web', tier: 'gold' }), '', 3) + gitDiff('b.yaml', '', service({}), 3);
  expect(rulesOf(await ofDiff(text, { applier: 'cvo' }))).toEqual(['label-removal/dropped-key-stays']);
});

it.each([1, WHOLE_FILE])('asks for the build of a kustomization, with %i lines of context', async (context) => {
  const old = 'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\ncommonLabels:\n  a: b\n  c: d\n';
  const { findings, verdicts } = await ofDiff(gitDiff('kustomization.yaml', old, old.replace('  c: d\n', ''), context));
  expect(verdicts).toEqual([]);
  expect(findings.map(({ severity, message, remedy }) => severity + message + remedy)).toEqual([
    expect.stringMatching(/^warning.*kustomize build/),
  ]);
});

describe('`kubectl diff`', () => {
  const [live, merged] = ['LIVE-1', 'MERGED-2'].map((folder) => `/tmp/${folder}/v1.Service.shop.web`);
  const stored = (labels) => service(labels, { namespace: 'shop', resourceVersion: '7', uid: 'a-b' });
  const kubectlDiff = (context) =>
    gitDiff(
      'x',
      stored({ app: 'web', team: 'pay', tier: 'gold' }),
      stored({ app: 'web', team: 'pay' }),
      context,
    ).replace(
      /^[^@]*/,
      `diff -u -N ${live} ${merged}\n--- ${live}\t2026-01-05 10:00:00\n+++ ${merged}\t2026-01-05 10:00:00\n`,
    );

  it('shows what kubectl does, so a label that it drops is gone', async () => {
    const { findings, verdicts } = await ofDiff(kubectlDiff(WHOLE_FILE).concat('\\ No newline at end of file\n'));
    expect(findings).toEqual([]);
    expect(verdicts).toMatchObject([{ tone: 'good', applier: 'client-side', staysBehind: {} }]);
  });

  it('takes the kind from the file name, and says how to get whole objects', async () => {
    const { findings, verdicts } = await ofDiff(kubectlDiff(3));
    expect(verdicts).toMatchObject([{ tone: 'unknown', object: { kind: 'Service' }, staysBehind: {} }]);
    expect(findings).toMatchObject([{ remedy: expect.stringContaining('KUBECTL_EXTERNAL_DIFF') }]);
  });
});
