import { rmSync } from 'node:fs';
import { delimiter } from 'node:path';
import { afterEach, beforeEach, vi } from 'vitest';
import { command, repositoryWith } from '../support/command.ts';
import { writeFiles } from '../support/folders.ts';
import { toolPath } from '../support/repositories.ts';

export const SELECTOR = 'label-removal/selector-changed';
export const NOT_COMPARED = 'input/not-compared';
export const CONFIG = '.operator-conventions.yaml';

export function useRealTools() {
  beforeEach(() => vi.stubEnv('PATH', toolPath('gate', 'helm-3') + delimiter + process.env.PATH));
  afterEach(() => vi.unstubAllEnvs());
}

/** A repository of `files`, with an uncommitted change. A file that is `null` in it is removed. */
export function changing(files, change) {
  const folder = repositoryWith(files);
  for (const [name, text] of Object.entries(change)) {
    if (text === null) rmSync(`${folder}/${name}`, { recursive: true });
    else writeFiles(folder, { [name]: text });
  }
  return folder;
}

/** The change that moves a folder. */
export function moving(files, from, to) {
  const moved = Object.entries(files).filter(([name]) => name.startsWith(`${from}/`));
  return { [from]: null, ...Object.fromEntries(moved.map(([name, text]) => [to + name.slice(from.length), text])) };
}

/** Runs the recommended gate. `found` has the rule and the file of each error and warning. */
export async function gate(folder, args = '. --render') {
  const flags = '--since HEAD --new-only --fail-on warning --format json'.split(' ');
  const { code, stdout, stderr } = await command(folder, [
    'check',
    ...(Array.isArray(args) ? args : args.split(' ')),
    ...flags,
  ]);
  const report = stdout ? JSON.parse(stdout) : { findings: [] };
  const findings = report.findings.filter(({ severity }) => severity !== 'note');
  return { code, stderr, findings, found: findings.map(({ rule, file }) => [rule, file]), verdicts: report.verdicts };
}
