import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { createPatch } from 'diff';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { command, repositoryWith } from '../support/command.ts';
import { writeFiles } from '../support/folders.ts';
import { randomSource } from '../support/random.ts';
import { toolPath } from '../support/repositories.ts';
import { effectOf, objectsOf } from './oracle.ts';
import { KINDS, randomEdit } from './random-repositories.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const REPOSITORIES = Number(process.env.GATE_REPOSITORIES ?? 3);
const EDITS = 10;
const GATE = 'check . --since HEAD --render --new-only --fail-on warning';

beforeEach(() => vi.stubEnv('PATH', toolPath('gate', 'helm-3') + delimiter + process.env.PATH));
afterEach(() => vi.unstubAllEnvs());

function deployed(folder, { files, kustomize, helm }) {
  if (files) return objectsOf(files.map((file) => readFileSync(`${folder}/${file}`, 'utf8')).join('---\n'));
  const [program, ...args] = helm ? ['helm', 'template', 'chart', ...helm] : ['kustomize', 'build', kustomize];
  const { status, stdout, error } = spawnSync(program, args, { cwd: folder, encoding: 'utf8' });
  if (error) throw error;
  return status === 0 ? objectsOf(stdout) : undefined;
}

it.each(Object.keys(KINDS))(
  'in a %s repository, a breaking edit never passes and a harmless one always does',
  async (kind) => {
    const random = randomSource(SEED);
    const seen = { breaking: 0, harmless: 0 };
    for (let made = 0; made < REPOSITORIES; made++) {
      const { files, untouched, deployments } = KINDS[kind](random);
      const folder = repositoryWith({ ...files, ...untouched });
      const objects = () => deployments.map((each) => deployed(folder, each));
      const before = objects();
      expect(before).not.toContain(undefined);
      for (let edits = 0; edits < EDITS; edits++) {
        const { file, text } = randomEdit(random, files);
        writeFiles(folder, { [file]: text });
        const { breaks, isHarmless } = effectOf(before, objects());
        if (breaks || isHarmless) {
          const { code, stdout, stderr } = await command(folder, GATE);
          const story = `${breaks ?? 'harmless'}\n${createPatch(file, files[file], text)}\n${stdout}${stderr}`;
          expect.soft(code === 0, story).toBe(!breaks);
          expect(stderr + stdout, story).not.toMatch(/This is a defect|internal-error/);
          seen[breaks ? 'breaking' : 'harmless']++;
        }
        writeFiles(folder, { [file]: files[file] });
      }
    }
    expect(Math.min(seen.breaking, seen.harmless), JSON.stringify(seen)).toBeGreaterThan(REPOSITORIES);
  },
);
