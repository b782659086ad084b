// Three small repositories of the kinds that operators live in. Each has one older finding: a repeated key.
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const TOOLS = process.env.KUBE_TOOLS ?? join(homedir(), '.cache/operator-conventions');

export const toolPath = (...folders) => folders.map((folder) => join(TOOLS, folder, 'bin')).join(delimiter);

export const indented = (text, by) => text.replace(/^(?=.)/gm, ' '.repeat(by));

const OLDER_FINDING =
  'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\ndata:\n  size: small\n  size: large\n';

export const deploymentSpec = (labels) => `selector:
  matchLabels:
${indented(labels, 4)}
template:
  metadata:
    labels:
${indented(labels, 6)}
  spec:
    containers:
    - name: manager
      image: example.com/widget:v1
`;

export const deployment = (name, labels) =>
  `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: ${name}\nspec:\n${indented(deploymentSpec(labels), 2)}`;

export const CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              size:
                type: integer
`;

export const CSV_FILE = 'bundle/manifests/widget.clusterserviceversion.yaml';

export const KUBEBUILDER = {
  Makefile: 'deploy:\n\t$(KUSTOMIZE) build config/default | $(KUBECTL) apply -f -\n',
  'config/default/kustomization.yaml':
    'namespace: widgets\nnamePrefix: widget-\nlabels:\n- includeSelectors: true\n  pairs:\n    part-of: shop\nresources:\n- ../crd\n- ../manager\npatches:\n- path: replicas.yaml\n',
  'config/default/replicas.yaml':
    'apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: manager\nspec:\n  replicas: 2\n',
  'config/crd/kustomization.yaml': 'resources:\n- bases/widgets.yaml\n',
  'config/crd/bases/widgets.yaml': CRD,
  'config/manager/kustomization.yaml': 'resources:\n- manager.yaml\n',
  'config/manager/manager.yaml': deployment('manager', 'control-plane: controller'),
  'config/samples/settings.yaml': OLDER_FINDING,
  'bundle/metadata/annotations.yaml':
    'annotations:\n  operators.operatorframework.io.bundle.package.v1: widget\n  operators.operatorframework.io.bundle.channels.v1: stable\n',
  'bundle/manifests/widgets.yaml': CRD,
  [CSV_FILE]: `apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: widget.v1.0.0
spec:
  version: 1.0.0
  installModes:
  - {type: AllNamespaces, supported: true}
  install:
    strategy: deployment
    spec:
      deployments:
      - name: widget-manager
        spec:
${indented(deploymentSpec('control-plane: controller'), 10)}`,
};

export const CHART = {
  'chart/Chart.yaml': 'apiVersion: v2\nname: widget\nversion: 1.0.0\n',
  'chart/values.yaml': 'replicas: 1\ncomponent: controller\n',
  'chart/templates/_helpers.tpl':
    '{{- define "selector" -}}\napp: {{ .Chart.Name }}\ncomponent: {{ .Values.component }}\n{{- end }}\n',
  'chart/templates/deployment.yaml': `${deployment('{{ .Release.Name }}', 'LABELS').replace(
    /( +)LABELS/g,
    (_, margin) => `${margin}{{- include "selector" . | nindent ${margin.length} }}`,
  )}  replicas: {{ .Values.replicas }}\n`,
  'chart/templates/settings.yaml': OLDER_FINDING,
};

export const IN_RELEASE = '  annotations:\n    include.release.openshift.io/self-managed-high-availability: "true"\n';

export const PAYLOAD = {
  '.ci-operator.yaml': 'build_root_image: {}\n',
  'manifests/00_namespace.yaml': `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: openshift-widget\n${IN_RELEASE}  labels:\n    openshift.io/cluster-monitoring: "true"\n    team: storage\n`,
  'manifests/01_settings.yaml': OLDER_FINDING.replace('data:\n  size', `${IN_RELEASE}data:\n  size`),
  'manifests/02_deployment.yaml': deployment('widget-operator', 'app: widget').replace('spec:', `${IN_RELEASE}spec:`),
};

/** The files that differ once each `[file, old, new]` is replaced throughout. */
export function edited(files, ...edits) {
  const changed = {};
  for (const [file, from, to] of edits) {
    const text = changed[file] ?? files[file];
    if (!text.includes(from)) throw new Error(`${file} lacks ${from}`);
    changed[file] = text.replaceAll(from, to);
  }
  return changed;
}
