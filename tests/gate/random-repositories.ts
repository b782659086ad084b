// Small repositories of each kind, with the ways to deploy each, and edits of one file.
import { CRD, deployment, deploymentSpec, IN_RELEASE, indented } from '../support/repositories.ts';

const WORDS = ['alpha', 'bravo', 'delta', 'kilo', 'lima', 'tango'];
const withLabels = (manifest, labels) => manifest.replace(/^metadata:\n/m, `$&  labels:\n${indented(labels, 4)}\n`);
const withReplicas = (manifest) => `${manifest}  replicas: 1\n`;
const labelsOf = (random) =>
  random.several(1, 2, (index) => `${['app', 'tier'][index]}: ${random.pick(WORDS)}`).join('\n');
const workload = (random, name) => withReplicas(withLabels(deployment(name, labelsOf(random)), 'team: storage'));
const TWO_VERSIONS =
  CRD + /^ {2}- name: v1\n[\s\S]*/m.exec(CRD)[0].replace('v1', 'v2').replace('storage: true', 'storage: false');

function plain(random) {
  const inRelease = (manifest) => manifest.replace(/^metadata:\n/m, `$&${IN_RELEASE}`);
  const workloads = random.several(1, 2, (index) => inRelease(workload(random, `widget-${index}`)));
  const files = { 'manifests/crd.yaml': inRelease(TWO_VERSIONS), 'manifests/workloads.yaml': workloads.join('---\n') };
  return { files, deployments: [{ files: Object.keys(files) }] };
}

function kustomized(random) {
  const [top, other, base] = random.pick([
    ['config/default', 'config/openshift', 'config/manager'],
    ['deploy/overlays/dev', 'deploy/overlays/prod', 'deploy/base'],
  ]);
  const toBase = base.startsWith('config') ? '../manager' : '../../base';
  const selecting = () =>
    random.chance(0.5)
      ? `commonLabels:\n  part: ${random.pick(WORDS)}\n`
      : `labels:\n- includeSelectors: true\n  pairs:\n    part: ${random.pick(WORDS)}\n`;
  const selectorPatch = (zone) =>
    ['selector/matchLabels', 'template/metadata/labels']
      .map((path) => `- op: add\n  path: /spec/${path}/zone\n  value: ${zone}\n`)
      .join('');
  const files = {
    [`${base}/kustomization.yaml`]: 'resources:\n- manager.yaml\n- crd.yaml\n',
    [`${base}/manager.yaml`]: workload(random, 'manager'),
    [`${base}/crd.yaml`]: TWO_VERSIONS,
    [`${top}/kustomization.yaml`]: `${random.chance(0.5) ? 'namePrefix: widget-\n' : ''}${selecting()}resources:\n- ${toBase}\npatches:\n- path: replicas.yaml\n`,
    [`${top}/replicas.yaml`]:
      'apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: manager\nspec:\n  replicas: 2\n',
    [`${other}/kustomization.yaml`]: `resources:\n- ${toBase}\n- ui.yaml\ncomponents:\n- ../part\npatches:\n- path: zone.yaml\n  target: {kind: Deployment, name: ui}\n`,
    [`${other}/ui.yaml`]: workload(random, 'ui'),
    [`${other}/zone.yaml`]: selectorPatch(random.pick(WORDS)),
    [`${other.replace(/\w+$/, 'part')}/kustomization.yaml`]: `apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n${selecting()}`,
  };
  const untouched = random.chance(0.5) ? { 'examples/kustomization.yaml': 'resources:\n- absent.yaml\n' } : {};
  return { files, untouched, deployments: [{ kustomize: top }, { kustomize: other }] };
}

