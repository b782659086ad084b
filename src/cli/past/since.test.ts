import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BROKEN, command, git, NAMESPACE, reportOf, repositoryWith } from '../../../tests/support/command.ts';
import { folderWith, writeFiles } from '../../../tests/support/folders.ts';

const OLD = `${NAMESPACE}    team: storage\n`;
const SINCE = '--since HEAD~1 --applier cvo';
const dropped = () => repositoryWith({ 'manifests/ns.yaml': OLD }, { 'manifests/ns.yaml': NAMESPACE });
const stays = async (folder, args) =>
  (await reportOf(folder, args)).findings.flatMap(({ rule, file }) => (rule.endsWith('key-stays') ? file : []));

it('fails on a dropped label, and passes once it is fixed', async () => {
  const folder = dropped();
  const args = `check ${SINCE} --fail-on warning`;
  expect(await command(folder, args)).toMatchObject({ code: 1, stdout: expect.stringContaining('`team`') });
  expect((await command(folder, `${args} --fix`)).code).toBe(1);
  expect((await command(folder, `${args} --unsafe-fixes`)).code).toBe(0);
  expect(readFileSync(`${folder}/manifests/ns.yaml`, 'utf8')).toBe(`${NAMESPACE}    team: ""\n`);
  expect((await command(folder, args)).code).toBe(0);
});

it('compares from any folder, and a single file', async () => {
  const folder = dropped();
  expect(await stays(`${folder}/manifests`, `. ${SINCE}`)).toEqual(['ns.yaml']);
  expect(await stays(folder, `manifests/ns.yaml ${SINCE}`)).toEqual(['manifests/ns.yaml']);
  expect(await stays(folderWith(), `${folder} ${SINCE}`)).toEqual([`${folder}/manifests/ns.yaml`]);
});

it('follows an object out of a file that is gone', async () => {
  const folder = repositoryWith({ 'install/old.yaml': OLD });
  git(folder, 'rm', 'install/old.yaml');
  writeFiles(folder, { 'manifests/ns.yaml': NAMESPACE });
  expect(await stays(folder, 'manifests --since HEAD --applier cvo')).toEqual(['manifests/ns.yaml']);
});

it('takes each applier from the configuration', async () => {
  const other = (text) => text.replace('widget', 'gadget');
  const config = 'appliers: [{paths: [.], applier: cvo}, {paths: [b], applier: client-side}]';
  const folder = repositoryWith(
    { 'a/ns.yaml': OLD, 'b/ns.yaml': other(OLD) },
    { 'a/ns.yaml': NAMESPACE, 'b/ns.yaml': other(NAMESPACE), '.operator-conventions.yaml': config },
  );
  const appliers = async (args) => (await reportOf(folder, args)).verdicts.map(({ applier }) => applier);
  expect(await appliers('. --since HEAD~1')).toEqual(['cvo', 'client-side']);
  expect(await appliers('. --since HEAD~1 --applier library-go')).toEqual(['library-go', 'library-go']);
});

it('does not fail on a fault in the past, but says what was not compared', async () => {
  const folder = repositoryWith({ 'ns.yaml': BROKEN }, { 'ns.yaml': NAMESPACE });
  const { code, stdout } = await command(folder, `check ${SINCE}`);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^skipped ns.yaml:1 \(previous\) This does not parse/m)]);
});

it('only counts what it cannot tell about a file that did not change', async () => {
  const dashed = `${NAMESPACE}    team-: ""\n`;
  const folder = repositoryWith({ 'ns.yaml': OLD }, { 'ns.yaml': dashed });
  const printed = async (args) => (await command(folder, `check ${args}`)).stdout;
  expect(await printed('--since HEAD~1')).toMatch(/^\? Namespace/m);
  expect(await printed('--since HEAD')).not.toMatch(/^\? /m);
  expect(await printed('--since HEAD')).toContain('Cannot tell for 1 upgrade in unchanged files.');
  expect(await printed('--since HEAD --verbose')).toMatch(/^\? Namespace/m);
});

