// Every kind of upgrade that a rule finds with `previous` inputs is also found with `--since`, and is new.
import { rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { check } from '../checks/index.ts';
import { loadExample } from '../src/examples.ts';
import { argumentsFor, command, commandExampleIds, filesOf, repositoryWith } from './support/command.ts';
import { writeFiles } from './support/folders.ts';

const upgrades = commandExampleIds()
  .filter((id) => /^(?!input\/).*\/wrong/.test(id))
  .map((id) => ({ id, rule: id.split('/', 2).join('/'), ...loadExample(id) }))
  .filter(
    ({ inputs }) =>
      inputs.some(({ role }) => role) && inputs.every(({ role, name }) => !role || name.startsWith('previous/')),
  );

it.each(upgrades)('the gate finds $id', async ({ rule, inputs, options }) => {
  const old = inputs
    .filter(({ role }) => role)
    .map(({ name, text }) => ({ name: name.replace('previous/', ''), text }));
  const folder = repositoryWith(filesOf({ inputs: old }));
  for (const { name } of old) rmSync(`${folder}/${name}`);
  writeFiles(folder, filesOf({ inputs: inputs.filter(({ role }) => !role) }));
  const wasThere = (await check(old, options)).findings.some((finding) => finding.rule === rule);
  const args = [...argumentsFor({ inputs: [], options }), '--since', 'HEAD', '--format', 'compact'];
  expect((await command(folder, wasThere ? args : [...args, '--new-only'])).stdout).toContain(`[${rule}]`);
});
