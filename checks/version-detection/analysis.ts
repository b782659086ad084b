// What the model finds, with the place of each part. Rules and verdicts both derive from it.

import type { Problem } from '../core/convention.ts';
import type { Claim } from '../core/coverage.ts';
import type { Span } from '../core/source.ts';
import type { Edit } from '../core/types.ts';
import type { Manifest } from '../core/workspace.ts';
import type { ClusterVersion as ClusterVersionStatus } from '../platform/cluster-operators/cluster-version.ts';
import type { Target } from '../platform/releases/target.ts';
import type { Bundle, Labels, MaxOpenShift, MinKube, Site } from './bundle.ts';
import type { JudgedCatalog, Loss, StepFailures } from './catalog.ts';

export type * from './bundle.ts';
export type * from './catalog.ts';

export interface Cluster {
  /** Set when it is known only from the `release` option. */
  chosen?: Target;
  gitVersion?: string;
  openshift?: string;
  /** From `api-versions`. */
  groupVersions?: { listed: Set<string>; isWhole: boolean };
  /** From `api-resources`: for each `<group> <kind>`, the version shown, which is empty for an old client. */
  resources?: { listed: Map<string, string>; isWhole: boolean };
  /** Groups whose discovery failed while the output was made. */
  failedGroups: Set<string>;
}

export interface ClusterVersion extends ClusterVersionStatus {
  manifest: Manifest;
}

export interface Grant {
  site: Site;
  /** How many more rules of the same operator grant it. */
  others: number;
}

/** A function's read of ClusterVersion's version, and the first place where that value is compared. */
export interface GoUse {
  read: Span;
  field: string;
  comparison?: Span;
  /** It is returned, stored or passed on, so code that is not among the inputs may compare it. */
  isHandedOn?: boolean;
}

export interface GroupCheck {
  at: Span;
  group: string;
}

/** `at` is the condition that gives up. */
export interface FatalDiscovery {
  at: Span;
  method: string;
}

export interface GoFindings {
  versionUses: GoUse[];
  groupChecks: GroupCheck[];
  fatalDiscovery: FatalDiscovery[];
}

export type DecodedRule =
  | 'min-kube-invalid'
  | 'min-kube-unreachable'
  | 'requirement-unmet'
  | 'removed-api'
  | 'max-openshift-invalid'
  | 'update-blocked'
  | 'olmv1-install-mode'
  | 'olmv1-webhook'
  | 'catalog-head'
  | 'catalog-stranded'
  | 'clusterversion-forbidden'
  | 'chart-kube-version';

/** What a pasted message means. */
export interface Meaning {
  rule: DecodedRule;
  message: string;
  remedy: string;
  /** It only announces the detailed messages, and says nothing once one of them is there. */
  isSummary?: boolean;
  /** The field of a bundle beside it that the message is about. `isReported`: a rule already finds that fault there. */
  locate?(bundle: Bundle): { site: Site; isReported: boolean } | undefined;
}

/** A Helm chart's `Chart.yaml`. */
export interface Chart {
  at: Span;
  /** Set if its `kubeVersion` refuses every version that has a vendor's suffix. */
  strict?: { site: Site; text: string; lenient: string; edits?: Edit[] };
}

export interface Analysis {
  bundles: Bundle[];
  catalogs: JudgedCatalog[];
  /** Only when no catalog is left. Otherwise they are among the losses of one. */
  deletedPackages: Loss[];
  /** Those of the bundles and of the catalogs, each once. */
  minKubes: (MinKube & { bundle?: Bundle })[];
  maxes: MaxOpenShift[];
  /** Those of the bundles, and those that came without a ClusterServiceVersion. */
  labels: Labels[];
  cluster?: Cluster;
  /** The OpenShift minor of that cluster. */
  release?: string;
  stepFailures: StepFailures;
  clusterVersions: ClusterVersion[];
  grants: Grant[];
  go: GoFindings;
  charts: Chart[];
  /** The pasted messages that belong to a rule, each already worded as its finding. */
  decoded(rule: DecodedRule): Problem[];
  claims: Claim[];
}
