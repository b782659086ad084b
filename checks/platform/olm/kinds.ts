import { stringAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';

export const CSV = 'ClusterServiceVersion';
export const CRD = 'CustomResourceDefinition';

/** OLM v0 looks these up under the `apiVersion` that the file gives. */
const APPLIED_AS_WRITTEN = new Set([
  CRD,
  'PodDisruptionBudget',
  'PriorityClass',
  'NetworkPolicy',
  'PrometheusRule',
  'ServiceMonitor',
  'VerticalPodAutoscaler',
  'ConsoleYAMLSample',
  'ConsoleQuickStart',
  'ConsoleCLIDownload',
  'ConsoleLink',
  'ConsolePlugin',
]);

/** It decodes these as v1, whatever they say. */
const APPLIED_AS_V1 = new Set([
  'ConfigMap',
  'Secret',
  'Service',
  'ServiceAccount',
  'Role',
  'RoleBinding',
  'ClusterRole',
  'ClusterRoleBinding',
]);

/** An entry of `status.requirementStatus`, pasted by itself, has a ClusterServiceVersion's kind too. */
export function isStatusEntry({ ref, value }: Manifest): boolean {
  return ref.kind === CSV && ref.apiVersion === '' && stringAt(value, 'message') !== undefined;
}

export function isCsv(manifest: Manifest): boolean {
  return manifest.ref.kind === CSV && !isStatusEntry(manifest);
}

export function isAppliedAsWritten(kind: string): boolean {
  return APPLIED_AS_WRITTEN.has(kind);
}

export interface OlmSupport {
  /** The oldest release whose OLM installs it from a bundle. */
  from: string;
  /** Before this release, only the patch releases that have the backport do. */
  everyPatchFrom?: string;
}

// From the release branches of openshift/operator-framework-olm, and upstream's before 4.8. The other kinds are
// in the OLM of 4.6, the first release whose catalogs are made of bundles.
const ADDED_LATER = new Map<string, OlmSupport>([
  ['ConsoleYAMLSample', { from: '4.7' }],
  ['ConsoleQuickStart', { from: '4.10' }],
  ['ConsoleCLIDownload', { from: '4.10' }],
  ['ConsoleLink', { from: '4.10' }],
  ['NetworkPolicy', { from: '4.12', everyPatchFrom: '4.20' }],
  ['ConsolePlugin', { from: '4.20' }],
]);

/** Undefined for what every OLM installs. Until 4.5, OLM decoded every CRD as v1beta1. */
export function olmSupportOf({ kind, version }: { kind: string; version: string }): OlmSupport | undefined {
  return kind === CRD && version === 'v1' ? { from: '4.5' } : ADDED_LATER.get(kind);
}

/** Any other kind beside a ClusterServiceVersion fails the InstallPlan. */
export function mayShipInBundle({ ref }: Manifest): boolean {
  return isAppliedAsWritten(ref.kind) || APPLIED_AS_V1.has(ref.kind);
}
