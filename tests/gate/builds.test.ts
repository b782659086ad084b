// Which builds a changed file feeds.
import { describe, expect, it } from 'vitest';
import { CHART, CRD, deployment, edited, KUBEBUILDER } from '../support/repositories.ts';
import { CONFIG, changing, gate, NOT_COMPARED, SELECTOR, useRealTools } from './gate.ts';

useRealTools();

const editing = (files, ...edits) => changing(files, edited(files, ...edits));
const when = (condition, text) => `{{- if ${condition} }}\n${text}{{- end }}\n`;
const UI = deployment('ui', 'app: ui');
const PASSES = { code: 0, found: [] };

describe('kustomizations', () => {
  const OVERLAY = 'config/ui/kustomization.yaml';
  const files = { ...KUBEBUILDER, [OVERLAY]: 'resources:\n- ui.yaml\n', 'config/ui/ui.yaml': UI };
  const selecting = [OVERLAY, 'resources', 'labels:\n- includeSelectors: true\n  pairs: {part-of: shop}\nresources'];
  const respelt = [
    'config/default/kustomization.yaml',
    'labels:\n- includeSelectors: true\n  pairs:\n  ',
    'commonLabels:\n',
  ];

  it.each(['.', 'config/ui'])('builds an overlay beside config/default, in `check %s`', async (path) => {
    const result = await gate(editing(files, selecting, respelt), `${path} --render`);
    expect(result).toMatchObject({ code: 1, found: [[SELECTOR, OVERLAY]] });
  });

  it('builds an overlay that the configuration does not list', async () => {
    const folder = editing({ ...files, [CONFIG]: 'render: [{kustomize: config/default}]' }, selecting);
    expect((await gate(folder)).found).toEqual([[SELECTOR, OVERLAY]]);
  });

  it('sees a base outside the path, with or without --render', async () => {
    const folder = editing(KUBEBUILDER, ['config/manager/manager.yaml', 'controller', 'main']);
    expect((await gate(folder, 'config/default --render')).found).toEqual([[SELECTOR, 'config/manager/manager.yaml']]);
    expect((await gate(folder, 'config/default')).found).toEqual([[NOT_COMPARED, 'config/default/kustomization.yaml']]);
  });

  it('reports a fault of a base once, however many overlays build on it', async () => {
    const overlay = (name) => [`${name}/kustomization.yaml`, `namePrefix: ${name}-\nresources: [../base]\n`];
    const all = {
      'base/kustomization.yaml': 'resources: [ui.yaml]',
      'base/ui.yaml': UI,
      ...Object.fromEntries(['dev', 'prod'].map(overlay)),
    };
    expect((await gate(editing(all, ['base/ui.yaml', 'app: ui', 'app: web']))).found).toEqual([
      [SELECTOR, 'base/ui.yaml'],
    ]);
  });

  it('keeps the warning for a component that no build uses', async () => {
    const part = { 'part/kustomization.yaml': 'kind: Component\ncommonLabels: {tier: back}\n' };
    const folder = editing({ ...KUBEBUILDER, ...part }, ['part/kustomization.yaml', 'back', 'front']);
    expect((await gate(folder)).found).toEqual([[NOT_COMPARED, 'part/kustomization.yaml']]);
  });

  it('takes a new overlay for a new install', async () => {
    const base = { 'base/kustomization.yaml': 'resources: [ui.yaml]', 'base/ui.yaml': UI };
    const folder = changing(base, { 'prod/kustomization.yaml': 'commonLabels: {stage: prod}\nresources: [../base]\n' });
    expect(await gate(folder)).toMatchObject(PASSES);
  });

  it.each([
    ['joins', '[a.yaml]', '[a.yaml, ui.yaml]'],
    ['leaves', '[a.yaml, ui.yaml]', '[a.yaml]'],
  ])('passes a resource that %s a kustomization', async (_, from, to) => {
    const all = { 'kustomization.yaml': `commonLabels: {a: b}\nresources: ${from}`, 'a.yaml': CRD, 'ui.yaml': UI };
    expect(await gate(editing(all, ['kustomization.yaml', from, to]))).toMatchObject(PASSES);
  });

  it('fails when a file that a build reads is removed', async () => {
    for (const removed of ['config/manager/manager.yaml', 'config/manager'])
      expect((await gate(changing(KUBEBUILDER, { [removed]: null }))).code).toBe(2);
  });
});

