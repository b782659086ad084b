import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { command, git, reportOf, repositoryWith } from '../support/command.ts';
import { folderWith, writeFiles } from '../support/folders.ts';
import { CHART, CSV_FILE, edited, KUBEBUILDER, PAYLOAD, toolPath } from '../support/repositories.ts';

const GATE = '. --since HEAD~1 --render --new-only --fail-on warning';
const SELECTOR = 'label-removal/selector-changed';
const CONFIG = '.operator-conventions.yaml';
const SYSTEM_PATH = process.env.PATH;

const useTools = (...folders) => vi.stubEnv('PATH', toolPath(...folders) + delimiter + SYSTEM_PATH);
beforeEach(() => useTools('gate', 'helm-3'));
afterEach(() => vi.unstubAllEnvs());

const pullRequest = (files, ...edits) => repositoryWith(files, edited(files, ...edits));
const stateOf = (folder) => [
  readFileSync(`${folder}/.git/index`),
  git(folder, '--no-optional-locks', 'status', '--short', '--ignored'),
];

async function flaggedLines(folder, args = GATE) {
  const { findings } = await reportOf(folder, args);
  const lineOf = ({ file, line }) => readFileSync(`${folder}/${file}`, 'utf8').split('\n')[line - 1].trim();
  return findings.map((finding) => [finding.rule, finding.file, lineOf(finding)]);
}

const NEXT_BUNDLE = [
  [CSV_FILE, '1.0.0', '1.1.0'],
  [CSV_FILE, '  version:', '  replaces: widget.v1.0.0\n  version:'],
];

describe('a change that breaks upgrades fails on its line', () => {
  it.each([
    [
      'a kustomization',
      KUBEBUILDER,
      SELECTOR,
      ['config/default/kustomization.yaml', 'part-of: shop', 'part-of: store'],
    ],
    [
      'a resource',
      KUBEBUILDER,
      SELECTOR,
      ['config/manager/manager.yaml', 'control-plane: controller', 'control-plane: main'],
    ],
    [
      'a CRD',
      KUBEBUILDER,
      'structural-crds/immutable-field',
      ['config/crd/bases/widgets.yaml', 'scope: Namespaced', 'scope: Cluster'],
    ],
    ['a bundle', KUBEBUILDER, SELECTOR, [CSV_FILE, 'control-plane: controller', 'control-plane: main'], ...NEXT_BUNDLE],
    ["a chart's values", CHART, SELECTOR, ['chart/values.yaml', 'component: controller', 'component: manager']],
    [
      "a chart's helpers",
      CHART,
      SELECTOR,
      ['chart/templates/_helpers.tpl', 'app: {{ .Chart.Name }}', 'name: {{ .Chart.Name }}'],
    ],
    ['a release manifest', PAYLOAD, SELECTOR, ['manifests/02_deployment.yaml', 'app: widget', 'app: gadget']],
  ])('in %s', async (_, files, rule, ...edits) => {
    const [file, , line] = edits[0];
    const folder = pullRequest(files, ...edits);
    const before = stateOf(folder);
    expect(await flaggedLines(folder)).toEqual([[rule, file, line]]);
    expect((await command(folder, `check ${GATE}`)).code).toBe(1);
    expect(stateOf(folder)).toEqual(before);
  });

  it.each([
    ['kubectl', KUBEBUILDER, 'kube-1.34.3', ['config/default/kustomization.yaml', 'shop', 'store']],
    ['Helm 4', CHART, 'helm-4', ['chart/values.yaml', 'controller', 'manager']],
  ])('with %s', async (_, files, tools, edit) => {
    useTools(tools);
    expect(await flaggedLines(pullRequest(files, edit))).toMatchObject([
      [SELECTOR, edit[0], expect.stringContaining(edit[2])],
    ]);
  });
});

it.each([
  [
    'kubebuilder',
    KUBEBUILDER,
    'config/samples/settings.yaml',
    ['config/default/replicas.yaml', '2', '3'],
    ...NEXT_BUNDLE,
  ],
  [
    'chart',
    CHART,
    'chart/templates/settings.yaml',
    ['chart/values.yaml', '1', '2'],
    ['chart/Chart.yaml', '1.0.0', '1.1.0'],
  ],
  ['payload', PAYLOAD, 'manifests/01_settings.yaml', ['manifests/02_deployment.yaml', ':v1', ':v2']],
])('a harmless change to the %s repository passes in silence', async (_, files, older, ...edits) => {
  const folder = pullRequest(files, ...edits, [older, 'apiVersion', '# Moved down.\napiVersion']);
  git(folder, 'mv', older, older.replace('settings', 'renamed'));
  const { code, stdout, stderr } = await command(folder, `check ${GATE} --format github`);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).not.toMatch(/^::/m);
  expect(stdout).toMatch(/no new findings\..* Left out \d older finding/);
  expect((await command(folder, `check ${GATE.replace(' --new-only', '')}`)).code).toBe(1);
});

