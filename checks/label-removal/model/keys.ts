import { LAST_APPLIED } from '../../platform/annotations.ts';
import { isReleaseAnnotation } from '../../platform/appliers.ts';

// Keys that mean something to an applier or to the cluster.

export const RUN_LEVEL = 'openshift.io/run-level';
export const CREATE_ONLY = 'release.openshift.io/create-only';
export const SPEC_HASH = 'operator.openshift.io/spec-hash';
export const NAMESPACE_NAME = 'kubernetes.io/metadata.name';
/** Under library-go, an administrator's choice of default class outlives the manifest's. */
export const DEFAULT_CLASS = 'storageclass.kubernetes.io/is-default-class';

export const RUN_LEVEL_EFFECT =
  'switches off security context constraints, image policy and cluster resource quota in the namespace';

export function isActiveRunLevel(key: string, value: unknown): boolean {
  return key === RUN_LEVEL && (value === '0' || value === '1');
}

/** Release annotations are read from the manifest alone, and a run level acts only as `"0"` or `"1"` on a Namespace. */
export function hasEffectOnCluster(kind: string, key: string, value: unknown): boolean {
  return key === RUN_LEVEL ? kind === 'Namespace' && isActiveRunLevel(key, value) : !isReleaseAnnotation(key);
}

/** Written by an applier or the API server, whatever the manifest says. */
export function isBookkeeping(key: string): boolean {
  return key === LAST_APPLIED || key === SPEC_HASH || key === NAMESPACE_NAME;
}

/** Added by the cluster's own controllers to objects that they do not own. */
export function isSetByCluster(key: string): boolean {
  return /^(?:openshift\.io\/(?:sa\.scc\.|internal-registry-pull-secret-ref$|requester$)|olm\.operatorgroup\.uid\/|deployment\.kubernetes\.io\/|deprecated\.daemonset\.|service\.(?:alpha|beta)\.openshift\.io\/serving-cert-signed-by$|security\.openshift\.io\/MinimallySufficientPodSecurityStandard$|kubectl\.kubernetes\.io\/restartedAt$|(?:batch\.kubernetes\.io\/)?(?:controller-uid|job-name)$)/.test(
    key,
  );
}

/** False for keys whose value the cluster parses, so that `""` is refused or means something else again. */
export function mayBeEmptied(key: string): boolean {
  const isParsed =
    /^(?:pod-security\.kubernetes\.io\/|(?:target|resources)\.workload\.openshift\.io\/|(?:container\.)?seccomp\.security\.alpha\.kubernetes\.io\/|controller\.kubernetes\.io\/pod-deletion-cost$|api-approved\.kubernetes\.io$|openshift\.io\/node-selector$)/;
  return !isParsed.test(key) && !isReleaseAnnotation(key);
}

export function isDashed(key: string): boolean {
  return key.endsWith('-');
}

/** The key that a dashed key asks library-go to remove. */
export function undashed(key: string): string {
  return key.replace(/(?<!-)-+$/, '');
}
