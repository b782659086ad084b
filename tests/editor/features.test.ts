import { readFileSync } from 'node:fs';
import { marked } from 'marked';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { loadExample } from '../../src/examples.ts';
import { fromFragment } from '../../src/work/link.ts';
import { REPEATED_KEY, repositoryWith } from '../support/command.ts';
import { startEditor } from './client.ts';
import {
  CRD,
  LABEL,
  MARKER,
  MISSPELT_MARKER,
  NAMESPACE,
  NAMESPACE_FILE,
  OPERATOR,
  SAMPLE,
  TYPES,
  TYPES_FILE,
} from './operator.ts';

const CSV = loadExample('guides/olm-operator').inputs.find(({ name }) => name.includes('clusterserviceversion')).text;
const folder = repositoryWith({ ...OPERATOR, 'config/crd/crd.yaml': CRD, 'config/samples/sample.yaml': SAMPLE });
let editor;
beforeAll(async () => {
  editor = await startEditor(folder);
});
afterAll(() => editor.stop());

async function actionsOn(name, text, at, only) {
  await editor.type(name, text);
  return editor.actions(name, editor.positionOf(name, at), only);
}

it('counts columns as the editor does, past a byte order mark and an emoji', async () => {
  await editor.type('a.yaml', '\uFEFF{"apiVersion": "v1", "kind": "ConfigMap", "data": {"a": "📦", "a": "b"}}');
  await editor.rules('a.yaml');
  expect(editor.diagnostics['a.yaml'][0].range.start).toEqual(editor.positionOf('a.yaml', '"a": "b"'));
});

it('links a rule to its page in the bundled site', async () => {
  await editor.type('a.yaml', REPEATED_KEY);
  await editor.rules('a.yaml');
  const { href } = editor.diagnostics['a.yaml'][0].codeDescription;
  expect(href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/rules\/input\/duplicate-key\/$/);
  expect(await (await fetch(href)).text()).toBe(readFileSync('dist/rules/input/duplicate-key/index.html', 'utf8'));
});

describe('code actions', () => {
  const UNQUOTED = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n  labels:\n    one: 1\n    two: 2\n';
  const QUOTED = UNQUOTED.replace(/: (\d)/g, ': "$1"');

  it('prefer a safe fix, and offer all safe fixes at once', async () => {
    const actions = await actionsOn('a.yaml', UNQUOTED, 'one');
    expect(actions.map(({ isPreferred }) => isPreferred)).toEqual([true, false, undefined]);
    expect(editor.textAfter(actions[2], 'a.yaml')).toBe(QUOTED);
    const onSave = await actionsOn('a.yaml', UNQUOTED, 'apiVersion', ['source.fixAll']);
    expect(onSave.map((action) => editor.textAfter(action, 'a.yaml'))).toEqual([QUOTED]);
  });

  it('leave a fix that needs a decision out of the fix-all', async () => {
    const dropped = NAMESPACE.replace(LABEL, '');
    const [fix] = await actionsOn(NAMESPACE_FILE, dropped, 'labels');
    expect([fix.isPreferred, editor.textAfter(fix, NAMESPACE_FILE)]).toEqual([
      false,
      expect.stringContaining('team: ""'),
    ]);
    expect(await actionsOn(NAMESPACE_FILE, dropped, 'labels', ['source.fixAll'])).toEqual([]);
  });

  it.each([
    [
      'a.yaml',
      REPEATED_KEY.replaceAll('\n', '\r\n'),
      'tier: front',
      '\r\n    # operator-conventions: ignore input/duplicate-key (say why)\r\n',
    ],
    [
      'a.yaml',
      `${REPEATED_KEY.replace('    tier: front', '    # operator-conventions: ignore label-removal/non-string-value why\n    tier: 1')}`,
      'tier: 1',
      'why # operator',
    ],
    [
      TYPES_FILE,
      TYPES.replace(MARKER, MISSPELT_MARKER),
      MISSPELT_MARKER,
      '\n\t// +operator-conventions:ignore structural-crds/',
    ],
  ])('ignore a finding in %s with a comment', async (name, text, at, comment) => {
    const ignore = (await actionsOn(name, text, at)).find(({ title }) => title.startsWith('Ignore'));
    const ignored = editor.textAfter(ignore, name);
    await editor.type(name, ignored);
    expect([ignored, await editor.rules(name)]).toEqual([expect.stringContaining(comment), []]);
  });

  it('write no comment in JSON', async () => {
    const json = '{"apiVersion": "v1", "kind": "ConfigMap",\n"metadata": {"name": "a", "labels": {"one": 1}}}';
    expect((await actionsOn('a.json', json, 'one')).map(({ title }) => title)).toEqual([
      expect.not.stringContaining('Ignore'),
    ]);
  });
});

