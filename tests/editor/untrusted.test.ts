import { chmodSync, readdirSync, utimesSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { git, REPEATED_KEY, repositoryWith } from '../support/command.ts';
import { folderWith, writeFiles } from '../support/folders.ts';
import { CHART, KUBEBUILDER } from '../support/repositories.ts';
import { startEditor } from './client.ts';
import { LABEL, NAMESPACE, NAMESPACE_FILE } from './operator.ts';

/** Programs that only leave a mark when they are run. */
function tripwires(names, folder = folderWith()) {
  const marks = folderWith();
  for (const name of names) {
    writeFiles(folder, { [name]: `#!/bin/sh\n: > ${marks}/${name}\nexit 1\n` });
    chmodSync(`${folder}/${name}`, 0o755);
  }
  return { folder, tripped: () => readdirSync(marks) };
}

async function open(folder, env) {
  const editor = await startEditor(folder, { env: { ...process.env, ...env } });
  onTestFinished(() => editor.stop());
  return editor;
}

it('starts no program that the repository’s git settings name', async () => {
  const folder = repositoryWith({ [NAMESPACE_FILE]: NAMESPACE, '.gitattributes': '* filter=own diff=own\n' });
  const settings = [
    'filter.own.clean',
    'filter.own.smudge',
    'core.fsmonitor',
    'diff.own.textconv',
    'diff.external',
    'core.pager',
  ];
  const programs = tripwires([...settings, 'post-index-change', 'reference-transaction']);
  for (const setting of settings) git(folder, 'config', setting, `${programs.folder}/${setting}`);
  git(folder, 'config', 'core.hooksPath', programs.folder);
  // An index that is older than its files makes git read them again, through the filter.
  utimesSync(`${folder}/.git/index`, 1, 1);

  const editor = await open(folder);
  await editor.type(NAMESPACE_FILE, NAMESPACE.replace(LABEL, ''));
  expect(await editor.rules(NAMESPACE_FILE)).toEqual(['label-removal/dropped-key-stays']);
  expect(programs.tripped()).toEqual([]);

  git(folder, 'diff-index', 'HEAD');
  expect(programs.tripped()).toContain('filter.own.clean');
});

it('fetches nothing for a partial clone, and still checks its files', async () => {
  const origin = repositoryWith({ 'a.yaml': NAMESPACE }, { 'a.yaml': REPEATED_KEY });
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  const folder = folderWith();
  git(folder, 'clone', '--filter=blob:none', `file://${origin}`, '.');
  const programs = tripwires(['upload-pack']);
  git(folder, 'config', 'remote.origin.uploadpack', `${programs.folder}/upload-pack`);
  git(folder, 'config', 'protocol.file.allow', 'always');

  const editor = await open(folder);
  await editor.configure({ base: 'HEAD~1' });
  expect(await editor.rules('a.yaml')).toEqual(['input/duplicate-key']);
  expect([editor.status.problem, programs.tripped()]).toEqual([expect.stringContaining('Nothing is compared'), []]);

  expect(() => git(folder, 'show', 'HEAD~1:a.yaml')).toThrow();
  expect(programs.tripped()).toEqual(['upload-pack']);
});

it('renders nothing, and starts no program that lies in the repository', async () => {
  const config = 'render:\n- kustomize: config/default\n- helm: chart\n';
  const folder = repositoryWith({ ...KUBEBUILDER, ...CHART, '.operator-conventions.yaml': config });
  const [installed, own] = [tripwires(['helm', 'kustomize', 'kubectl', 'make', 'go']), tripwires(['git'], folder)];
  const editor = await open(folder, { PATH: `.:${installed.folder}:${process.env.PATH}` });
  expect(await editor.rules('config/samples/settings.yaml')).toEqual(['input/duplicate-key']);
  expect([editor.status.base, installed.tripped(), own.tripped()]).toEqual([expect.any(String), [], []]);
});
