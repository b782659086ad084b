// Runs the text of the guide's recipes, as far as one machine can.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { load } from 'js-yaml';
import { beforeAll, describe, expect, it } from 'vitest';
import { command, git, repositoryWith } from '../support/command.ts';
import { folderWith } from '../support/folders.ts';
import { edited, PAYLOAD, toolPath } from '../support/repositories.ts';

const GUIDE = readFileSync('content/guides/ci.mdx', 'utf8');
const ACTION_TEXT = readFileSync('action.yml', 'utf8');
const ACTION = load(ACTION_TEXT);
const WORKFLOWS = ['.github/workflows/conventions.yaml', '.github/workflows/code-scanning.yaml'];
const BREAKING = edited(PAYLOAD, ['manifests/00_namespace.yaml', '    team: storage\n', '']);
const HARMLESS = edited(PAYLOAD, ['manifests/02_deployment.yaml', ':v1', ':v2']);

const recipe = (title) => GUIDE.split(`title="${title}"\n`)[1].split('```')[0];
const stepNamed = (name) => ACTION.runs.steps.find((step) => step.name === name);
const bash = (script, options) =>
  spawnSync('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', script], { encoding: 'utf8', ...options });

const built = folderWith();
const actionPath = `${built}/package`;

beforeAll(() => {
  for (const path of git('.', 'ls-files')
    .trim()
    .split('\n')
    .filter((file) => !/^(?:docs|tests)\//.test(file)))
    cpSync(path, `${actionPath}/${path}`);
  symlinkSync(resolve('node_modules'), `${actionPath}/node_modules`);
  const { status, stderr } = bash(stepNamed('Build the command').run, { cwd: actionPath });
  expect(status, stderr).toBe(0);
  execFileSync('tar', ['-czf', 'packed.tgz', 'package/package.json', 'package/lib'], { cwd: built });
});

describe('GitHub Actions', () => {
  it('has workflows that actionlint accepts, with the inputs that the action has', () => {
    const local = (file) => [file, recipe(file).replace('OWNER/operator-conventions@COMMIT', './action')];
    const folder = repositoryWith({ ...Object.fromEntries(WORKFLOWS.map(local)), 'action/action.yml': ACTION_TEXT });
    expect(bash(`${toolPath('gate')}/actionlint`, { cwd: folder })).toMatchObject({ status: 0, stdout: '' });
  });

  it("has actionlint accept this project's own workflows", () => {
    expect(bash(`${toolPath('gate')}/actionlint .github/workflows/*`)).toMatchObject({ status: 0, stdout: '' });
  });

  /** In a clone of depth 1, as actions/checkout leaves it. */
  function runCheckStep(workflow, change, event, inputs = {}) {
    const origin = repositoryWith(PAYLOAD);
    const before = git(origin, 'rev-parse', 'HEAD').trim();
    git(origin, 'fetch', repositoryWith({ ...PAYLOAD, ...change }));
    const merge = git(
      origin,
      'commit-tree',
      'FETCH_HEAD^{tree}',
      '-p',
      'HEAD',
      '-p',
      'FETCH_HEAD',
      '-m',
      'Merge',
    ).trim();
    git(origin, 'reset', '--hard', merge);
    const [cwd, temporary] = [folderWith(), folderWith({ output: '', summary: '' })];
    git(cwd, 'clone', '--depth=1', `file://${origin}`, '.');
    const given = { ...Object.values(load(recipe(workflow)).jobs)[0].steps.at(-1).with, ...inputs };
    const evaluate = (expression) => {
      const input = /inputs\.([\w-]+)/.exec(expression)?.[1];
      return input ? String(given[input] ?? ACTION.inputs[input].default) : event === 'push' ? before : '';
    };
    const { run, env } = stepNamed('Check');
    const runner = {
      GITHUB_ACTION_PATH: actionPath,
      GITHUB_EVENT_NAME: event,
      GITHUB_SHA: merge,
      GITHUB_OUTPUT: `${temporary}/output`,
      GITHUB_STEP_SUMMARY: `${temporary}/summary`,
      RUNNER_TEMP: temporary,
    };
    const settings = Object.fromEntries(Object.entries(env).map(([name, expression]) => [name, evaluate(expression)]));
    const result = bash(run, { cwd, env: { ...process.env, ...runner, ...settings } });
    const [output, summary] = ['output', 'summary'].map((name) => readFileSync(`${temporary}/${name}`, 'utf8'));
    return { ...result, output, summary };
  }

  it('annotates a breaking pull request, and passes a harmless one', () => {
    const { status, stdout, summary } = runCheckStep(WORKFLOWS[0], BREAKING, 'pull_request');
    expect([status, stdout.match(/^::\w+ file=[^,]*/gm)]).toEqual([1, ['::warning file=manifests/00_namespace.yaml']]);
    expect(summary).toContain('dropped-key-stays');
    expect(runCheckStep(WORKFLOWS[0], HARMLESS, 'pull_request')).toMatchObject({ status: 0, stderr: '' });
  });

  it('reads every line of its paths and flags', () => {
    const paths = 'manifests/02_deployment.yaml\nmanifests/00_namespace.yaml\n';
    expect(runCheckStep(WORKFLOWS[0], BREAKING, 'pull_request', { paths }).status).toBe(1);
    const flags = '--verbose\n--ignore label-removal/dropped-key-stays\n';
    expect(runCheckStep(WORKFLOWS[0], BREAKING, 'pull_request', { paths, flags }).status).toBe(0);
  });

  it('says that an event without a base compares nothing, unless that was asked for', () => {
    const { stdout, summary } = runCheckStep(WORKFLOWS[0], BREAKING, 'schedule');
    expect(stdout).toMatch(/^::warning .*nothing was compared/m);
    expect(summary).toContain('nothing was compared');
    expect(runCheckStep(WORKFLOWS[0], BREAKING, 'schedule', { since: 'none' }).stdout).not.toContain('compared');
  });

  it('leaves code scanning every finding of a push, in the form that it needs', () => {
    const { output } = runCheckStep(WORKFLOWS[1], BREAKING, 'push');
    const [{ tool, results }] = JSON.parse(readFileSync(output.trim().replace('sarif=', ''), 'utf8')).runs;
    expect(results.map(({ ruleId }) => ruleId)).toEqual(['label-removal/dropped-key-stays', 'input/duplicate-key']);
    expect(results.every(({ partialFingerprints }) => partialFingerprints)).toBe(true);
    expect(tool.driver.rules.every(({ fullDescription }) => fullDescription.text)).toBe(true);
  });
});

it.each(['SIGINT', 'SIGTERM'])('on %s, ends the generator and removes its copy', async (signal) => {
  const [cwd, temporary, marks] = [repositoryWith(PAYLOAD), folderWith(), folderWith()];
  const args = [
    `${actionPath}/lib/cli/main.js`,
    'check',
    '--render-command',
    `sleep 600 & echo $! >${marks}/pid; wait`,
  ];
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, TMPDIR: temporary } });
  await expect.poll(() => readFileSync(`${marks}/pid`, 'utf8')).toMatch(/\n/);
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  expect(readdirSync(temporary)).toEqual([]);
  // Where nothing reaps orphans, an ended process stays listed, with no command line.
  await expect.poll(() => bash(`cat /proc/$(cat ${marks}/pid)/cmdline`).stdout).toBe('');
});

