import { readdirSync, rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { applyFixes } from '../../checks/index.ts';
import { isDockerfile, isGoFile, isYamlFile } from '../../checks/input/api.ts';
import { exampleIds, guideNames, loadExample } from '../../src/examples.ts';
import { command, git, repositoryWith } from '../support/command.ts';
import { writeFiles } from '../support/folders.ts';
import { startEditor } from './client.ts';

const CONFIG = '.operator-conventions.yaml';
const SEVERITIES = [undefined, 'error', 'warning', 'note'];
const isFile = ({ name }) => isYamlFile(name) || isGoFile(name) || isDockerfile(name);
const examples = [...exampleIds(), ...guideNames().map((name) => `guides/${name}`)]
  .map((id) => loadExample(id))
  .filter(({ inputs }) => inputs.some((input) => !input.role && isFile(input)));

// One server sees them all in turn, so whatever it kept of an earlier one would show.
const folder = repositoryWith({});
let editor;
let compared = 0;
beforeAll(async () => {
  editor = await startEditor(folder);
});
afterAll(() => editor.stop());

function replaceFiles(files) {
  for (const name of readdirSync(folder)) if (name !== '.git') rmSync(`${folder}/${name}`, { recursive: true });
  writeFiles(folder, files);
}

function onWindowsAbroad(name, text) {
  const comment = name.endsWith('.json') ? '' : `${isGoFile(name) ? '//' : '#'} größe 大きさ 📦\n`;
  return (comment + text).replace(/\r?\n/g, '\r\n');
}

function shown() {
  return Object.entries(editor.diagnostics).flatMap(([file, diagnostics]) =>
    diagnostics.map(({ code, severity, message, range: { start, end }, relatedInformation = [] }) => [
      `${file}:${start.line + 1}:${start.character + 1}-${end.line + 1}:${end.character + 1}`,
      `${SEVERITIES[severity]} ${code} ${message}`,
      ...relatedInformation.map(({ location }) => `${location.uri}:${location.range.start.line + 1}`),
    ]),
  );
}

function printed(findings) {
  return findings.map(({ file, line, column, endLine, endColumn, severity, rule, message, remedy, alsoAt = [] }) => [
    `${file}:${line}:${column}-${endLine}:${endColumn}`,
    `${severity} ${rule} ${message}\n${remedy}`,
    ...alsoAt.map((at) => `${editor.uriOf(at.file)}:${at.line}`),
  ]);
}

it.each(examples)('shows and fixes what the command does on $id', async ({ inputs, options: { release, applier } }) => {
  const filesIn = (role) =>
    inputs
      .filter((input) => input.role === role && isFile(input))
      .map(({ name, text }) => [name.replace(/^previous\//, ''), text]);
  const files = filesIn(undefined);
  const flags = [];
  if (filesIn('previous').length > 0) {
    replaceFiles(Object.fromEntries(filesIn('previous')));
    git(folder, 'add', '--all');
    git(folder, 'commit', '--allow-empty', '--message', 'Release');
    flags.push('--since', git(folder, 'rev-parse', '--short', 'HEAD').trim());
  }
  const config = JSON.stringify({ release, appliers: applier && [{ paths: ['**'], applier }] });
  replaceFiles({ ...Object.fromEntries(files), [CONFIG]: config });
  await editor.configure({ base: flags.length > 0 ? '' : 'none' });
  // Closing a file makes the server read the disk, without a wait for its watcher.
  await editor.type(CONFIG, config);
  await editor.close(CONFIG);
  await editor.rules(CONFIG);

  for (const texts of [files, files.map(([name, text]) => [name, onWindowsAbroad(name, text)])]) {
    // The first texts are saved, and the second not yet.
    for (const [name, text] of texts) await editor.type(name, text);
    await editor.rules(CONFIG);
    const diagnostics = shown();

    writeFiles(folder, Object.fromEntries(texts));
    const { stdout } = await command(folder, ['check', '.', '--format', 'json', ...flags]);
    const findings = stdout ? JSON.parse(stdout).findings : [];
    expect(diagnostics.sort()).toEqual(printed(findings).sort());
    compared += findings.length;

    const current = texts.map(([name, text]) => ({ name, text }));
    for (const { file, line, column, fixes } of findings.filter(({ fixes }) => fixes.length > 0)) {
      const actions = await editor.actions(file, { line: line - 1, character: column - 1 });
      const offered = actions.map((action) => current.map(({ name }) => editor.textAfter(action, name)));
      for (const fix of fixes) expect(offered).toContainEqual(applyFixes(current, [fix]).map(({ text }) => text));
    }
  }
  for (const [name] of files) await editor.close(name);
});

it('compared a finding for each example, on average', () => {
  expect(compared).toBeGreaterThan(examples.length);
});
