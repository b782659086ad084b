// Finding what a build was before.
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { git, NAMESPACE, reportOf, repositoryWith } from '../support/command.ts';
import { folderWith, writeFiles } from '../support/folders.ts';
import { CHART, deployment, edited, KUBEBUILDER } from '../support/repositories.ts';
import { CONFIG, changing, gate, moving, NOT_COMPARED, SELECTOR, useRealTools } from './gate.ts';

useRealTools();

const rulesOf = async (folder, args) => (await gate(folder, args)).found.map(([rule]) => rule);
const BROKEN_CHART = { ...CHART, ...edited(CHART, ['chart/values.yaml', 'controller', 'main']) };

it.each(['.', 'charts/widget'])('follows a chart that moved, in `check %s`', async (path) => {
  const args = `${path} --render`;
  expect(await rulesOf(changing(CHART, moving(BROKEN_CHART, 'chart', 'charts/widget')), args)).toEqual([SELECTOR]);
  expect(await gate(changing(CHART, moving(CHART, 'chart', 'charts/widget')), args)).toMatchObject({ code: 0 });
});

it('pairs overlays that moved together by their names', async () => {
  const overlay = (stage) => `commonLabels: {stage: ${stage}}\nresources: [../base]\n`;
  const files = {
    'k/base/kustomization.yaml': 'resources: [ui.yaml]',
    'k/base/ui.yaml': deployment('ui', 'app: ui'),
    'k/dev/kustomization.yaml': overlay('dev'),
    'k/prod/kustomization.yaml': overlay('prod'),
  };
  const moved = moving(files, 'k', 'deploy');
  expect(await rulesOf(changing(files, moved))).toEqual([]);
  const { found } = await gate(changing(files, { ...moved, 'deploy/prod/kustomization.yaml': overlay('live') }));
  expect(found).toEqual([[SELECTOR, 'deploy/prod/kustomization.yaml']]);
});

describe('values', () => {
  const listing = (...lists) => ({
    [CONFIG]: `render: [${lists.map((values) => `{helm: chart, values: [${values}]}`)}]`,
  });
  const API = { 'api.yaml': 'component: api\n' };

  it.each([
    ['a first file', CHART, { ...API, ...listing('api.yaml') }],
    ['a file added to a listed build', { ...CHART, ...listing('') }, { ...API, ...listing('api.yaml') }],
    [
      'one file in place of another',
      { ...CHART, ...API, 'b.yaml': 'replicas: 2', ...listing('b.yaml') },
      listing('api.yaml'),
    ],
    [
      'a renamed file',
      { ...CHART, 'chart/values-a.yaml': 'component: web' },
      { 'chart/values-a.yaml': null, 'chart/values-b.yaml': API['api.yaml'] },
    ],
  ])('compares %s with what the chart was built with before', async (_, files, change) => {
    expect(await rulesOf(changing(files, change))).toEqual([SELECTOR]);
  });

  it('takes a further build for a release of its own', async () => {
    expect(await rulesOf(changing({ ...CHART, ...listing('') }, { ...API, ...listing('', 'api.yaml') }))).toEqual([]);
  });
});

