import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { command, git, NAMESPACE, repositoryWith } from '../../../tests/support/command.ts';
import { folderWith } from '../../../tests/support/folders.ts';
import { login } from '../../../tests/support/planted-secrets.ts';

const WRONG = `# Café\n${NAMESPACE}    shards: 3 # one for each zone\n`;
const FIXED = WRONG.replace('3', '"3"');
const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

it.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['no final newline', (text) => Buffer.from(text.trimEnd())],
  ['CRLF and a byte order mark', (text) => Buffer.from(windows(text))],
  ['UTF-16', (text) => Buffer.from(windows(text), 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(windows(text), 'utf16le').swap16()],
])('keeps comments, mode and %s', async (_, encode) => {
  const folder = folderWith({ 'a.yaml': encode(WRONG) });
  chmodSync(`${folder}/a.yaml`, 0o750);
  expect(await command(folder, 'check --fix')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Fixed a.yaml'),
  });
  expect(readFileSync(`${folder}/a.yaml`)).toEqual(encode(FIXED));
  expect(statSync(`${folder}/a.yaml`).mode & 0o777).toBe(0o750);
  expect(readdirSync(folder)).toEqual(['a.yaml']);
});

it.each([
  ['in Latin-1', Buffer.from(WRONG, 'latin1'), () => {}, 'not valid UTF-8'],
  ['with a second hard link', Buffer.from(WRONG), (file) => linkSync(file, `${file}.bak`), 'hard links'],
])('leaves a file %s alone, and still fails on it', async (_, bytes, prepare, message) => {
  const folder = folderWith({ 'a.yaml': bytes });
  prepare(`${folder}/a.yaml`);
  expect(await command(folder, 'check --fix')).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(readFileSync(`${folder}/a.yaml`)).toEqual(bytes);
});

it('writes through a link only if the link is named', async () => {
  const folder = folderWith({ 'vendor/a.yaml': WRONG });
  symlinkSync('vendor/a.yaml', `${folder}/link.yaml`);
  expect((await command(folder, 'check --fix')).stderr).toContain('it is a link');
  expect(readFileSync(`${folder}/vendor/a.yaml`, 'utf8')).toBe(WRONG);
  await command(folder, 'check link.yaml --fix');
  expect(readFileSync(`${folder}/vendor/a.yaml`, 'utf8')).toBe(FIXED);
  expect(lstatSync(`${folder}/link.yaml`).isSymbolicLink()).toBe(true);
});

it('points from standard input to `--diff`', async () => {
  expect((await command(folderWith(), 'check - --fix', { stdin: WRONG })).stderr).toContain('`--diff`');
  expect((await command(folderWith(), 'check - --diff', { stdin: WRONG })).stdout).toContain('+    shards: "3"');
});

it.each([
  ['plain text', (text) => text],
  ['CRLF and a byte order mark', windows],
])('prints a diff of %s that git applies, and writes nothing', async (_, save) => {
  const folder = repositoryWith({ 'a b/c.yaml': save(WRONG) });
  const { code, stdout } = await command(folder, 'check --fix --diff');
  expect([code, git(folder, 'status', '--short')]).toEqual([1, '']);
  git(folder, 'apply', `${folderWith({ 'fix.diff': stdout })}/fix.diff`);
  expect(readFileSync(`${folder}/a b/c.yaml`, 'utf8')).toBe(save(FIXED));
});

it.each([
  ['an absolute path', '.', (root) => `${root}/a/c.yaml`],
  ['a path that goes up', 'b', () => '../a/c.yaml'],
])('prints a diff for %s and a byte order mark that git applies at the root', async (_, from, path) => {
  const save = (value) => `\uFEFF{apiVersion: v1, kind: Namespace, metadata: {name: a, labels: {a: ${value}}}}\n`;
  const root = repositoryWith({ 'a/c.yaml': save('3'), 'b/README': '' });
  const { stdout } = await command(`${root}/${from}`, ['check', path(root), '--diff']);
  git(root, 'apply', `${folderWith({ 'fix.diff': stdout })}/fix.diff`);
  expect(readFileSync(`${root}/a/c.yaml`, 'utf8')).toBe(save('"3"'));
});

it('applies the other fixes of a file where one would do harm', async () => {
  const text = (shards) => `${NAMESPACE}    zones: &z 2\n    shards: ${shards}\nspec: {zones: *z}\n`;
  const folder = folderWith({ 'a.yaml': text('3') });
  expect((await command(folder, 'check --fix')).code).toBe(1);
  expect(readFileSync(`${folder}/a.yaml`, 'utf8')).toBe(text('"3"'));
});

it('prints no field near a fix that another file marks as a password', async () => {
  const [crd, resource] = login('word: {type: string, format: password}', 'word: hunter2hunter2');
  const text = resource.text.replace('spec:', '  labels: {shards: 3}\nspec:');
  const { stdout } = await command(repositoryWith({ 'crd.yaml': crd.text, 'login.yaml': text }), 'check --diff');
  expect(stdout).toContain('shards: "3"');
  expect(stdout).not.toContain('hunter2');
});

it.each([
  ['type: Opaque\n', []],
  ['', ['--unidiff-zero']],
])('prints no secret that only stands near a fix (%#)', async (between, flags) => {
  const secret = `apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\n  labels:\n    shards: 3\n${between}`;
  const text = `${secret}stringData: {key: hunter2hunter2}\n`;
  const folder = repositoryWith({ 'a.yaml': text });
  const { stdout, stderr } = await command(folder, 'check --diff');
  expect([stdout.includes('hunter2'), stderr.includes('--unidiff-zero')]).toEqual([false, flags.length > 0]);
  git(folder, 'apply', ...flags, `${folderWith({ 'fix.diff': stdout })}/fix.diff`);
  expect(readFileSync(`${folder}/a.yaml`, 'utf8')).toBe(text.replace('3', '"3"'));
});
