import type { Applier } from '../../core/types.ts';
import type { Basis } from '../verdict.ts';

const UNDER_ALL = [
  'Namespace',
  'ConfigMap',
  'Secret',
  'ServiceAccount',
  'Service',
  'Deployment.apps',
  'ClusterRole.rbac.authorization.k8s.io',
  'CustomResourceDefinition.apiextensions.k8s.io',
  'ServiceMonitor.monitoring.coreos.com',
];
const UNDER_KUBECTL = new Set([...UNDER_ALL, 'DaemonSet.apps', 'StatefulSet.apps', 'Job.batch', 'CronJob.batch']);

/** The kinds on which the real applier was run: in the recorded cases, or in the differential test. */
const RECORDED: Record<Applier, Set<string>> = {
  cvo: new Set([...UNDER_ALL, 'NetworkPolicy.networking.k8s.io']),
  'library-go': new Set([...UNDER_ALL, 'NetworkPolicy.networking.k8s.io', 'PrometheusRule.monitoring.coreos.com']),
  'client-side': UNDER_KUBECTL,
  'server-side': UNDER_KUBECTL,
};

export function basisOf(applier: Applier, kind: string): Basis {
  return RECORDED[applier].has(kind) ? 'recorded' : 'read';
}