describe('a template that', () => {
  const [OLD, NEW] = ['deployment', 'manager'].map((name) => `chart/templates/${name}.yaml`);
  const files = { ...CHART, [OLD]: CHART[OLD].replace('{{ .Release.Name }}', 'ui') };

  it.each([
    ['was renamed', { [OLD]: null, [NEW]: files[OLD].replaceAll(/^( +)\{\{- include/gm, '$1zone: east\n$&') }, NEW],
    ['became plain YAML', { [OLD]: deployment('ui', 'app: ui') }, OLD],
  ])('%s is compared, or else reported', async (_, change, file) => {
    const folder = changing(files, change);
    expect((await gate(folder)).found).toEqual([[SELECTOR, file]]);
    expect((await gate(folder, '.')).found).toContainEqual([NOT_COMPARED, file]);
  });

  it('was only renamed needs no build', async () => {
    expect(await gate(changing(files, { [OLD]: null, [NEW]: files[OLD] }), '.')).toMatchObject({ code: 0 });
  });
});

it('builds a template that is a link, and a base in a submodule, as they were', async () => {
  const base = repositoryWith({ 'kustomization.yaml': 'resources: [ui.yaml]', 'ui.yaml': deployment('ui', 'app: ui') });
  const folder = repositoryWith({
    ...CHART,
    'shared/web.yaml': deployment('web', 'app: ui'),
    'top/kustomization.yaml': 'resources: [../base]',
  });
  symlinkSync(`${folder}/shared/web.yaml`, `${folder}/chart/templates/web.yaml`);
  git(folder, '-c', 'protocol.file.allow=always', 'submodule', 'add', base, 'base');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message', 'Link');
  writeFiles(folder, {
    'shared/web.yaml': deployment('web', 'app: web'),
    'base/ui.yaml': deployment('ui', 'app: web'),
  });
  expect((await gate(folder, 'chart top --render')).found).toEqual([
    [SELECTOR, 'base/ui.yaml'],
    [SELECTOR, 'shared/web.yaml'],
  ]);
});

describe('a subchart', () => {
  const subchart = (version, label) => ({
    'cache/Chart.yaml': `apiVersion: v2\nname: cache\nversion: ${version}\n`,
    'cache/templates/cache.yaml': deployment('cache', `app: ${label}`),
  });
  const needing = (version, repository = 'oci://example.com') => ({
    'chart/Chart.yaml': `${CHART['chart/Chart.yaml']}dependencies: [{name: cache, version: ${version}, repository: "${repository}"}]\n`,
  });
  function archive(version, label) {
    const folder = folderWith(subchart(version, label));
    execFileSync('helm', ['package', 'cache'], { cwd: folder });
    return { [`chart/charts/cache-${version}.tgz`]: readFileSync(`${folder}/cache-${version}.tgz`) };
  }
  const ignoring = { ...CHART, ...needing('1.0.0'), '.gitignore': '*.tgz\n' };

  it('that was fetched serves both sides only while its version is the same', async () => {
    const same = changing(ignoring, { ...archive('1.0.0', 'old'), ...edited(CHART, ['chart/values.yaml', '1', '2']) });
    expect(await gate(same)).toMatchObject({ code: 0, stderr: '' });
    const { found, verdicts } = await gate(changing(ignoring, { ...needing('2.0.0'), ...archive('2.0.0', 'new') }));
    expect(found.map(([rule]) => rule)).toContain(NOT_COMPARED);
    expect(verdicts.filter(({ object, headline }) => object?.name === 'cache' && /upgrade/.test(headline))).toEqual([]);
  });

  it('is not built from an archive that is out of date', async () => {
    const result = await gate(changing(ignoring, { ...needing('2.0.0'), ...archive('1.0.0', 'old') }));
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('helm dependency build') });
  });

  it('that is committed is compared with its old archive', async () => {
    const files = { ...CHART, ...needing('1.0.0'), ...archive('1.0.0', 'old') };
    const folder = changing(files, { 'chart/charts': null, ...needing('2.0.0'), ...archive('2.0.0', 'new') });
    expect(await rulesOf(folder)).toEqual([SELECTOR]);
  });

  it('of the same repository is taken from each version', async () => {
    const folder = changing(
      { ...CHART, ...needing('1.0.0', 'file://../cache'), ...subchart('1.0.0', 'old') },
      subchart('1.0.0', 'new'),
    );
    expect((await gate(folder, 'chart --render')).found).toEqual([[SELECTOR, 'cache/templates/cache.yaml']]);
  });
});

it('finds a key that left commonLabels long ago, or says that it takes a build', async () => {
  const file = 'config/manager/kustomization.yaml';
  const labelled = (labels) => ({ [file]: `commonAnnotations: {${labels}}\n${KUBEBUILDER[file]}` });
  const config = { [CONFIG]: 'render: [{kustomize: config/default, applier: cvo}]' };
  const folder = repositoryWith(
    { ...KUBEBUILDER, ...config, ...labelled('team: a, owner: b') },
    labelled('team: a'),
    labelled('team: c'),
  );
  const about = async (args) =>
    (await reportOf(folder, args)).findings.filter(({ message }) => /(?<!template annotation )`owner`/.test(message));
  const dropping = git(folder, 'rev-parse', 'HEAD~1').slice(0, 8);
  expect(await about('. --history --render')).toMatchObject([
    { rule: 'label-removal/dropped-key-stays', message: expect.stringContaining(dropping) },
  ]);
  expect(await about('. --history')).toMatchObject([{ rule: NOT_COMPARED, file }]);
});

describe('--history follows', () => {
  const noted = (keys) => `${NAMESPACE}  annotations: {${keys}}\n`;
  const chart = (keys) => ({ 'old/Chart.yaml': CHART['chart/Chart.yaml'], 'old/templates/ns.yaml': noted(keys) });
  const base = (keys) => ({ 'old/kustomization.yaml': 'resources: [ns.yaml]', 'old/ns.yaml': noted(keys) });
  const overlay = (folder) => ({ 'top/kustomization.yaml': `resources: [../${folder}]` });

  it.each([
    ['a chart', chart, {}, {}],
    ['a kustomization', base, {}, {}],
    ['the base of an overlay', base, overlay('old'), overlay('new')],
  ])('%s that moved', async (_, filesWith, before, after) => {
    const folder = repositoryWith({ ...filesWith('team: a, owner: b'), ...before }, filesWith('team: a'));
    const dropping = git(folder, 'rev-parse', 'HEAD').slice(0, 8);
    git(folder, 'mv', 'old', 'new');
    writeFiles(folder, after);
    git(folder, 'commit', '--all', '--message', 'Move');
    const { findings } = await reportOf(folder, '. --history --render --applier cvo');
    expect(findings).toMatchObject([
      { rule: 'label-removal/dropped-key-stays', message: expect.stringContaining(dropping) },
    ]);
  });
});
