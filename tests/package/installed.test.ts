import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { check, rules } from '../../checks/index.ts';
import { loadExample } from '../../src/examples.ts';
import { startEditor } from '../editor/client.ts';
import * as operator from '../editor/operator.ts';
import { caseRows } from '../support/cases.ts';
import { argumentsFor, filesOf, git, NAMESPACE, REPEATED_KEY, repositoryWith } from '../support/command.ts';
import { folderWith, writeFiles } from '../support/folders.ts';

const project = folderWith({ 'package.json': '{"private": true, "type": "module"}' });
const bin = `${project}/node_modules/.bin/operator-conventions`;
const installed = (args, cwd = project, input = '') =>
  spawnSync(bin, args, { cwd, input, encoding: 'utf8', maxBuffer: 1e8 });
const npm = (cwd, ...args) => execFileSync('npm', [...args, '--silent'], { cwd, encoding: 'utf8' });

function packed() {
  const folder = folderWith();
  npm('.', 'pack', '--pack-destination', folder);
  return ['--offline', `${folder}/${readdirSync(folder)[0]}`];
}

/** Of the working tree, so that what is not yet committed is tested too. */
function gitUrl() {
  const copy = folderWith();
  const files = git('.', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(Boolean)) cpSync(file, `${copy}/${file}`);
  for (const args of [['init'], ['add', '--all'], ['commit', '--message', 'Copy']]) git(copy, ...args);
  return [`git+file://${copy}`];
}

// `INSTALL_FROM=git` tests the other way to install, which fetches the tools anew and takes minutes.
beforeAll(() => {
  npm(project, 'install', '--no-audit', ...(process.env.INSTALL_FROM === 'git' ? gitUrl() : packed()));
});

it('brings no other package', () => {
  expect(readdirSync(`${project}/node_modules`).filter((name) => !name.startsWith('.'))).toEqual([
    'operator-conventions',
  ]);
});

describe('the command', () => {
  it.each([
    ['naming', { type: 'name', name: 'baremetal', known: true }],
    ['available', { type: 'operator', name: 'console', available: 'True', blocksUpdate: false }],
    ['version-detection', { type: 'bundle' }],
    ['label-removal', { type: 'upgrade', applier: 'cvo', staysBehind: { labels: ['openshift.io/run-level'] } }],
    ['structural-crds', { type: 'crd', nonStructural: true, explainEmpty: true }],
  ])('gives the verdict on the bug behind %s', async (slug, verdict) => {
    const example = loadExample(`${slug}/bug`);
    const { stdout } = installed([...argumentsFor(example), '--format', 'json'], folderWith(filesOf(example)));
    const printed = JSON.parse(stdout);
    expect(printed.verdicts).toContainEqual(expect.objectContaining(verdict));
    expect(printed.findings).toEqual((await check(example.inputs, example.options)).findings);
  });

  it('reads CEL as the source does, though the build leaves out part of its library', async () => {
    const texts = caseRows('crd/written.jsonl').map(({ object }) => JSON.stringify(object));
    const inputs = texts
      .filter((text) => text.includes('x-kubernetes-validations'))
      .map((text, index) => ({ name: `${index}.json`, text }));
    const files = Object.fromEntries(inputs.map(({ name, text }) => [name, text]));
    const { stdout } = installed(['check', ...Object.keys(files), '--format', 'json'], folderWith(files));
    const { findings } = await check(inputs);
    expect(findings.length).toBeGreaterThan(40);
    expect(JSON.parse(stdout).findings).toEqual(findings);
  });

  it('reads a pipe', () => {
    const table =
      'NAME  VERSION  AVAILABLE  PROGRESSING  DEGRADED  SINCE\ndns   4.18.1   False      False        False     5m\n';
    expect(installed(['check', '-'], project, table)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('available/not-available'),
    });
  });

  it('ends quietly when its reader has had enough', () => {
    const folder = folderWith({ 'a.yaml': `${REPEATED_KEY}---\n`.repeat(2000) });
    const { stdout, stderr } = spawnSync('sh', ['-c', '"$0" check | head -n 1', bin], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect([stdout, stderr]).toEqual([expect.stringContaining('input/duplicate-key'), '']);
  });

  it('compares with a commit under a configuration, and fixes what it finds', () => {
    const folder = repositoryWith(
      { 'ns.yaml': `${NAMESPACE}    team: storage\n` },
      { 'ns.yaml': NAMESPACE, '.operator-conventions.yaml': 'appliers: [{paths: [ns.yaml], applier: cvo}]' },
    );
    const args = ['check', '--since', 'HEAD~1', '--fail-on', 'warning'];
    const statuses = [[], ['--unsafe-fixes'], []].map((flags) => installed([...args, ...flags], folder).status);
    expect(statuses).toEqual([1, 0, 0]);
  });

  it('explains a rule, and finds a name', () => {
    expect(installed(['explain', 'structural-crds/missing-type']).stdout).toMatch(/^Why$.*^Wrong.*Found: .*^Right/ms);
    expect(installed(['name', 'cluster-baremetal-operator']).stdout).toContain('ClusterOperator baremetal');
  });

  it('serves every rule, its convention, and the search index', async () => {
    const server = spawn(bin, ['serve', '--port', '0'], { cwd: project });
    onTestFinished(() => void server.kill());
    const [site] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(await once(server.stdout, 'data')));
    const paths = new Set([
      '/',
      ...rules.flatMap(({ url, clauseUrl }) => [url, clauseUrl]),
      '/search.json',
      '/guides/editor/index.md',
      '/schemas/config.v1.json',
    ]);
    for (const path of paths) expect((await fetch(site + path, { method: 'HEAD' })).status, path).toBe(200);
  });
});

