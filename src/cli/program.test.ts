import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rules } from '../../checks/index.ts';
import { command, NAMESPACE } from '../../tests/support/command.ts';
import { folderWith } from '../../tests/support/folders.ts';
import { hasExamples } from '../examples.ts';

const folder = folderWith({ 'a.yaml': NAMESPACE });

it.each([
  ['chek', 'Did you mean check?'],
  ['check --aplier cvo', 'Did you mean --applier?'],
  ['check --applier argo', 'cvo, library-go, client-side, server-side'],
  ['check --fail-on fatal', 'error, warning, note'],
  ['check --format xml', 'text, json, sarif, github, markdown'],
  ['check --site example.com', 'https://'],
  ['check --ignore input/sintax', 'Did you mean `input/syntax`?'],
  ['check - --live -', 'only once'],
  ['check --diff --format json', '`--diff`'],
  ['check a.yaml missing.yaml', 'Cannot read missing.yaml: no such file or directory.'],
  ['check --previous missing', 'Cannot read missing'],
  ['check --config missing.yaml', 'Cannot read missing.yaml'],
  ['explain duplicate-key', 'Did you mean `input/duplicate-key`?'],
  ['serve --port http', '65535'],
])('refuses `%s` with exit code 2', async (args, message) => {
  expect(await command(folder, args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

it('prints its version and help', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await command(folder, '--version')).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await command(folder, 'check --help')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Exit codes'),
  });
});

it('has every flag of `check` in its guide', async () => {
  const flags = (await command(folder, 'check --help')).stdout.match(/(?<=^ {2})--[\w-]+/gm);
  const guide = readFileSync('content/guides/command.mdx', 'utf8');
  expect(flags.length).toBeGreaterThan(10);
  expect(flags.filter((flag) => !guide.includes(`\`${flag}`))).toEqual([]);
});

it('lists the rules', async () => {
  const ids = (await command(folder, 'rules')).stdout.match(/^\S+/gm);
  expect(ids).toEqual(rules.map(({ id }) => id));
  expect(JSON.parse((await command(folder, 'rules --format json')).stdout)).toEqual(rules);
});

it.each(rules.filter(({ id }) => hasExamples(id)))('explains $id from its page and examples', async ({ id }) => {
  const { code, stdout } = await command(folder, `explain ${id}`);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Why$.*^When to ignore it$.*^Wrong.*^ {2}Found: .*^Right/ms);
  expect(stdout).not.toContain('](/');
});

describe('name', () => {
  it('finds a ClusterOperator by its repository', async () => {
    const { stdout } = await command(folder, 'name cluster-baremetal-operator');
    expect(stdout).toMatch(/^ClusterOperator baremetal$.*openshift-machine-api.*oc get clusteroperator\/baremetal/ms);
  });

  it('marks the customary name of an unknown operator as a suggestion', async () => {
    expect((await command(folder, 'name cluster-widget-operator')).stdout).toContain('By custom');
    const { stdout } = await command(folder, 'name cluster-widget-operator --format json');
    expect(JSON.parse(stdout)).toMatchObject({ matches: [], suggestion: { name: 'widget' } });
  });
});
