import { execFileSync } from 'node:child_process';
import { renameSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { git, REPEATED_KEY, repositoryWith } from '../support/command.ts';
import { folderWith, writeFiles } from '../support/folders.ts';
import { startEditor } from './client.ts';
import { CRD, LABEL, NAMESPACE, NAMESPACE_FILE, SAMPLE, TYPES, TYPES_FILE } from './operator.ts';

const DROPPED = 'label-removal/dropped-key-stays';
const DUPLICATE = 'input/duplicate-key';
const WITHOUT_LABEL = NAMESPACE.replace(LABEL, '');

async function open(folder, options) {
  const editor = await startEditor(folder, options);
  onTestFinished(async () => expect(await editor.stop()).toBe(0));
  return editor;
}

/** Sends the server nothing, so it has to notice by itself. */
const eventually = (editor) => expect.poll(() => Object.keys(editor.diagnostics).sort());

it('updates a sample when its CRD is edited, and goes back to the disk when that is closed', async () => {
  const editor = await open(folderWith({ 'crd.yaml': CRD, 'sample.yaml': SAMPLE }));
  expect(await editor.rules('sample.yaml')).toEqual([]);
  await editor.type('crd.yaml', CRD.replace('maximum: 10', 'maximum: 3'));
  await eventually(editor).toEqual(['sample.yaml']);
  await editor.close('crd.yaml');
  await eventually(editor).toEqual([]);
});

it('updates a sample when its Go type is edited', async () => {
  const editor = await open(folderWith({ [TYPES_FILE]: TYPES, 'sample.yaml': SAMPLE.replace('Gadget', 'Widget') }));
  expect(await editor.rules('sample.yaml')).toEqual([]);
  await editor.type(TYPES_FILE, TYPES.replace('Minimum=1', 'Minimum=6'));
  await eventually(editor).toEqual(['sample.yaml']);
});

it('compares an unsaved Go type with the base', async () => {
  const editor = await open(repositoryWith({ [TYPES_FILE]: TYPES }));
  await editor.type(TYPES_FILE, TYPES.replace('Minimum=1', 'Minimum=6'));
  expect(await editor.rules(TYPES_FILE)).toEqual(['structural-crds/schema-tightened']);
});

it('compares with the merge base, with the base of the setting, or with none', async () => {
  const folder = repositoryWith({ [NAMESPACE_FILE]: NAMESPACE });
  git(folder, 'branch', '-M', 'main');
  git(folder, 'switch', '--create', 'topic');
  writeFiles(folder, { [NAMESPACE_FILE]: WITHOUT_LABEL });
  git(folder, 'commit', '--all', '--message', 'Drop a label');
  const editor = await open(folder);
  const withBase = async (base) => {
    await editor.configure({ base });
    return [await editor.rules(NAMESPACE_FILE), editor.status.base];
  };
  expect(await withBase('')).toEqual([[DROPPED], 'main']);
  expect(await withBase('topic')).toEqual([[], 'topic']);
  expect(await withBase('none')).toEqual([[], undefined]);
  expect(await withBase('--no-such')).toEqual([[], undefined]);
  expect(editor.messages).toEqual([expect.stringContaining('`--no-such` is no commit')]);

  git(folder, 'branch', '-M', 'main', 'trunk');
  expect(await withBase('')).toEqual([[], 'HEAD']);
});

it('follows a switch of branch, and a commit that changes no file', async () => {
  const folder = repositoryWith({ [NAMESPACE_FILE]: NAMESPACE });
  git(folder, 'branch', '-M', 'main');
  git(folder, 'switch', '--create', 'topic');
  writeFiles(folder, { [NAMESPACE_FILE]: WITHOUT_LABEL });
  git(folder, 'commit', '--all', '--message', 'Drop a label');
  const editor = await open(folder);
  await eventually(editor).toEqual([NAMESPACE_FILE]);
  git(folder, 'switch', 'main');
  await eventually(editor).toEqual([]);
  writeFiles(folder, { [NAMESPACE_FILE]: WITHOUT_LABEL });
  await eventually(editor).toEqual([NAMESPACE_FILE]);
  git(folder, 'commit', '--all', '--message', 'Drop it here too');
  await eventually(editor).toEqual([]);
});

it('follows new, renamed and deleted files and folders', async () => {
  const folder = folderWith({ 'a.yaml': REPEATED_KEY });
  const editor = await open(folder);
  await eventually(editor).toEqual(['a.yaml']);
  renameSync(`${folder}/a.yaml`, `${folder}/größe #1.yaml`);
  await eventually(editor).toEqual(['größe #1.yaml']);
  writeFiles(folder, { 'new/deep/b.yaml': REPEATED_KEY });
  await eventually(editor).toEqual(['größe #1.yaml', 'new/deep/b.yaml']);
  renameSync(`${folder}/new`, `${folder}/moved`);
  await eventually(editor).toEqual(['größe #1.yaml', 'moved/deep/b.yaml']);
  rmSync(`${folder}/moved/deep/b.yaml`);
  await eventually(editor).toEqual(['größe #1.yaml']);
});

it('follows the configuration, and says once what is wrong with it', async () => {
  const folder = folderWith({ 'a.yaml': REPEATED_KEY, 'b.yaml': REPEATED_KEY });
  const editor = await open(folder);
  const configure = (text) => writeFiles(folder, { '.operator-conventions.yaml': text });
  await eventually(editor).toEqual(['a.yaml', 'b.yaml']);
  configure('"[run](command:x)": 1');
  await eventually(editor).toEqual([]);
  await editor.type('a.yaml', `${REPEATED_KEY}\n`);
  await editor.rules('a.yaml');
  expect(editor.messages).toEqual([expect.stringContaining('unknown key `[run] (command:x)`')]);
  configure(
    `release: "4.16"\nsite: https://example.com/docs\nignore: [{rule: ${DUPLICATE}, paths: [b.yaml], reason: old}]`,
  );
  await eventually(editor).toEqual(['a.yaml']);
  expect(editor.diagnostics['a.yaml'][0].codeDescription.href).toBe(`https://example.com/docs/rules/${DUPLICATE}/`);
  await expect.poll(() => editor.status).toEqual({ folder: editor.uriOf('.'), release: 'OpenShift 4.16' });
});

it('checks a file that was never saved, but not one that the command leaves out', async () => {
  const editor = await open(folderWith({ 'vendor/a.yaml': REPEATED_KEY }));
  for (const name of ['new.yaml', 'vendor/a.yaml', 'vendor/new.yaml', '../outside.yaml'])
    await editor.type(name, REPEATED_KEY);
  await editor.rules('new.yaml');
  expect(Object.keys(editor.diagnostics)).toEqual(['new.yaml']);
});

it('without a workspace, checks only the open files', async () => {
  const files = { 'a.yaml': REPEATED_KEY, 'b.yaml': REPEATED_KEY, 'other.yaml': 'jobs: []\n' };
  const editor = await open(folderWith(files), { folders: [] });
  for (const name of ['a.yaml', 'other.yaml', 'new.yaml']) await editor.type(name, files[name] ?? REPEATED_KEY);
  await editor.rules('a.yaml');
  expect(Object.keys(editor.diagnostics).sort()).toEqual(['a.yaml', 'new.yaml']);
});

it('keeps workspace folders apart, and clears one that is removed', async () => {
  const root = folderWith({ 'a/crd.yaml': CRD, 'b/sample.yaml': SAMPLE.replace('5', '50'), 'b/c.yaml': REPEATED_KEY });
  const editor = await open(root, { folders: [`${root}/a`, `${root}/b`] });
  await eventually(editor).toEqual(['b/c.yaml']);
  const [b, whole] = [`${root}/b`, root].map((folder) => [{ uri: pathToFileURL(folder).href, name: folder }]);
  const change = (event) => editor.connection.sendNotification('workspace/didChangeWorkspaceFolders', { event });
  await change({ added: [], removed: b });
  await eventually(editor).toEqual([]);
  await change({ added: whole, removed: [] });
  await eventually(editor).toEqual(['b/c.yaml', 'b/sample.yaml']);
});

it.each([
  ['crd.yaml', CRD, CRD.replace('maximum: 10', 'maximum: "1\n  x'), SAMPLE.replace('5', '50')],
  [TYPES_FILE, TYPES, TYPES.replace('Size int32', 'Size map[ {'), SAMPLE.replace('Gadget', 'Widget').replace('5', '0')],
])(
  'gives a half-typed %s one quiet finding, and leaves the others as they were',
  async (name, text, halfTyped, sample) => {
    const editor = await open(folderWith({ [name]: text, 'sample.yaml': sample }));
    await editor.type(name, text);
    const before = await editor.rules('sample.yaml');
    await editor.type(name, halfTyped);
    expect([before.length, await editor.rules('sample.yaml')]).toEqual([1, before]);
    expect(editor.diagnostics[name]).toMatchObject([{ severity: 3 }]);
    await editor.type(name, text);
    expect(await editor.rules(name)).toEqual([]);
  },
);

it('publishes, for each version of a document, only the findings of that version', async () => {
  const editor = await open(folderWith({ 'a.yaml': NAMESPACE }));
  for (let version = 1; version <= 20; version++) {
    await editor.type('a.yaml', '\n'.repeat(version) + REPEATED_KEY);
    // This starts a check, which the next edit often overtakes.
    void editor.ask('codeLens', 'a.yaml');
    await new Promise((resolve) => setTimeout(resolve, version));
  }
  await editor.rules('a.yaml');
  const lines = editor.published.map(({ version, diagnostics }) => diagnostics[0].range.start.line - version);
  expect([new Set(lines), editor.published.at(-1).version]).toEqual([new Set([6]), 20]);
});

it('starts a new worker after one has died', async () => {
  const editor = await open(folderWith({ 'a.yaml': NAMESPACE }));
  await editor.rules('a.yaml');
  const worker = Number(execFileSync('ps', ['-o', 'pid=', '--ppid', String(editor.pid)], { encoding: 'utf8' }));
  process.kill(worker, 'SIGKILL');
  await expect.poll(() => editor.type('a.yaml', REPEATED_KEY).then(() => editor.rules('a.yaml'))).toEqual([DUPLICATE]);
});
