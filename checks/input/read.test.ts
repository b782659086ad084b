import { describe, expect, it } from 'vitest';
import { textOf } from '../core/source.ts';
import { check } from '../index.ts';
import { readInputs } from './read.ts';

const NAMESPACE = 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: widget\n  labels:\n    tier: backend\n';
const AS_JSON = JSON.stringify(
  { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'widget', labels: { tier: 'backend' } } },
  null,
  '\t',
);
const prefixed = (prefix, text) => text.replace(/^(?=.)/gm, prefix);

async function inputFindings(text, extra = {}) {
  const { findings } = await check([{ name: 'paste', text, ...extra }]);
  return findings.filter(({ rule }) => rule.startsWith('input/'));
}
const placed = async (text, extra) => (await inputFindings(text, extra)).map(({ rule, line }) => `${rule}:${line}`);

describe.each(['paste', 'file.yaml'])('a manifest in %s', (name) => {
  it.each([
    ['CRLF', NAMESPACE.replaceAll('\n', '\r\n')],
    ['a byte order mark before a separator', `\uFEFF---\n${NAMESPACE}`],
    ['empty and comment-only documents', `---\n# none\n---\n\n---\n${NAMESPACE}---\n`],
    ['a directive and an end marker', `%YAML 1.1\n---\n${NAMESPACE}...\n`],
    ['a prompt', `$ oc get ns widget -o yaml\n${NAMESPACE}$ `],
    ['a long prompt', `[kni@host-0 ~]$ oc get ns widget -o yaml\n${NAMESPACE}[kni@host-0 ~]$`],
    ['a PowerShell prompt', `PS C:\\work> oc get ns widget -o yaml\n${NAMESPACE}`],
    ['a here-document', `cat <<EOF | oc apply -f -\n${NAMESPACE}EOF\n`],
    ['a common indent', prefixed('    ', `---\n${NAMESPACE}---\n`)],
    ['quote marks', prefixed('> ', NAMESPACE)],
    ['a fence', `\`\`\`yaml\n${NAMESPACE}\`\`\``],
    ['prose and a Jira block', `I ran {{oc apply}} on this:\n{code:yaml}\n${NAMESPACE}{code}\nIs it a bug?`],
    ['an introduction that parses as a key', `Here is mine:\n\n${NAMESPACE}`],
    ['JSON with tabs', AS_JSON],
    ['JSON in a fence', `See:\n\`\`\`\n${AS_JSON}\n\`\`\`\n`],
    ['a List', `apiVersion: v1\nkind: List\nitems:\n-${prefixed('  ', NAMESPACE).slice(1)}`],
    [
      'a typed list',
      'apiVersion: v1\nkind: NamespaceList\nitems:\n- metadata: {name: widget, labels: {tier: backend}}',
    ],
    [
      'a merge key',
      'apiVersion: v1\nkind: Namespace\nx: &x {tier: backend}\nmetadata:\n  name: widget\n  labels:\n    <<: *x\n',
    ],
  ])('is read through %s', async (_, text) => {
    const { manifests } = readInputs([{ name, text }]).workspace;
    expect(manifests.map(({ ref }) => ref.name)).toEqual(['widget']);
    expect(textOf(manifests[0].valueSpan(['metadata', 'labels', 'tier']))).toMatch(/^"?backend"?$/);
    expect(await placed(text, { name })).toEqual([]);
  });
});

it('reads a stream of JSON objects', () => {
  expect(readInputs([{ name: 'a.json', text: `${AS_JSON}\n${AS_JSON}` }]).workspace.manifests).toHaveLength(2);
});