describe('a hover', () => {
  it('gives the clause and the reason of a finding', async () => {
    await editor.type(NAMESPACE_FILE, NAMESPACE.replace(LABEL, ''));
    expect(await editor.hover(NAMESPACE_FILE, 'labels')).toMatch(
      /\[Deleting the line is not enough\]\(http:\S+\/conventions\/label-removal\/#dropping-is-not-removing\).*only add and overwrite/s,
    );
  });

  it.each([
    ['csv.yaml', CSV, '1.29.0', 'Kubernetes 1.29 is what OpenShift 4.16 runs.'],
    ['config/crd/crd.yaml', CRD, 'rule: |', /This rule on `spec.tags` costs \d+% of the limit/],
    [
      'co.yaml',
      'apiVersion: config.openshift.io/v1\nkind: ClusterOperator\nmetadata:\n  name: baremetal\n',
      'baremetal',
      '`openshift/cluster-baremetal-operator`',
    ],
    ['main.go', 'package main\n\nconst clusterOperatorName = "dns"\n', 'dns', '`openshift-dns-operator`'],
  ])('answers in %s where nothing is wrong', async (name, text, at, answer) => {
    await editor.type(name, text);
    expect(await editor.hover(name, at)).toMatch(answer);
    await editor.close(name);
  });

  it('says nothing elsewhere', async () => {
    await editor.type('config/crd/crd.yaml', CRD);
    expect(await editor.hover('config/crd/crd.yaml', 'scope')).toBeUndefined();
  });

  it('keeps the user’s text as text', async () => {
    const name = '`[x](command:y) <img src=z> ![i](https://example.com)';
    await editor.type(
      'co.yaml',
      `apiVersion: config.openshift.io/v1\nkind: ClusterOperator\nmetadata:\n  name: "${name}"\n`,
    );
    const html = marked.parse(await editor.hover('co.yaml', name));
    expect(html).toContain('command:y');
    expect(html).not.toMatch(/<img|href="(?!http:\/\/127\.0\.0\.1:)/);
  });
});

it('gives each object’s verdict in a lens', async () => {
  const titles = async (text) => {
    await editor.type('config/samples/sample.yaml', text);
    const lenses = await editor.ask('codeLens', 'config/samples/sample.yaml');
    return lenses.map(({ range, command }) => `${range.start.line} ${command.title}`);
  };
  expect(await titles(`${SAMPLE}---\n${SAMPLE.replace('small', 'large').replace('5', '50')}`)).toEqual(
    expect.arrayContaining(['0 ✓ Resource: fits its CRD', '7 ✗ Resource: refused']),
  );
});

it('opens a file in the site with its unsaved text, and with the CRD that its result depends on', async () => {
  const [name, text] = ['config/samples/sample.yaml', SAMPLE.replace('5', '50')];
  await editor.type(name, text);
  const params = { command: 'operatorConventions.openInSite', arguments: [editor.uriOf(name)] };
  await editor.connection.sendRequest('workspace/executeCommand', params);
  const [, target] = /url=([^"]+)/.exec(await (await fetch(editor.opened.at(-1))).text());
  const { hostname, pathname, hash } = new URL(target, editor.opened.at(-1));
  const { inputs } = (await fromFragment(hash)).work;
  expect([hostname, pathname, inputs[0]]).toMatchObject(['127.0.0.1', '/check/', { name, text }]);
  expect(new Set(inputs.map((input) => input.name))).toEqual(new Set([name, 'config/crd/crd.yaml']));
});
