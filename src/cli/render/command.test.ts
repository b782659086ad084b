import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { command, git, NAMESPACE, repositoryWith } from '../../../tests/support/command.ts';
import { folderWith } from '../../../tests/support/folders.ts';

afterEach(() => vi.unstubAllEnvs());

const generating = (folder, generator) => command(folder, ['check', '--since', 'HEAD', '--render-command', generator]);

it('writes through no link into the real tree, or into any other folder', async () => {
  const [folder, outside] = [repositoryWith({ 'real/ns.yaml': NAMESPACE }), folderWith()];
  symlinkSync(`${folder}/real`, `${folder}/out`);
  symlinkSync(outside, `${folder}/away`);
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message', 'Link');
  const { code } = await generating(
    folder,
    'echo "    team: a" >>out/ns.yaml && grep -q team real/ns.yaml && mkdir -p away && touch away/x',
  );
  expect([code, readFileSync(`${folder}/real/ns.yaml`, 'utf8'), existsSync(`${outside}/x`)]).toEqual([
    0,
    NAMESPACE,
    false,
  ]);
});

it('removes its copy, with the read-only folders in it', async () => {
  const [folder, temporary] = [repositoryWith({ 'ns.yaml': NAMESPACE }), folderWith()];
  vi.stubEnv('TMPDIR', temporary);
  const { code } = await generating(folder, 'mkdir -p cache/mod && touch cache/mod/a && chmod -R a-w cache');
  expect([code, readdirSync(temporary)]).toEqual([0, []]);
});

it('ends a command that prints without end', async () => {
  const result = await generating(repositoryWith({ 'ns.yaml': NAMESPACE }), 'yes');
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('printed more than 64 MB') });
});

it("masks a secret in a failed command's words", async () => {
  const folder = repositoryWith({ 'ns.yaml': NAMESPACE, 'error.txt': 'cannot use password: hunter2hunter2\n' });
  const { stderr } = await generating(folder, 'cat error.txt >&2; false');
  expect(stderr).toMatch(/cannot use password: \*+$/m);
});
