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

it('compares Go API types once one of them has changed, with the rest of their package', async () => {
  const [now, before] = loadExample('structural-crds/go-update').inputs.map(({ text }) => text);
  const [spec] = /^type WidgetSpec.*?^\}\n/ms.exec(before);
  const withSpec = (text) => ({ 'api/v1/spec.go': `package v1\n\n${/^type WidgetSpec.*?^\}\n/ms.exec(text)[0]}` });
  const folder = repositoryWith(
    { 'api/v1/widget_types.go': before.replace(spec, ''), ...withSpec(before) },
    withSpec(now),
  );
  const found = async (base) => (await command(folder, `check --since ${base} --new-only --format compact`)).stdout;
  expect(await found('HEAD~1')).toMatch(/^api\/v1\/\w+\.go:.*\[structural-crds\/field-removed\]$/m);
  expect(await found('HEAD')).toBe('');
});