describe('a fault', () => {
  it.each([
    ['bad indentation', `${NAMESPACE}   x: y\n`, 'input/syntax:7'],
    ['a tab', NAMESPACE.replace('  name', '\tname'), 'input/syntax:4'],
    ['a key without its colon', NAMESPACE.replace('metadata:', 'metadata'), 'input/syntax:4'],
    ['a stray last line', `${NAMESPACE}spec\n`, 'input/syntax:7'],
    ['an open quote', `${NAMESPACE}    x: "y\n`, 'input/syntax:7'],
    ['a fault inside a fence', `\`\`\`\n${NAMESPACE}   x: y\n\`\`\``, 'input/syntax:8'],
    ['broken JSON', AS_JSON.replace('"v1",', '"v1"'), 'input/syntax:3'],
    ['broken YAML without a kind', 'a: [1,\nb: 2', 'input/syntax:2'],
    ['a template that parses', `${NAMESPACE}    x: {{ .Values.x }}\n`, 'input/template:7'],
    ['a template in a plain value', `${NAMESPACE}    x: a-{{.Name}}\n`, 'input/template:7'],
    ['a template around the document', `{{- if .Values.on }}\n${NAMESPACE}{{- end }}\n`, 'input/template:1'],
    ['a repeated key', `${NAMESPACE}    tier: front\n`, 'input/duplicate-key:7'],
    ['curly quotes', `${NAMESPACE}    x: “y”\n`, 'input/curly-quotes:7'],
    ['prose', 'Could someone have a look?', 'input/unrecognised:1'],
    ['nothing', '', 'input/unrecognised:1'],
    ['an object without a kind', `${NAMESPACE}---\nmetadata:\n  name: x\n`, 'input/unrecognised:8'],
  ])('is reported once, at its line, for %s', async (_, text, expected) => {
    expect(await placed(text)).toEqual([expected]);
  });

  it.each([
    ['in the indentation', NAMESPACE.replaceAll('  ', '\u00A0 ')],
    ['everywhere', NAMESPACE.replaceAll(' ', '\u00A0')],
  ])('names non-breaking spaces %s', async (_, text) => {
    expect((await inputFindings(text)).map(({ message }) => message)).toEqual([
      expect.stringContaining('non-breaking space'),
    ]);
  });

  it('is not found in quoted braces, block scalars or comments', async () => {
    expect(
      await placed(`${NAMESPACE}  annotations: # {{ a }}\n    a: "{{ b }}"\n    b: |\n      {{ c }}\n      x\u00A0y\n`),
    ).toEqual([]);
  });

  it('does not hide the other documents', () => {
    expect(readInputs([{ name: 'a', text: `${NAMESPACE} x: [\n---\n${NAMESPACE}` }]).workspace.manifests).toHaveLength(
      1,
    );
  });
});

describe('limits', () => {
  const nested = (levels) => `apiVersion: v1\nkind: X\na: ${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}`;
  const bomb = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`).join('\n');

  it('allows 256 levels and not 257', async () => {
    expect([await placed(nested(256)), await placed(nested(257))]).toEqual([[], ['input/limit:1']]);
  });

  it.each([
    ['an alias bomb', `a0: &a0 x\n${bomb}`],
    ['a cyclic anchor', 'a: &a [*a]'],
    ['too many documents', 'a: b\n---\n'.repeat(100_001)],
    ['open brackets', '['.repeat(100_000)],
  ])('refuses %s', async (_, text) => {
    expect(await placed(text)).toEqual(['input/limit:1']);
  });
});

it('reports a file whose List was cut short, although a name in it is recognised', async () => {
  const text = 'apiVersion: v1\nitems:\n- enum:\n  - openshift-samples\n  - baremetal\n  - marketplace\n- a: "cut';
  expect((await check([{ name: 'paste', text }])).verdicts).not.toEqual([]);
  expect(await placed(text, { name: 'list.yaml' })).toEqual(['input/syntax:7']);
});

it('says how to make a diff that can be checked', async () => {
  const [finding] = await inputFindings('--- a/a.go\n+++ b/a.go\n@@ -8,2 +8,2 @@\n-\tsize++\n+\tsize--\n }\n');
  expect(finding).toMatchObject({ rule: 'input/unrecognised', remedy: expect.stringContaining('git diff -U') });
});

describe('a discovered file', () => {
  it.each([
    ['values.yaml', 'a: [1,\nb: 2', 'not a manifest'],
    ['README.md', NAMESPACE, 'not YAML'],
    [
      'crd.yaml',
      'apiVersion: v1\nkind: CustomResourceDefinition\nmetadata:\n  name: a.b.c\nx: {{ .x }}',
      'CustomResourceDefinition `a.b.c`',
    ],
  ])('%s is skipped without a finding', async (name, text, reason) => {
    const report = await check([{ name, text, discovered: true }]);
    expect(report).toMatchObject({ findings: [], skipped: [{ file: name, reason: expect.stringContaining(reason) }] });
  });

  it('still reports a manifest that does not parse', async () => {
    expect(await placed(`${NAMESPACE}   x: y\n`, { name: 'a.yaml', discovered: true })).toEqual(['input/syntax:7']);
  });
});
