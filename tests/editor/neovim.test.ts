import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { repositoryWith } from '../support/command.ts';
import { folderWith } from '../support/folders.ts';
import { toolPath } from '../support/repositories.ts';
import { BUILT_COMMAND } from './client.ts';
import { LABEL, MARKER, MISSPELT_MARKER, NAMESPACE, NAMESPACE_FILE, OPERATOR, TYPES, TYPES_FILE } from './operator.ts';

it('with the page’s snippet, Neovim shows and fixes a dropped label and a Go marker', () => {
  const [, snippet] = /```lua.*?\n(.*?)```/s.exec(readFileSync('content/guides/editor.mdx', 'utf8'));
  const home = folderWith({ 'init.lua': snippet });
  symlinkSync(BUILT_COMMAND, `${home}/operator-conventions`);
  const faults = [
    { file: NAMESPACE_FILE, text: NAMESPACE.replace(LABEL, '') },
    { file: TYPES_FILE, text: TYPES.replace(MARKER, MISSPELT_MARKER) },
  ];
  const args = ['--headless', '-n', '-u', `${home}/init.lua`, '-l', resolve('tests/editor/neovim.lua')];
  const output = execFileSync(`${toolPath('nvim')}/nvim`, args, {
    cwd: repositoryWith(OPERATOR),
    env: { HOME: home, PATH: `${home}:${process.env.PATH}`, FAULTS: JSON.stringify(faults) },
    encoding: 'utf8',
  });
  expect(JSON.parse(output)).toEqual([
    { rule: 'label-removal/dropped-key-stays', line: 'labels:', fixed: expect.stringContaining('    team: ""\n') },
    { rule: 'structural-crds/ignored-marker', line: `// ${MISSPELT_MARKER}`, fixed: TYPES },
  ]);
});
