import type { VerdictBase } from '../core/types.ts';

/** One OpenShift release, and the three separate answers for it. */
export interface ReleaseAnswer {
  release: string;
  /** The release that is the same code under another number, as 4.23 and 5.0 are. */
  twin?: string;
  /** Under OLM v0, going by `minKubeVersion`, the known `nativeAPIs`, the install modes and the shipped manifests. */
  installs: boolean;
  /** Set where it does not install. `limits` are its Kubernetes version and the APIs that it needs. */
  stoppedBy?: 'limits' | 'kind' | 'install-mode' | 'crd';
  /** Set where a CRD that the API server refuses is all that stops it. */
  refusesCrd?: true;
  /** It installs only on newer patch releases: for their Kubernetes patch, or for a kind that their OLM accepts. */
  dependsOnPatch: boolean;
  /** Null when there is no label. */
  labelAdmits: boolean | null;
  /** While it is installed, a cluster on this release cannot start its next minor update. */
  blocksUpgrade: boolean;
  /** Null: cannot tell. */
  blocksUpgradeOlmV1: boolean | null;
  /** Neighbouring releases that have the same reason have the same words. */
  why: { installs: string; label: string; update: string };
}

export type Answer = 'yes' | 'no' | 'unknown';

/** "Will it install on my cluster?", from pasted command output. */
export interface ClusterAnswer {
  answer: Answer;
  /** Such as "OpenShift 4.14.3, Kubernetes v1.27.6". */
  described: string;
  /** The cluster's OpenShift minor, when the output shows it. */
  release: string | null;
  checks: { requirement: string; answer: Answer; reason: string }[];
}

export interface BundleVerdict extends VerdictBase {
  type: 'bundle';
  /** The oldest and newest known release that it installs on; null if there is none. */
  lowest: string | null;
  highest: string | null;
  lowestDependsOnPatch: boolean;
  minKubeVersion: string | null;
  /** The `com.redhat.openshift.versions` label, as written. */
  label: string | null;
  /** As OLM v0 reads it; null if absent or invalid. */
  maxOpenShiftVersion: string | null;
  releases: ReleaseAnswer[];
  /** CRDs that another operator must provide. They do not limit the releases. */
  requiredCRDs: string[];
  /** The supported ones of `spec.installModes`; null if it lists none. */
  installModes: string[] | null;
  /** What the releases do not account for. */
  caveats: string[];
  /** How OLM v1 treats it differently. */
  olmV1: string[];
  /** With pasted version output. `met` is `minKubeVersion` alone. */
  cluster?: { gitVersion: string; met: boolean };
  /** With any pasted output about a cluster: every requirement. */
  onCluster?: ClusterAnswer;
}

/** One of the values that people call "the cluster's version". */
export interface VersionReading {
  field: string;
  meaning: string;
  /** Null when the field is absent. */
  value: string | null;
}

export interface ClusterVersionVerdict extends VerdictBase {
  type: 'cluster-version';
  desired: string | null;
  /** The newest `Completed` entry of the history, which `oc version` prints. */
  completed: string | null;
  requested: string | null;
  readings: VersionReading[];
}

/** What a cluster on `from` is offered next. Both are names of ClusterServiceVersions. */
export interface CatalogStep {
  from: string;
  to: string;
  via: 'replaces' | 'skips' | 'skipRange';
  /** Why that upgrade fails. */
  failure?: string;
}

export interface CatalogVersion {
  name: string;
  /** Null if neither an `olm.bundle` nor the name gives it. */
  version: string | null;
  /** False for a version that the channel does not list, and that a cluster may still run. */
  listed: boolean;
  deprecated?: true;
  /** Why it does not install on this release. */
  uninstallable?: string;
  /** What OLM v1 offers next, where that is not what OLM v0 does. */
  nextOlmV1?: string;
}

export interface CatalogChannel {
  name: string;
  /** Null unless there is exactly one. */
  head: string | null;
  /** Under OLM v0: at most one for each version. */
  steps: CatalogStep[];
  /** The versions from which no steps lead to the head. */
  stranded: string[];
  /** Oldest first. */
  versions: CatalogVersion[];
  deprecated?: true;
}

export interface CatalogVerdict extends VerdictBase {
  type: 'catalog';
  package: string;
  /** Null if nothing says. */
  release: string | null;
  form: 'catalog' | 'basic-template' | 'semver-template';
  /** Whether opm accepts it. Null for an excerpt in which nothing is wrong. */
  accepted: boolean | null;
  defaultChannel: string | null;
  channels: CatalogChannel[];
}

export type VersionVerdict = BundleVerdict | CatalogVerdict | ClusterVersionVerdict;