it.each([
  ['an unknown commit', dropped, 'nowhere', 'Cannot read `nowhere`'],
  ['a ref that looks like a flag', dropped, '--output=x', 'Cannot read `--output=x`'],
  ['a folder without git', () => folderWith({ 'ns.yaml': NAMESPACE }), 'HEAD', 'in no repository'],
])('refuses %s', async (_, make, ref, message) => {
  const result = await command(make(), ['check', `--since=${ref}`]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

it('follows an object out of a file elsewhere that still exists, and leaves its neighbours alone', async () => {
  const gadget = (text) => text.replace('widget', 'gadget');
  const folder = repositoryWith(
    { 'install/all.yaml': `${gadget(OLD)}---\n${OLD}` },
    { 'install/all.yaml': gadget(OLD), 'manifests/ns.yaml': NAMESPACE, 'manifests/copy.yaml': gadget(NAMESPACE) },
  );
  expect(await stays(folder, `manifests ${SINCE}`)).toEqual(['manifests/ns.yaml']);
});

it('says that rendered text on standard input was not compared', async () => {
  const folder = repositoryWith({ 'templates/ns.yaml': OLD.replace('widget', '{{ .Release.Name }}') });
  const { findings } = await reportOf(folder, '- --since HEAD', { stdin: NAMESPACE });
  expect(findings).toMatchObject([
    { rule: 'input/not-compared', file: '<stdin>', remedy: expect.stringContaining('--render') },
  ]);
});

it('takes a second copy of an old fault as new, and a moved one as old', async () => {
  const faulty = (name) => `${NAMESPACE.replace('widget', name)}    shards: 3\n`;
  const folder = repositoryWith(
    { 'a.yaml': faulty('a') },
    { 'a.yaml': faulty('b'), 'c.yaml': `# Moved.\n${faulty('a')}` },
  );
  expect(await reportOf(folder, '. --since HEAD~1 --new-only')).toMatchObject({
    findings: [{ file: 'a.yaml' }],
    olderFindings: 1,
  });
});

it.each(['\n', '\r\n', '\r'])('tells a changed faulty line from an old one, with the line end %j', async (end) => {
  const faulty = (name, value) => `${NAMESPACE.replace('widget', name)}    shards: ${value}\n`.replaceAll('\n', end);
  const folder = repositoryWith({ 'a.yaml': faulty('a', '3') }, { 'a.yaml': faulty('b', 'true') });
  const { findings } = await reportOf(folder, '. --since HEAD~1 --new-only --ignore input/not-compared');
  expect(findings).toMatchObject([{ line: 7 }]);
});

const TEMPLATE = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: widget
spec:
  selector:
    matchLabels: {app: widget}
  template:
    metadata:
      labels:
        app: widget
{{- if .Tiered }}
        tier: back
{{- end }}
    spec:
      containers:
        - name: main
{{- if .Verbose }}
          args: [--loud]
{{- end }}
          image: {{ .Image }}
`;

it.each([
  ['--loud', '--quiet', 0],
  ['.Verbose', '.Debug', 0],
  ['tier: back', 'zone: back', 1],
  ['.Tiered', '.Other', 1],
  ['{app: widget}', '{app: gadget}', 1],
  ['name: widget', 'name: gadget', 1],
])('in a template of the operator, changing `%s` to `%s` leaves %d gaps', async (from, to, gaps) => {
  const folder = repositoryWith({ 'ns.yaml': NAMESPACE, 'a.yaml': TEMPLATE }, { 'a.yaml': TEMPLATE.replace(from, to) });
  const { findings } = await reportOf(folder, '. --since HEAD~1 --new-only');
  expect(findings.map(({ rule }) => rule)).toEqual(Array(gaps).fill('input/not-compared'));
});

it.each([
  ['kind: StatefulSet\nspec:\n  serviceName: old', 1],
  ['kind: ConfigMap\nimmutable: true\ndata:\n  size: old', 1],
  ['kind: ConfigMap\ndata:\n  size: old', 0],
])('a change to the body of the template %j leaves %d gaps', async (body, gaps) => {
  const template = `apiVersion: v1\nmetadata:\n  name: {{ .Name }}\n${body}\n`;
  const changed = { 'a.yaml': template.replace('old', 'new') };
  const folder = repositoryWith({ 'ns.yaml': NAMESPACE, 'a.yaml': template }, changed);
  const { findings } = await reportOf(folder, '. --since HEAD~1 --new-only');
  expect(findings.map(({ rule }) => rule)).toEqual(Array(gaps).fill('input/not-compared'));
});
