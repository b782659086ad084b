import { existsSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BROKEN, command, git, NAMESPACE, reportOf, repositoryWith } from '../../../tests/support/command.ts';
import { folderWith, writeFiles } from '../../../tests/support/folders.ts';
import { CRD, deployment } from '../../../tests/support/repositories.ts';

const SELECTOR = 'label-removal/selector-changed';
const NOT_COMPARED = 'input/not-compared';
const [OLD, NEW] = ['ui', 'web'].map((label) => deployment('ui', `app: ${label}`));

async function found(folder, path = '.') {
  const { findings } = await reportOf(folder, `${path} --since HEAD --new-only`);
  return findings.filter(({ severity }) => severity !== 'note').map(({ rule, file }) => [rule, file]);
}

function commit(folder) {
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message', 'Change');
}

describe('a file that did not parse', () => {
  it.each([
    ['is repaired', { 'a.yaml': NAMESPACE }, ['a.yaml']],
    ['is repaired and renamed', { 'b.yaml': NAMESPACE, 'ui.yaml': OLD }, ['b.yaml']],
    ['is removed', { 'ui.yaml': OLD }, []],
  ])('is reported where its objects are, if it %s', async (_, files, places) => {
    const folder = repositoryWith({ 'a.yaml': BROKEN, 'crd.yaml': CRD });
    rmSync(`${folder}/a.yaml`);
    writeFiles(folder, files);
    expect(await found(folder)).toEqual(places.map((file) => [NOT_COMPARED, file]));
  });

  it('is reported also if it only lacked its kind', async () => {
    const folder = repositoryWith({ 'a.yaml': NAMESPACE.replace('kind:', 'Kind:'), 'crd.yaml': CRD });
    writeFiles(folder, { 'a.yaml': NAMESPACE });
    expect(await found(folder)).toEqual([[NOT_COMPARED, 'a.yaml']]);
  });

  it('is reported at any --since', async () => {
    const folder = repositoryWith({ 'a.yaml': BROKEN }, { 'a.yaml': NAMESPACE });
    expect(await found(folder, '. --since HEAD~1')).toEqual([[NOT_COMPARED, 'a.yaml']]);
  });

  it('is reported if a command made it', async () => {
    const folder = repositoryWith({ 'a.txt': BROKEN, 'crd.yaml': CRD });
    writeFiles(folder, { 'a.txt': NAMESPACE });
    const { stdout } = await command(folder, ['check', '--since', 'HEAD', '--render-command', 'cat a.txt']);
    expect(stdout).toContain(`<render command>.yaml:1:1 ${NOT_COMPARED}`);
  });
});

it('fails when the last catalog is deleted', async () => {
  const catalog = [
    { schema: 'olm.package', name: 'widget', defaultChannel: 'stable' },
    { schema: 'olm.channel', package: 'widget', name: 'stable', entries: [{ name: 'widget.v1.0.0' }] },
    { schema: 'olm.bundle', package: 'widget', name: 'widget.v1.0.0', image: 'example.com/widget:1' },
  ];
  const text = catalog.map((blob) => JSON.stringify(blob)).join('\n');
  const folder = repositoryWith({ 'catalog/widget/catalog.json': text, 'crd.yaml': CRD });
  rmSync(`${folder}/catalog`, { recursive: true });
  expect(await command(folder, 'check . --since HEAD --new-only')).toEqual({
    code: 1,
    stdout: expect.stringContaining('removes the package `widget`'),
    stderr: '',
  });
  rmSync(`${folder}/crd.yaml`);
  expect((await command(folder, 'check . --since HEAD --new-only')).code).toBe(2);
});

describe('a link', () => {
  function linked(target, link) {
    const folder = repositoryWith({ 'shared/ui.yaml': OLD, 'manifests/crd.yaml': CRD });
    symlinkSync(target.replace('ROOT', folder), `${folder}/${link}`);
    commit(folder);
    writeFiles(folder, { 'shared/ui.yaml': NEW });
    return folder;
  }

  it.each(['../shared/ui.yaml', 'ROOT/shared/ui.yaml'])('to %s is followed in the old commit too', async (target) => {
    expect(await found(linked(target, 'manifests/ui.yaml'), 'manifests')).toEqual([[SELECTOR, 'manifests/ui.yaml']]);
  });

  it('to a folder with a change is reported, unless that folder is checked too', async () => {
    const folder = linked('../shared', 'manifests/more');
    expect(await found(folder, 'manifests')).toEqual([[NOT_COMPARED, 'manifests/more']]);
    expect(await found(folder)).toEqual([[SELECTOR, 'shared/ui.yaml']]);
  });

  it('that is turned out of the repository is reported', async () => {
    const folder = linked('../shared/ui.yaml', 'manifests/ui.yaml');
    rmSync(`${folder}/manifests/ui.yaml`);
    symlinkSync(`${folderWith({ 'ui.yaml': OLD })}/ui.yaml`, `${folder}/manifests/ui.yaml`);
    expect(await found(folder, 'manifests')).toEqual([[NOT_COMPARED, 'manifests/ui.yaml']]);
  });
});