describe('charts', () => {
  const TEMPLATE = 'chart/templates/ui.yaml';
  const BREAKS = [TEMPLATE, 'app: ui', 'app: web'];
  const withUi = (template, values = 'ui: {enabled: false, kind: none}\n') => ({
    ...CHART,
    [TEMPLATE]: template,
    'chart/values.yaml': CHART['chart/values.yaml'] + values,
  });

  it.each([
    '.Values.ui.enabled',
    'and .Values.ui.enabled (eq .Values.ui.kind "web")',
    '.Capabilities.APIVersions.Has "route.openshift.io/v1"',
    '.Capabilities.APIVersions.Has "security.openshift.io/v1/SecurityContextConstraints"',
    'not (.Capabilities.APIVersions.Has "route.openshift.io/v1")',
    '.Capabilities.APIVersions.Has "cert-manager.io/v1"',
  ])('compares a template behind `%s`', async (condition) => {
    const files = withUi(when(condition, UI));
    expect(await gate(editing(files, BREAKS))).toMatchObject({ code: 1, found: [[SELECTOR, TEMPLATE]] });
    expect(await gate(editing(files, [TEMPLATE, ':v1', ':v2']))).toMatchObject(PASSES);
  });

  it('compares it when only a value of its own changed', async () => {
    const files = withUi(when('.Values.ui.enabled', UI.replaceAll('app: ui', 'app: {{ .Values.ui.kind }}')));
    expect((await gate(editing(files, ['chart/values.yaml', 'none', 'some']))).found).toEqual([
      [SELECTOR, 'chart/values.yaml'],
    ]);
  });

  describe('a changed value', () => {
    const VALUES = 'chart/values.yaml';
    const HELPER = 'chart/templates/_ui.tpl';
    const ui = (label) => UI.replaceAll('app: ui', label).replace(':v1', ':{{ $.Values.ui.tag }}');
    const off = (text) => when('$.Values.hosts', text);
    const chartWith = (template, helper = '') => ({
      ...withUi(template, 'ui:\n  app: one\n  tag: first\n  note: old\nlabel: "{{ .Values.ui.app }}"\n'),
      [HELPER]: helper,
    });
    const APP = [VALUES, 'app: one', 'app: two'];

    it.each([
      ['directly', off(ui('app: {{ .Values.ui.app }}'))],
      ['by `index`', off(ui('app: {{ index .Values "ui" "app" }}'))],
      ['by `tpl`', off(ui('app: {{ tpl .Values.label . }}'))],
      ['from a variable', `{{- $app := .Values.ui.app }}\n${off(ui('app: {{ $app }}'))}`],
      ["from a variable's field", `{{- $ui := .Values.ui }}\n${off(ui('app: {{ $ui.app }}'))}`],
      ['from the dot', `{{- with .Values.ui }}\n${off(ui('app: {{ .app }}'))}{{- end }}\n`],
      ['in a condition', off(ui('app: {{ if eq .Values.ui.app "one" }}a{{ else }}b{{ end }}'))],
      [
        'through a definition that runs elsewhere too',
        `${off(ui('app: {{ include "app" . }}'))}---\n${deployment('web', 'app: web').replace(':v1', ':{{ include "app" . }}')}`,
        '{{- define "app" }}{{ .Values.ui.app }}{{ end }}',
      ],
      [
        'in a branch of a definition',
        ui('app: {{ include "app" . }}'),
        '{{- define "app" }}{{ if .Values.hosts }}{{ .Values.ui.app }}{{ else }}ui{{ end }}{{ end }}',
      ],
    ])('is reported if a selector that no build ran reads it %s', async (_, template, helper) => {
      const files = chartWith(template, helper);
      const { findings } = await gate(editing(files, APP, [VALUES, 'replicas: 1', 'replicas: 2']));
      expect(findings).toMatchObject([
        { rule: NOT_COMPARED, file: VALUES, remedy: expect.stringContaining('.Values.hosts') },
      ]);
      expect(await gate(editing(files, [VALUES, 'first', 'second'], [VALUES, 'note: old', 'note: new']))).toMatchObject(
        PASSES,
      );
    });

    it('is compared once a listed file of values switches that selector on', async () => {
      const listed = { 'on.yaml': 'hosts: [a]', [CONFIG]: 'render: [{helm: chart, values: [on.yaml]}]' };
      const files = { ...chartWith(off(ui('app: {{ .Values.ui.app }}'))), ...listed };
      expect((await gate(editing(files, APP))).found).toEqual([[SELECTOR, VALUES]]);
      expect(await gate(changing(files, { 'on.yaml': 'hosts: []' }))).toMatchObject(PASSES);
    });

    it('is reported for an annotation only if nothing that ran reads it', async () => {
      const noted = (name) =>
        deployment(name, 'app: ui').replace('spec:', '  annotations:\n    note: {{ .Values.ui.note }}\n$&');
      const found = async (template) =>
        (await gate(editing(chartWith(template), [VALUES, 'note: old', 'note: new']))).found;
      expect(await found(off(noted('ui')))).toEqual([[NOT_COMPARED, VALUES]]);
      expect(await found(`${off(noted('ui'))}---\n${noted('web')}`)).toEqual([]);
    });

    it.each([
      [
        'a library chart',
        '{{ include "ui" . }}\n',
        {
          'chart/charts/common/Chart.yaml': 'apiVersion: v2\nname: common\nversion: 1.0.0\ntype: library\n',
          'chart/charts/common/templates/_ui.tpl': `{{- define "ui" }}\n${ui('app: {{ .Values.ui.app }}')}{{ end }}`,
        },
      ],
      ['a file', '{{ tpl (.Files.Get "ui.txt") . }}\n', { 'chart/ui.txt': ui('app: {{ .Values.ui.app }}') }],
    ])('is reported if only %s reads it, for a part that is off', async (_, template, others) => {
      const found = async (text, edit) => (await gate(editing({ ...chartWith(text), ...others }, edit))).found;
      const TAG = [VALUES, 'first', 'second'];
      expect(await found(off(template), APP)).toEqual([[NOT_COMPARED, VALUES]]);
      expect(await found(template, TAG)).toEqual([]);
    });

    it('is reported if its subchart cannot be switched on', async () => {
      const values = 'chart/charts/cache/values.yaml';
      const files = {
        ...withUi('', 'cache: {enabled: false}\n'),
        'chart/Chart.yaml': `${CHART['chart/Chart.yaml']}dependencies: [{name: cache, version: 1.0.0, condition: cache.enabled}]`,
        'chart/charts/cache/Chart.yaml': 'apiVersion: v2\nname: cache\nversion: 1.0.0\n',
        'chart/charts/cache/templates/key.yaml': '# {{ required "a key" .Values.key }}',
        'chart/charts/cache/templates/ui.yaml': UI.replaceAll('app: ui', 'app: {{ .Values.app }}'),
        [values]: 'app: one\n',
      };
      expect((await gate(editing(files, [values, 'one', 'two']))).found).toEqual([[NOT_COMPARED, values]]);
    });

    it('is reported if a subchart makes nothing of it', async () => {
      const files = {
        ...withUi('', 'cache:\n  app: one\n  tag: first\n'),
        'chart/charts/cache/Chart.yaml': 'apiVersion: v2\nname: cache\nversion: 1.0.0\n',
        'chart/charts/cache/templates/off.yaml': off(UI.replaceAll('app: ui', 'app: {{ .Values.app }}')),
        'chart/charts/cache/templates/on.yaml': deployment('cache', 'app: cache').replace(
          ':v1',
          ':{{ .Values.tag }}\n        workingDir: /{{ randAlpha 9 }}',
        ),
      };
      const TAG = [VALUES, 'first', 'second'];
      expect(await gate(editing(files, TAG))).toMatchObject(PASSES);
      expect((await gate(editing(files, APP, TAG))).findings).toMatchObject([
        { rule: NOT_COMPARED, file: VALUES, message: expect.stringContaining('`cache.app`') },
      ]);
    });
  });

  describe('with --render-command', () => {
    const generated = async (folder, generator = 'helm template chart') =>
      (await gate(folder, ['.', '--render-command', generator])).found;
    const IMAGE = ['chart/templates/deployment.yaml', ':v1', ':v2'];

    it('reports a changed template that has no effect, whatever else differs between runs', async () => {
      const stamped = {
        'chart/templates/stamp.yaml': deployment('stamp', 'app: a').replace(':v1', ':{{ randAlpha 9 }}'),
      };
      const folder = editing({ ...withUi(when('.Values.hosts', UI)), ...stamped }, BREAKS, IMAGE);
      expect(await generated(folder)).toEqual([[NOT_COMPARED, TEMPLATE]]);
      expect(await generated(folder, 'helm template chart --set hosts=a')).toMatchObject([
        [SELECTOR, expect.any(String)],
      ]);
    });

    it('reports an edit without effect beside one that has it', async () => {
      const files = withUi(when('.Values.hosts', UI.replaceAll('app: ui', 'app: {{ .Values.ui.kind }}')));
      const replicas = ['chart/values.yaml', 'replicas: 1', 'replicas: 2'];
      expect(await generated(editing(files, replicas, ['chart/values.yaml', 'none', 'some']))).toEqual([
        [NOT_COMPARED, 'chart/values.yaml'],
      ]);
      expect(await generated(editing(files, replicas, IMAGE, ['chart/Chart.yaml', '1.0.0', '1.1.0']))).toEqual([]);
    });

    it('reports a kustomization only if the command does not read it', async () => {
      const patch = 'config/default/replicas.yaml';
      const unpatched = edited(KUBEBUILDER, [
        'config/default/kustomization.yaml',
        'patches:\n- path: replicas.yaml\n',
        '',
      ]);
      const folder = changing(KUBEBUILDER, { ...unpatched, [patch]: null });
      expect(await generated(folder, 'kustomize build config/default')).toEqual([]);
      expect(await generated(folder, 'kustomize build config/manager')).toContainEqual([
        NOT_COMPARED,
        'config/default/kustomization.yaml',
      ]);
    });
  });

  it("tells Helm the release's version", async () => {
    const folder = editing(withUi(when('eq .Capabilities.KubeVersion.Minor "29"', UI)), BREAKS);
    expect((await gate(folder, '. --render --release 4.16')).found).toEqual([[SELECTOR, TEMPLATE]]);
    expect((await gate(folder, '. --render --release 4.17')).found).toEqual([[NOT_COMPARED, TEMPLATE]]);
  });

  it('says how to switch on a template that rendered nothing, and that works', async () => {
    const files = withUi(when('.Values.hosts', UI));
    const { findings } = await gate(editing(files, BREAKS));
    expect(findings).toMatchObject([
      { rule: NOT_COMPARED, file: TEMPLATE, message: expect.stringContaining('rendered nothing') },
    ]);
    expect(findings[0].remedy).toContain('`.Values.hosts`');
    const listed = { ...files, 'on.yaml': 'hosts: [a]', [CONFIG]: 'render: [{helm: chart, values: [on.yaml]}]' };
    expect((await gate(editing(listed, BREAKS))).found).toEqual([[SELECTOR, TEMPLATE]]);
  });

  it('reports a line of a selector that no build ran, and not one that was only respelt', async () => {
    const zoned = (condition) =>
      withUi(UI.replace(/^( +)app: ui\n/gm, (line, margin) => line + when(condition, `${margin}zone: east\n`)));
    const [off, on] = [
      editing(zoned('.Values.zones'), [TEMPLATE, 'east', 'west']),
      editing(zoned('.Values.replicas'), [TEMPLATE, 'east', '"east"']),
    ];
    expect((await gate(off)).found).toEqual([[NOT_COMPARED, TEMPLATE]]);
    expect(await gate(on)).toMatchObject(PASSES);
  });

  it('reports a changed definition that only the selector of such a template uses', async () => {
    const helper = 'chart/templates/_ui.tpl';
    const template = when('.Values.hosts', UI.replace(/( +)app: ui/g, '$1{{ include "ui" . }}'));
    const files = { ...withUi(template), [helper]: '{{- define "ui" -}}\napp: ui\n{{- end }}\n' };
    expect((await gate(editing(files, [helper, 'app: ui', 'app: web']))).found).toEqual([[NOT_COMPARED, helper]]);
  });

  it('builds a changed file of values that the configuration does not list', async () => {
    for (const file of ['chart/values-prod.yaml', 'chart/ci/prod.yaml']) {
      const folder = editing({ ...CHART, [file]: 'component: api\n' }, [file, 'api', 'web']);
      expect((await gate(folder)).found).toEqual([[SELECTOR, file]]);
    }
  });

  it('passes a change to a hook, the notes and the README', async () => {
    const hook = UI.replace('name: ui', '$&\n  annotations: {helm.sh/hook: test}');
    const files = { ...withUi(hook), 'chart/templates/NOTES.txt': 'Old.', 'chart/README.md': 'Old.' };
    const prose = ['chart/templates/NOTES.txt', 'chart/README.md'].map((file) => [file, 'Old', 'New']);
    expect(await gate(editing(files, BREAKS, ...prose))).toMatchObject(PASSES);
  });
});

describe('a build that fails with and without the change', () => {
  const files = {
    ...KUBEBUILDER,
    ...CHART,
    'chart/Chart.yaml': `${CHART['chart/Chart.yaml']}dependencies: [{name: cache, version: 1.0.0, repository: "oci://example.com"}]\n`,
    'examples/kustomization.yaml': 'resources: [../config/default, absent.yaml]\n',
  };

  it('is left out, and named, if the change is elsewhere or another build shows it', async () => {
    const result = await gate(editing(files, ['config/manager/manager.yaml', ':v1', ':v2']));
    expect(result).toMatchObject(PASSES);
    expect(result.stderr).toMatch(/kustomize build examples.*\n.*helm template chart.*helm dependency build/);
  });

  it('ends the run if nothing else shows the change', async () => {
    expect((await gate(editing(files, ['chart/values.yaml', 'controller', 'main']))).code).toBe(2);
  });
});
