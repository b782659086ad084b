import { readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  BROKEN,
  command,
  git,
  NAMESPACE,
  REPEATED_KEY,
  reportOf,
  repositoryWith,
} from '../../../tests/support/command.ts';
import { folderWith, writeFiles } from '../../../tests/support/folders.ts';

const filesRead = async (folder, args) => (await reportOf(folder, args)).recognised.map(({ file }) => file);
const CRD_HEAD = 'apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata:\n  name: a.b.c\n';

describe('the exit code', () => {
  const folder = folderWith({
    'clean.yaml': NAMESPACE,
    'warning.yaml': REPEATED_KEY,
    'error.yaml': BROKEN,
    'docs/notes.txt': 'Some words on nothing much.',
    'chart.yaml': `${NAMESPACE}    a: {{ .Values.a }}\n`,
  });

  it.each([
    ['clean.yaml --fail-on note', 0],
    ['warning.yaml', 0],
    ['warning.yaml --fail-on warning', 1],
    ['warning.yaml --fail-on note', 1],
    ['warning.yaml --fail-on note --ignore input/duplicate-key', 0],
    ['error.yaml', 1],
    ['docs', 2],
    ['docs/notes.txt', 2],
    ['docs/notes.txt --ignore input/unrecognised', 2],
    ['chart.yaml', 2],
    ['docs --previous clean.yaml', 2],
    ['clean.yaml --previous docs', 2],
    ['-', 2],
    ['clean.yaml docs/notes.txt', 0],
  ])('of `check %s` is %i', async (args, code) => {
    expect((await command(folder, `check ${args}`)).code).toBe(code);
  });
});