describe('a submodule', () => {
  function withSubmodule() {
    const folder = repositoryWith({ 'crd.yaml': CRD });
    git(folder, '-c', 'protocol.file.allow=always', 'submodule', 'add', repositoryWith({ 'ui.yaml': OLD }), 'ui');
    commit(folder);
    return folder;
  }

  it('is compared with the commit that it was at', async () => {
    const folder = withSubmodule();
    writeFiles(folder, { 'ui/ui.yaml': NEW });
    commit(`${folder}/ui`);
    expect(await found(folder)).toEqual([[SELECTOR, 'ui/ui.yaml']]);
  });

  it('is reported if it moved and is not checked out', async () => {
    const folder = withSubmodule();
    git(folder, 'submodule', 'deinit', '--force', 'ui');
    expect(await found(folder)).toEqual([]);
    git(folder, 'update-index', '--cacheinfo', `160000,${'1'.repeat(40)},ui`);
    expect(await found(folder)).toEqual([[NOT_COMPARED, 'ui']]);
  });
});

it.each([
  ['a space before apiVersion', ` ${OLD}`],
  ['a lost kind', OLD.replace('kind: Deployment\n', '')],
  ['a lost apiVersion', OLD.replace(/^.*\n/, '')],
  ['a template action', OLD.replace('example.com/widget:v1', '{{ .Image }}')],
])('fails on a manifest that stops being one by %s', async (_, text) => {
  const folder = repositoryWith({ 'crd.yaml': CRD, 'ui.yaml': OLD }, { 'ui.yaml': text });
  expect((await command(folder, 'check --since HEAD~1 --new-only --fail-on warning')).code).toBe(1);
});

it.each([
  ["an operator's template that became plain YAML", { 'ui.yaml': NEW }, 'ui.yaml'],
  [
    "an operator's template that was renamed and changed",
    { 'web.yaml': NEW.replace('example.com/widget:v1', '{{ .Image }}') },
    'web.yaml',
  ],
])('reports %s', async (_, change, file) => {
  const folder = repositoryWith({ 'crd.yaml': CRD, 'ui.yaml': OLD.replace('example.com/widget:v1', '{{ .Image }}') });
  rmSync(`${folder}/ui.yaml`);
  writeFiles(folder, change);
  expect(await found(folder)).toEqual([[NOT_COMPARED, file]]);
});

it("does not take a new example for the update of another file's object", async () => {
  const folder = repositoryWith({ 'examples/a.yaml': OLD });
  writeFiles(folder, { 'examples/b.yaml': NEW });
  expect(await found(folder)).toEqual([]);
});

it('takes a ref that is also the name of a folder', async () => {
  const folder = repositoryWith({ 'release/ui.yaml': OLD });
  git(folder, 'branch', 'release');
  writeFiles(folder, { 'release/ui.yaml': NEW });
  for (const more of ['', ' --history']) expect((await command(folder, `check --since release${more}`)).code).toBe(1);
});

it("starts no filter that the checkout's settings name", async () => {
  const folder = repositoryWith({ 'ui.yaml': OLD, '.gitattributes': '* filter=mark\n' });
  // Git looks into a file that is no older than the index.
  utimesSync(`${folder}/.git/index`, 1, 1);
  git(folder, 'config', 'filter.mark.clean', `touch ${folder}/ran; cat`);
  git(folder, 'config', 'filter.mark.required', 'true');
  expect(await found(folder)).toEqual([]);
  expect(existsSync(`${folder}/ran`)).toBe(false);
});

it('holds a CRD update to the samples that the repository still has', async () => {
  const sample = 'apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: big}\nspec: {size: 50}\n';
  const folder = repositoryWith({ 'crd.yaml': CRD, 'sample.yaml': sample });
  const blames = async () => {
    writeFiles(folder, { 'crd.yaml': `${CRD}                maximum: 10\n` });
    return JSON.stringify((await reportOf(folder, '. --history')).findings).includes('big');
  };
  expect(await blames()).toBe(true);
  git(folder, 'checkout', '.');
  writeFiles(folder, { 'sample.yaml': sample.replace('big', 'small').replace('50', '5') });
  commit(folder);
  expect(await blames()).toBe(false);
});

it('takes a capability annotation for no sign of the release payload', async () => {
  const annotated = (labels) =>
    OLD.replace('name: ui', `$&\n  annotations: {capability.openshift.io/name: Console}\n  labels: {${labels}}`);
  const { verdicts } = await reportOf(
    repositoryWith({ 'ui.yaml': annotated('a: b') }, { 'ui.yaml': annotated('') }),
    '. --history',
  );
  expect(verdicts.map(({ applier }) => applier)).toEqual([null]);
});