describe('as a user with no home, in a checkout of another user', () => {
  // Only root can become another user. Anyone else has git pretend.
  const isRoot = process.getuid() === 0;
  const stranger = isRoot ? { uid: 1000650000, gid: 0 } : {};

  function runJob(script, change) {
    const files = {
      ...PAYLOAD,
      Makefile: recipe('Makefile'),
      'hack/operator-conventions.tgz': readFileSync(`${built}/packed.tgz`),
    };
    const cwd = repositoryWith(files, change);
    const temporary = folderWith();
    execFileSync('chmod', ['-R', 'go+rX,go-w', cwd]);
    execFileSync('chmod', ['a+rwx', temporary]);
    const env = {
      PATH: process.env.PATH,
      HOME: '/nonexistent',
      TMPDIR: temporary,
      PULL_BASE_SHA: git(cwd, 'rev-parse', 'HEAD~1').trim(),
      ...(!isRoot && { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }),
    };
    return spawnSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8', ...stranger });
  }

  const prow = load(recipe('presubmits.yaml')).presubmits['example/widget-operator'][0].spec.containers[0].args[0];
  const printedByInit = async () =>
    load(/^- as:.*?\n\n/ms.exec((await command(repositoryWith(PAYLOAD), 'init')).stdout)[0]);

  it.each([
    ['Prow', () => prow],
    ['ci-operator', () => load(recipe('ci-operator.yaml')).tests[0].commands],
    ['the step that init prints', async () => (await printedByInit())[0].commands],
  ])('%s fails a breaking change and passes a harmless one', async (_, scriptOf) => {
    const failed = runJob(await scriptOf(), BREAKING);
    expect(failed.stdout, failed.stderr).toContain('dropped-key-stays');
    expect(failed.status).toBeGreaterThan(0);
    expect(runJob(await scriptOf(), HARMLESS)).toMatchObject({ status: 0 });
  });

  it('runs the entry of the pre-commit hook', () => {
    const { entry } = load(recipe('.pre-commit-config.yaml')).repos[0].hooks[0];
    expect(runJob(prow.replace(/^make .*/m, entry), HARMLESS)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('no new findings'),
    });
  });

  it('removes a read-only folder that a generator leaves', () => {
    const generator = `--render-command 'mkdir -p cache/mod && touch cache/mod/a && chmod -R a-w cache'`;
    expect(runJob(prow.replace(/^make .*/m, `$& CONVENTIONS_FLAGS="${generator}"`), HARMLESS)).toMatchObject({
      status: 0,
    });
  });

  it('says that git distrusts the checkout, and not that it is shallow', () => {
    const { stderr } = runJob(prow.replace(/^git .*\n/m, ''), HARMLESS);
    expect(stderr).toContain('safe.directory');
    expect(stderr).not.toContain('shallow');
  });
});