it.each([
  [KUBEBUILDER, ['config/default/replicas.yaml', '2', '3']],
  [KUBEBUILDER, ['config/default/kustomization.yaml', 'shop', 'store']],
  [CHART, ['chart/templates/_helpers.tpl', 'app:', 'name:']],
  [CHART, ['chart/templates/deployment.yaml', ':v1', ':v2']],
])('without --render, says that change %# was not compared', async (files, edit) => {
  const { findings } = await reportOf(pullRequest(files, edit), '. --since HEAD~1 --new-only');
  expect(findings).toMatchObject([{ rule: 'input/not-compared', file: edit[0], remedy: 'Add `--render`.' }]);
});

it('renders with the values that the configuration lists', async () => {
  const files = { ...CHART, 'a,b.yaml': 'component: api\n', [CONFIG]: 'render: [{helm: chart, values: ["a,b.yaml"]}]' };
  expect(await flaggedLines(pullRequest(files, ['a,b.yaml', 'api', 'web']))).toEqual([
    [SELECTOR, 'a,b.yaml', 'component: web'],
  ]);
});

it('finds the changed line in a values file with bare CR line ends', async () => {
  const files = {
    ...CHART,
    'v.yaml': '# Ours.\rcomponent: api\r',
    [CONFIG]: 'render: [{helm: chart, values: [v.yaml]}]',
  };
  const { findings } = await reportOf(pullRequest(files, ['v.yaml', 'api', 'web']), GATE);
  expect(findings).toMatchObject([{ rule: SELECTOR, file: 'v.yaml', line: 2 }]);
});

it('points a finding at its field in the template', async () => {
  const folder = repositoryWith(CHART);
  expect(await flaggedLines(folder, '. --render')).toEqual([
    ['input/duplicate-key', 'chart/templates/settings.yaml', 'size: small'],
  ]);
});

it('runs --render-command in a copy of each version', async () => {
  const files = { 'ns.in': PAYLOAD['manifests/00_namespace.yaml'], '.gitignore': 'out.yaml\n' };
  const folder = pullRequest(files, ['ns.in', '    team: storage\n', '']);
  for (const generator of ['cp ns.in out.yaml', 'echo making; cat ns.in']) {
    const { stdout } = await command(folder, ['check', '--since', 'HEAD~1', '--render-command', generator]);
    expect(stdout).toContain('label-removal/dropped-key-stays');
  }
  expect(existsSync(`${folder}/out.yaml`)).toBe(false);
});