it('serves an editor: a finding against git, its hover, and its page', async () => {
  const folder = repositoryWith({ [operator.NAMESPACE_FILE]: operator.NAMESPACE });
  const editor = await startEditor(folder, { command: bin });
  onTestFinished(() => editor.stop());
  await editor.type(operator.NAMESPACE_FILE, operator.NAMESPACE.replace(operator.LABEL, ''));
  expect(await editor.hover(operator.NAMESPACE_FILE, 'labels')).toContain('Deleting the line is not enough');
  const [{ code, codeDescription }] = editor.diagnostics[operator.NAMESPACE_FILE];
  expect([code, (await fetch(codeDescription.href)).status]).toEqual(['label-removal/dropped-key-stays', 200]);
});

describe('the library', () => {
  it('runs the example of the guide', () => {
    const [, script] = /```js\n(.*?)```/s.exec(readFileSync('content/guides/command.mdx', 'utf8'));
    writeFiles(project, { 'guide.js': script, 'namespace.yaml': NAMESPACE, 'old.yaml': `${NAMESPACE}    team: a\n` });
    expect(execFileSync('node', ['guide.js'], { cwd: project, encoding: 'utf8' })).toContain('`team`');
  });

  it.each(['nodenext', 'preserve'])('has types that resolve with `--module %s`', (module) => {
    writeFiles(project, {
      'typed.ts': `
        import { applyFixes, check, type Input, rules } from 'operator-conventions';
        const inputs: Input[] = [{ name: 'a.yaml', text: '', role: 'live' }];
        const { findings, verdicts } = await check(inputs, { applier: 'cvo', ignore: rules.map(({ id }) => id) });
        export const fixed: Input[] = applyFixes(inputs, findings.flatMap(({ fixes }) => fixes));
        export const accepted: boolean[] = verdicts.flatMap((each) => (each.type === 'crd' ? [each.accepted] : []));
        // @ts-expect-error Not an applier.
        await check(inputs, { applier: 'by-hand' });
        // @ts-expect-error Not every verdict has it.
        verdicts.map((each) => each.accepted);`,
    });
    const args = ['typed.ts', '--noEmit', '--strict', '--target', 'es2022', '--module', module];
    const { stdout, status } = spawnSync(resolve('node_modules/.bin/tsc'), args, { cwd: project, encoding: 'utf8' });
    expect([stdout, status]).toEqual(['', 0]);
  });
});
