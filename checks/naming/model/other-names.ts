// What people call an operator, besides the names that its manifests give it.

const listed = (lists: Record<string, string>): ReadonlyMap<string, string[]> =>
  new Map(Object.entries(lists).map(([operator, names]) => [operator, names.split(/\s+/)]));

const OLM_V0 = 'olm olmv0 olm-v0 olm-classic';

export const ABBREVIATIONS = listed({
  authentication: 'auth cao',
  baremetal: 'cbo',
  'cloud-controller-manager': 'ccm ccmo cccmo',
  'cloud-credential': 'cco',
  'cluster-api': 'capi capio',
  'cluster-autoscaler': 'cao cas',
  'control-plane-machine-set': 'cpms cpmso',
  dns: 'cdo',
  etcd: 'ceo',
  'image-registry': 'ciro',
  ingress: 'cio',
  'kube-apiserver': 'kas kaso kas-o ckao',
  'kube-controller-manager': 'kcm kcmo kcm-o ckcmo',
  'kube-scheduler': 'kso ckso',
  'kube-storage-version-migrator': 'ksvm',
  'machine-api': 'mao mapi',
  'machine-approver': 'cma',
  'machine-config': 'mco mcd mcc mcs',
  monitoring: 'cmo',
  network: 'cno ovn ovnk',
  'node-tuning': 'nto cnto',
  olm: 'olmv1 olm-v1',
  'openshift-apiserver': 'oas oaso',
  'openshift-controller-manager': 'ocm ocmo',
  'operator-lifecycle-manager': OLM_V0,
  'operator-lifecycle-manager-catalog': OLM_V0,
  'operator-lifecycle-manager-packageserver': OLM_V0,
  storage: 'cso',
});

/** Each completes "`NAME` is …". */
export const OLM_PARTS: ReadonlyMap<string, string> = new Map([
  ['olm', 'the ClusterOperator of OLM v1, which installs ClusterExtensions'],
  ['operator-lifecycle-manager', 'the part of the original OLM (v0) that runs ClusterServiceVersions'],
  ['operator-lifecycle-manager-catalog', 'the part of the original OLM (v0) that resolves Subscriptions'],
  ['operator-lifecycle-manager-packageserver', 'the part of the original OLM (v0) that lists the packages of catalogs'],
]);

export const OLM_VERSIONS =
  'OLM has four ClusterOperators. `olm` is OLM v1. The three that begin with `operator-lifecycle-manager` are the original OLM (v0), which Subscriptions use.';

const withOperators = (drivers: string): string => drivers.replace(/\S+/g, '$&-csi-driver $&-csi-driver-operator');

/** What an operator runs, as Deployments and as images. Their health is reported under the operator's ClusterOperator. */
export const COMPONENTS = listed({
  authentication: 'oauth-apiserver oauth-openshift oauth-server',
  baremetal: 'metal3 ironic baremetal-operator metal3-baremetal-operator',
  'cloud-credential': 'pod-identity-webhook aws-pod-identity-webhook',
  console: 'downloads',
  dns: 'coredns dns-default node-resolver',
  'image-registry': 'docker-registry node-ca image-pruner',
  ingress: 'router router-default haproxy haproxy-router ingress-canary',
  'kube-controller-manager': 'cluster-policy-controller',
  'machine-api': 'machine-api-controllers',
  'machine-config': 'machine-config-daemon machine-config-controller machine-config-server',
  monitoring: `prometheus prometheus-k8s prometheus-operator prometheus-operator-admission-webhook alertmanager
    alertmanager-main thanos-querier thanos-ruler node-exporter kube-state-metrics openshift-state-metrics
    metrics-server telemeter-client monitoring-plugin`,
  network:
    'ovn-kubernetes sdn multus ovnkube-node ovnkube-master ovnkube-control-plane cloud-network-config-controller',
  'node-tuning': 'tuned',
  olm: 'catalogd operator-controller',
  'openshift-controller-manager': 'route-controller-manager',
  'operator-lifecycle-manager-packageserver': 'packageserver',
  storage: `vsphere-problem-detector vsphere-problem-detector-operator csi-driver-manila csi-driver-manila-operator
    ${withOperators('aws-ebs azure-disk azure-file gcp-pd ibm-vpc-block manila openstack-cinder powervs-block vsphere vmware-vsphere')}`,
});

const THROUGH_OLM = 'is installed from a catalog, and has no ClusterOperator. `oc get csv -A` shows its state.';

/** What people look for among the ClusterOperators in vain. Each ending completes "`NAME` …". */
export const WITHOUT_CLUSTER_OPERATOR: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'cluster-version-operator clusterversion-operator cluster-version clusterversion openshift-cluster-version version cvo':
      'has no ClusterOperator. The cluster-version operator watches the others, and reports through `oc get clusterversion`. It is built from `openshift/cluster-version-operator`, and runs as the Deployment `cluster-version-operator` in `openshift-cluster-version`.',
    'kubelet cri-o crio rhcos':
      'is part of each node, and has no ClusterOperator. `oc get nodes` shows how the nodes are doing.',
    'installer openshift-install': 'runs outside the cluster, and has no ClusterOperator.',
    'cluster-logging-operator cluster-logging openshift-logging openshift-gitops openshift-cnv cnv odf acm':
      THROUGH_OLM,
    [withOperators('aws-efs gcp-filestore secrets-store smb')]: THROUGH_OLM,
  }).flatMap(([names, ending]) => names.split(' ').map((name) => [name, ending] as const)),
);