it.each([
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${REPEATED_KEY}`)],
  ['UTF-16 from PowerShell', Buffer.from(`\uFEFF${REPEATED_KEY.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('reads %s from a file and from standard input', async (_, bytes) => {
  const { findings } = await reportOf(folderWith({ 'a.yaml': bytes }), 'a.yaml -', { stdin: bytes });
  expect(findings.map(({ file, line, column }) => [file, line, column])).toEqual([
    ['a.yaml', 7, 5],
    ['<stdin>', 7, 5],
  ]);
});

describe('a walk', () => {
  const files = {
    '.gitignore': 'out/\n*.gen.yaml\n',
    'a/ns.yaml': NAMESPACE,
    'a/x.gen.yaml': NAMESPACE,
    'out/ns.yaml': NAMESPACE,
    'vendor/ns.yaml': NAMESPACE,
    'values.yaml': 'a: [',
  };

  it.each([
    ['in a repository', () => repositoryWith(files)],
    ['in a plain folder', () => folderWith(files)],
  ])('leaves out what git ignores %s, unless it is named', async (_, make) => {
    const folder = make();
    expect(await filesRead(folder, '.')).toEqual(['a/ns.yaml']);
    expect(await filesRead(folder, 'out vendor/ a/x.gen.yaml')).toEqual([
      'out/ns.yaml',
      'vendor/ns.yaml',
      'a/x.gen.yaml',
    ]);
  });

  it('knows the patterns of the folders above, and that a tracked file is not ignored', async () => {
    const folder = repositoryWith({ ...files, 'a/y.gen.yaml': NAMESPACE });
    git(folder, 'add', '--force', 'a/y.gen.yaml');
    expect(await filesRead(`${folder}/a`, '.')).toEqual(['ns.yaml', 'y.gen.yaml']);
  });

  it('counts what it skips, and lists it on request', async () => {
    const folder = folderWith(files);
    expect((await command(folder, 'check')).stdout).toBe(
      'Checked 1 file: no findings.\nSkipped 2 folders and 3 files. `--verbose` lists them.\n',
    );
    expect((await command(folder, 'check --verbose')).stdout).toMatch(/^skipped vendor\/ vendored code$/m);
  });

  it('names a CRD that it skips', async () => {
    const folder = folderWith({ 'ns.yaml': NAMESPACE, 'crd.yaml': `${CRD_HEAD}spec: {{ .Spec }}` });
    expect((await command(folder, 'check')).stdout).toContain('CustomResourceDefinition `a.b.c`');
  });

  it('reads a file once, and as a named one, however many paths lead to it', async () => {
    const { findings } = await reportOf(folderWith(files), '. values.yaml ./values.yaml a/..');
    expect(findings.map(({ file, rule }) => [file, rule])).toEqual([['values.yaml', 'input/syntax']]);
  });

  it('follows links to files, and not those that could loop', async () => {
    const folder = folderWith({ 'vendor/ns.yaml': NAMESPACE });
    symlinkSync('vendor/ns.yaml', `${folder}/link.yaml`);
    symlinkSync('.', `${folder}/loop`);
    symlinkSync('gone.yaml', `${folder}/dangling.yaml`);
    const { recognised, skipped } = await reportOf(folder, '.');
    expect(recognised.map(({ file }) => file)).toEqual(['link.yaml']);
    expect(skipped.map(({ file }) => file)).toEqual(['dangling.yaml', 'loop', 'vendor/']);
  });

  it('knows a patch by a kustomization above the path, and says so for a named one', async () => {
    const folder = folderWith({ 'config/kustomization.yaml': 'resources: []', 'config/patches/p.yaml': CRD_HEAD });
    writeFiles(folder, { 'ns.yaml': NAMESPACE });
    for (const [path, findings] of [
      ['config/patches', []],
      [`${folder}/config/patches/p.yaml`, [{ rule: 'input/not-judged' }]],
    ]) {
      expect(await reportOf(folder, path)).toMatchObject({
        findings,
        skipped: [{ reason: expect.stringContaining('patch') }],
      });
    }
    expect((await reportOf(`${folder}/config/patches`, '.')).findings).toEqual([]);
    expect((await command(folder, 'check ns.yaml config/patches/p.yaml')).stdout).toMatch(/^skipped config.*patch to/m);
  });
});

it('shows progress only on a terminal, and takes it away again', async () => {
  const folder = folderWith({ 'big.yaml': `${NAMESPACE}# ${'x'.repeat(3_000_000)}\n` });
  expect((await command(folder, 'check')).stderr).toBe('');
  const { stderr } = await command(folder, 'check', { terminal: { isTTY: true } });
  expect(stderr.split('\r\x1b[K').slice(-2)).toEqual(['Checking 1 file (3.0 MB)…', '']);
});

it('writes SARIF over an earlier report, and over nothing else', async () => {
  const folder = folderWith({ 'a.yaml': NAMESPACE, 'b.yaml': NAMESPACE });
  expect(await command(folder, 'check --sarif-file a.yaml b.yaml')).toMatchObject({ code: 2, stdout: '' });
  expect(readFileSync(`${folder}/a.yaml`, 'utf8')).toBe(NAMESPACE);
  for (const _ of ['new', 'again']) expect((await command(folder, 'check --sarif-file out.sarif')).code).toBe(0);
});

it('prints one line for each finding, and no other, with --format compact', async () => {
  const { stdout } = await command(
    folderWith({ 'a.yaml': REPEATED_KEY, 'b.yaml': NAMESPACE }),
    'check --format compact',
  );
  expect(stdout).toMatch(/^a\.yaml:7:5: warning: .*`tier`.* \[input\/duplicate-key\]\n$/);
});

describe('--stdin-filename', () => {
  const files = {
    'deploy/ns.yaml': `${NAMESPACE}    team: storage\n`,
    'deploy/.operator-conventions.yaml': 'appliers: [{paths: [.], applier: cvo}]',
  };

  it.each(['', '- ', 'deploy deploy/ns.yaml - '])(
    "takes that file's place, configuration and past, after `%s`",
    async (paths) => {
      const args = `${paths}--stdin-filename deploy/ns.yaml --since HEAD`;
      const { findings, verdicts } = await reportOf(repositoryWith(files), args, { stdin: NAMESPACE });
      expect(findings).toMatchObject([{ rule: 'label-removal/dropped-key-stays', file: 'deploy/ns.yaml' }]);
      expect(verdicts).toHaveLength(1);
    },
  );

  it('may name a file that is not saved yet', async () => {
    const { findings } = await reportOf(repositoryWith(files), '--stdin-filename new/a.yaml --since HEAD', {
      stdin: REPEATED_KEY,
    });
    expect(findings).toMatchObject([{ file: 'new/a.yaml', line: 7 }]);
  });

  it.each(['--fix', '--render', 'deploy'])('is refused with `%s`', async (more) => {
    expect((await command(folderWith(files), `check --stdin-filename deploy/ns.yaml ${more}`)).code).toBe(2);
  });
});
