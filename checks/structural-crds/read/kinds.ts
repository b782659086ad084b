// Cheap first looks, which decide whether the model is loaded.

import { listAt, valueAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import { isFromCluster } from '../../input/live.ts';
import { isKubernetesGroup } from '../../platform/releases/groups.ts';

/** A wrong group is let through, to be reported: no other kind has this name. */
export function isCrd({ ref }: Manifest): boolean {
  return ref.kind === 'CustomResourceDefinition';
}

/** Served by OpenShift's own API servers, or read by tools and never sent to one. */
const HAS_NO_CRD =
  /^(?:apps|authorization|build|image|oauth|project|route|template|user)\.openshift\.io$|(?:^|\.)(?:config|apiserver|metrics)\.k8s\.io$|^packages\.operators\.coreos\.com$|\.operatorframework\.io$/;
/** Other conventions judge these. */
const JUDGED_ELSEWHERE = /^(?:Cluster(?:Operator|Version|ServiceVersion)|InstallPlan|OperatorGroup|Subscription)$/;

export function mayHaveCrd(group: string): boolean {
  return group.includes('.') && !isKubernetesGroup(group) && !HAS_NO_CRD.test(group);
}

/** Given by name, and not yet accepted by a cluster: only its CRD can say whether it will be. */
export function needsCrd(manifest: Manifest): boolean {
  const { group, ref, source, value } = manifest;
  if (source.discovered || !mayHaveCrd(group)) return false;
  const isAccepted = isFromCluster(manifest) || listAt(value, 'status', 'conditions').length > 0;
  if (group === 'operator.openshift.io' && valueAt(value, 'spec', 'managementState')) return false;
  return !isAccepted && !isCrd(manifest) && !JUDGED_ELSEWHERE.test(ref.kind);
}