function chart(random) {
  const included = (name, helper) =>
    deployment(name, 'LABELS').replace(
      /( +)LABELS/g,
      (_, margin) => `${margin}{{- include "${helper}" . | nindent ${margin.length} }}`,
    );
  const when = (condition, text) => `{{- if ${condition} }}\n${text}{{- end }}\n`;
  const define = (name, text) => `{{- define "${name}" -}}\n${text}\n{{- end }}\n`;
  const files = {
    'chart/Chart.yaml': 'apiVersion: v2\nname: widget\nversion: 1.0.0\n',
    'chart/values.yaml': `replicas: 1\npart: ${random.pick(WORDS)}\nwebhook:\n  enabled: false\n  tier: ${random.pick(WORDS)}\n`,
    'chart/values-prod.yaml': `replicas: 3\npart: ${random.pick(WORDS)}\n`,
    'chart/templates/_helpers.tpl':
      define('manager', `${labelsOf(random)}\npart: {{ .Values.part }}`) +
      define('webhook', `zone: ${random.pick(WORDS)}\ntier: {{ .Values.webhook.tier }}`),
    'chart/templates/manager.yaml': `${included('{{ .Release.Name }}', 'manager')}  replicas: {{ .Values.replicas }}\n`,
    'chart/templates/webhook.yaml': when('.Values.webhook.enabled', withReplicas(included('webhook', 'webhook'))),
    'chart/templates/console.yaml': when(
      '.Capabilities.APIVersions.Has "route.openshift.io/v1"',
      workload(random, 'console'),
    ),
    'chart/templates/crd.yaml': TWO_VERSIONS,
    'chart/charts/cache/Chart.yaml': 'apiVersion: v2\nname: cache\nversion: 1.0.0\n',
    'chart/charts/cache/templates/cache.yaml': workload(random, 'cache'),
  };
  const everything = ['--set=webhook.enabled=true', '--api-versions=route.openshift.io/v1'];
  return { files, deployments: [{ helm: everything }, { helm: ['--values=chart/values-prod.yaml'] }] };
}

/** The edit is to the bundle of a new version, which was added a commit earlier. */
function bundle(random) {
  const labels = labelsOf(random);
  const version = (number, replaces) => ({
    [`bundles/${number}/manifests/crd.yaml`]: TWO_VERSIONS,
    [`bundles/${number}/manifests/widget.clusterserviceversion.yaml`]: `apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: widget.v${number}
spec:
  version: ${number}
${replaces ? `  replaces: widget.v${replaces}\n` : ''}  installModes:
  - {type: AllNamespaces, supported: true}
  install:
    strategy: deployment
    spec:
      deployments:
      - name: widget-manager
        spec:
${indented(`${deploymentSpec(labels)}replicas: 1\n`, 10)}`,
  });
  const metadata =
    'annotations:\n  operators.operatorframework.io.bundle.package.v1: widget\n  operators.operatorframework.io.bundle.channels.v1: stable\n';
  const files = version('1.1.0', '1.0.0');
  const untouched = {
    ...version('1.0.0'),
    ...Object.fromEntries(
      ['1.0.0', '1.1.0'].map((number) => [`bundles/${number}/metadata/annotations.yaml`, metadata]),
    ),
  };
  return { files, untouched, deployments: [{ files: Object.keys(files) }] };
}

export const KINDS = { plain, kustomized, chart, bundle };

const LABEL = new RegExp(`^( *(?:app|tier|part|zone|team|value): )(?:${WORDS.join('|')}|storage)$`, 'gm');

/** Each is a pattern, what replaces a match, and whether every copy of the matched line is replaced. */
const EDITS = [
  [LABEL, '$1other', true],
  [LABEL, '$1other'],
  [new RegExp(`${LABEL.source}\n`, 'gm'), '', true],
  [/^( *team: )storage$/gm, '$13'],
  [/^( *)team: storage$/gm, '$&\n$1owner: platform'],
  [/^apiVersion: /gm, ' $&'],
  [/^kind: .*\n/gm, ''],
  [/^ {2}name: .*$/gm, '$&\n   stray: text'],
  [/^ {2}scope: Namespaced$/gm, '  scope: Cluster'],
  [/^( *)size:$/gm, '$1length:'],
  [/^( *)size:$/gm, '$1colour:\n$1  type: string\n$&'],
  [/^ {2}- name: v2\n[\s\S]*/gm, ''],
  [/^- \w+\.yaml$/gm, '$&x'],
  [/:v1$/gm, ':v2'],
  [/replicas: \d$/gm, 'replicas: 5'],
  [/^(?=apiVersion|resources|replicas|- op)/gm, '# A comment.\n'],
];

/** One file's new text. What it does to a cluster is not known here. */
export function randomEdit(random, files) {
  for (;;) {
    const [file, text] = random.pick(Object.entries(files));
    const [pattern, replacement, isRepeated] = random.pick(EDITS);
    const match = random.pick([...text.matchAll(pattern)]);
    if (!match) continue;
    const isChosen = (found, at) => at === match.index || (isRepeated && found.trim() === match[0].trim());
    const edited = text.replace(pattern, (found, ...rest) =>
      isChosen(found, rest.at(-2))
        ? replacement.replace(/\$([&1])/g, (_, group) => (group === '&' ? found : rest[0]))
        : found,
    );
    return { file, text: edited };
  }
}