describe('trouble', () => {
  const troubleOf = async (folder) => {
    const { code, stderr } = await command(folder, `check ${GATE}`);
    expect(code).toBe(2);
    return stderr;
  };
  const BREAKS = ['chart/templates/deployment.yaml', '.Values.replicas', '.Values.a.b'];

  it('names a missing tool', async () => {
    const [folder, bin] = [repositoryWith(CHART, {}), folderWith()];
    symlinkSync(`${git(folder, '--exec-path').trim()}/git`, `${bin}/git`);
    vi.stubEnv('PATH', bin);
    expect(await troubleOf(folder)).toContain('needs `helm` on the PATH');
  });

  it("gives the tool's words when a render fails", async () => {
    expect(await troubleOf(pullRequest(CHART, BREAKS))).toMatch(/`helm template chart` failed: .*nil pointer/s);
  });

  it("follows no reference in a chart's schema", async () => {
    const folder = repositoryWith({ ...CHART, 'chart/values.schema.json': '{"$ref": "absent.json"}' }, {});
    expect(await command(folder, `check ${GATE}`)).toMatchObject({ code: 0 });
  });

  it('shows no schema to a Helm that cannot skip it', async () => {
    const refusal =
      'case "$*" in *--skip-schema-validation) echo "Error: unknown flag: --skip-schema-validation" >&2; exit 1; esac';
    const bin = folderWith({ helm: `#!/bin/sh\n${refusal}\nexec "${toolPath('helm-3')}/helm" "$@"\n` });
    chmodSync(`${bin}/helm`, 0o755);
    vi.stubEnv('PATH', bin + delimiter + SYSTEM_PATH);
    const schema = '{"$ref": "absent.json"}';
    const folder = repositoryWith({
      ...CHART,
      'chart/values.schema.json': schema,
      'chart/charts/cache/Chart.yaml': 'apiVersion: v2\nname: cache\nversion: 1.0.0\n',
      'chart/charts/cache/values.schema.json': schema,
    });
    expect(await command(folder, 'check . --render')).toMatchObject({ code: 0 });
    expect(git(folder, 'status', '--short')).toBe('');
    execSync('helm package cache && rm -r cache', { cwd: `${folder}/chart/charts` });
    expect(await command(folder, 'check . --render')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('needs Helm 3.16'),
    });
  });

  it('only warns when the base fails to render, and on that chart', async () => {
    const { findings } = await reportOf(
      repositoryWith({ ...KUBEBUILDER, ...CHART, ...edited(CHART, BREAKS) }, CHART),
      '. --since HEAD~1 --render',
    );
    expect(findings).toContainEqual(
      expect.objectContaining({
        rule: 'input/not-compared',
        file: expect.stringMatching(/^chart\//),
        message: expect.stringContaining('failed at `HEAD~1`'),
      }),
    );
  });

  it.each([
    ['render: [{command: make}]', 'unknown key `command`'],
    ['render: [{helm: chart, name: --post-renderer=x}]', '`render[0].name` is not valid'],
    ['render: [{helm: chart, values: [..]}]', 'outside the repository'],
  ])('refuses the configuration %s', async (config, message) => {
    expect(await troubleOf(repositoryWith(CHART, { [CONFIG]: config }))).toContain(message);
  });

  it.each(['resources: [URL]', 'patches: [{path: URL}]', 'configMapGenerator: [{name: a, files: [a=URL]}]'])(
    'fetches nothing over plain HTTP for `%s`',
    async (settings) => {
      const answer = vi.fn((_, response) => response.end(PAYLOAD['manifests/00_namespace.yaml']));
      const server = createServer(answer).listen(0, '127.0.0.1');
      await once(server, 'listening');
      const address = `http://127.0.0.1:${server.address().port}/ns.yaml`;
      const run = (text) =>
        command(repositoryWith({ 'kustomization.yaml': text.replace('URL', address), ...CHART }), 'check --render');
      const [fetching, naming] = [await run(settings), await run('commonAnnotations: {docs: URL}\nresources: []')];
      server.close();
      expect(answer).not.toHaveBeenCalled();
      expect(fetching).toMatchObject({ code: 2, stderr: expect.stringContaining('plain HTTP') });
      expect(naming.code).toBe(0);
    },
  );

  it("runs no plugin of a kustomization's", async () => {
    const marker = `${folderWith()}/ran`;
    const plugin = `apiVersion: example.com/v1\nkind: Plugin\nmetadata:\n  name: a\n  annotations:\n    config.kubernetes.io/function: 'exec: {path: /usr/bin/touch, args: [${marker}]}'\n`;
    const folder = repositoryWith({}, { 'kustomization.yaml': 'generators: [plugin.yaml]\n', 'plugin.yaml': plugin });
    expect(await troubleOf(folder)).toContain('plugins disabled');
    expect(existsSync(marker)).toBe(false);
  });
});

it.each([
  [
    KUBEBUILDER,
    ['- paths: [bundle]', 'applier: olm', '- kustomize: config/default', 'applier: client-side'],
    'render: true',
  ],
  [CHART, ['- helm: chart', 'applier: helm'], 'render: true'],
  [PAYLOAD, ['- paths: [manifests]', 'applier: cvo'], '- as: verify-conventions'],
])('init writes a configuration that works, and never overwrites it (%#)', async (files, settings, step) => {
  const folder = repositoryWith(files, {});
  expect((await command(folder, 'init')).stdout).toContain(step);
  const written = readFileSync(`${folder}/${CONFIG}`, 'utf8');
  expect(written.match(/(?<=^ +)[^#\s][^#\n]*?(?= #|$)/gm)).toEqual(settings);
  expect((await command(folder, `check ${GATE}`)).code).toBe(0);
  writeFiles(folder, { [CONFIG]: '# Mine.\n' });
  expect((await command(folder, 'init')).stdout).toContain('was left alone');
  expect(readFileSync(`${folder}/${CONFIG}`, 'utf8')).toBe('# Mine.\n');
});
