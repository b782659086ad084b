// What is known about one bundle, with the place of each part.

import type { ReleaseLimit } from '../core/convention.ts';
import type { Path } from '../core/json.ts';
import type { Span } from '../core/source.ts';
import type { Edit, ObjectRef } from '../core/types.ts';
import type { Document, Manifest } from '../core/workspace.ts';
import type { OlmSupport } from '../platform/olm/kinds.ts';
import type { KubeVersion } from '../platform/olm/min-kube.ts';
import type { LabelRange } from '../platform/olm/versions-label.ts';
import type { Api } from '../platform/releases/apis.ts';
import type { Release } from '../platform/releases/releases.ts';
import type { PropertyValue, UpdateLimit } from './model/max-openshift.ts';
import type { ApiAvailability } from './model/native-apis.ts';
import type { Answer, ReleaseAnswer } from './verdict.ts';

/** The part of a problem that says where it is. */
export interface Site {
  at: Span;
  /** Generated or repeated copies of the same field. */
  alsoAt?: Span[];
  object?: ObjectRef;
  path?: string;
}

export type MinKube = {
  site: Site;
  /** As written, without quotes: the YAML number 1.20 is `1.20`. */
  text: string;
  /** Writes another value in its place. */
  rewrite(value: string): Edit[] | undefined;
} & (
  | { state: 'missing'; suggested?: { value: string; release: string } }
  | { state: 'placeholder' }
  | { state: 'invalid'; isString: boolean; meant?: IntendedMinKube }
  | { state: 'unreachable'; meant?: IntendedMinKube }
  /** `first` is the oldest release with that Kubernetes minor or a later one; absent if newer than the data. */
  | { state: 'valid'; version: KubeVersion; first?: Release; isSemver: boolean }
);

/** The value that a wrong `minKubeVersion` stands for. `release` is set if it was an OpenShift version. */
export interface IntendedMinKube {
  value: string;
  isCertain: boolean;
  release?: string;
}

/** An API that a cluster must serve before OLM v0 installs the bundle. */
export interface NeededApi {
  via: 'nativeAPIs' | 'manifest';
  site: Site;
  api: Api;
  /** Such as `policy/v1 PodDisruptionBudget`. */
  name: string;
  availability: ApiAvailability;
  /** The releases that serve it; absent if the data cannot tell. */
  releases?: Release[];
  /** Set for a shipped kind that older OLMs do not install. */
  olm?: OlmSupport;
  /** The first known release that has dropped it. */
  goneFrom?: Release;
  /** The API that replaces or corrects it. `edits` is absent where that takes more than a new name. */
  instead?: { name: string; from?: Release; edits?: Edit[] };
}

export interface Label {
  site: Site;
  text: string;
  /** Absent if the label is invalid. */
  range?: LabelRange;
  /** For an invalid label: the likely meaning, and whether some tooling lets it through. */
  intended?: string;
  isTolerated: boolean;
  /** Its usual spelling, which is the same for labels that mean the same. */
  canonical?: string;
  isReversed: boolean;
  rewrite(value: string): Edit[] | undefined;
}

/** The copies of the versions label that belong to one bundle, which need not be among the inputs. */
export interface Labels {
  annotationsFile?: Document;
  inAnnotations?: Label;
  inDockerfiles: Label[];
  unlabelledDockerfiles: { at: Span; addLabel(value: string): Edit[] }[];
  /** Sets the label in `annotations.yaml`. */
  annotate(value: string): Edit[] | undefined;
  /** A placeholder or a file that does not parse hides what the label is. */
  isHidden: boolean;
}

/** Where the label and the other limits disagree, among the known releases. */
export interface LabelFit {
  /** Admitted releases that cannot install the bundle, in unbroken runs. */
  uninstallable: { releases: string[]; reason: string }[];
  /** Admitted releases above `olm.maxOpenShiftVersion`. */
  beyondMax: string[];
  /** The label without both; absent if that leaves nothing. */
  narrowed?: string;
}

/** Limits that together leave no release. */
export interface DeadEnd {
  site: Site;
  reasons: string[];
  remedy?: string;
  /** False if a newer release or a cluster's settings may let it install. */
  isCertain: boolean;
}

export interface MaxEntry {
  site: Site;
  type: string;
  value: PropertyValue;
  /** The minor that OLM v0 reads; absent if it refuses the value. */
  v0?: string;
  /** The minor that an unreadable value begins with. */
  meant?: string;
  /** An unquoted YAML number, as written, that lost its last zero on the way to JSON. */
  shortenedFrom?: string;
  rewrite(value: string): Edit[] | undefined;
}

/** A limit that was written where or how OLM does not look for it. */
export interface LostLimit {
  site: Site;
  why: 'broken-json' | 'not-a-string' | 'misspelt-type' | 'own-annotation';
  /** The key or type at fault. */
  name: string;
  namesLimit: boolean;
  edits?: Edit[];
}

export interface MaxOpenShift {
  entries: MaxEntry[];
  lost: LostLimit[];
  v0: UpdateLimit;
  v1: UpdateLimit;
  hasPlaceholder: boolean;
}

export interface ClusterCheck {
  site: Site;
  requirement: string;
  answer: Answer;
  reason: string;
  /** The fault is in the bundle or the paste, and not in the cluster. */
  blame?: 'bundle' | 'paste';
}

export interface InstallModes {
  site: Site;
  /** Undefined for an excerpt of a ClusterServiceVersion. */
  supported?: string[];
  isAbsent: boolean;
  /** The given OperatorGroup asks for one of these, and none is supported. */
  refused?: string[];
  /** The inputs are about an install, and do not show whether its OperatorGroup asks for a supported mode. */
  isGroupUnknown?: boolean;
  /** The modes that a version which upgrades to this one supports, and this one does not. */
  dropped: {
    modes: string[];
    from: string;
    /** False if only the order of versions suggests that upgrade. */
    isCertain: boolean;
  }[];
}

/** An object of a kind that OLM does not install. */
export interface ForeignObject {
  manifest: Manifest;
  /** It lies in a `manifests/` folder, and was not just pasted beside the ClusterServiceVersion. */
  isShipped: boolean;
}

export interface Bundle {
  csv: Manifest;
  /** The other objects that ship with it. */
  manifests: Manifest[];
  /** A ClusterServiceVersion with nothing around it. */
  isAlone: boolean;
  packageName?: string;
  hasDependenciesFile: boolean;
  /** A catalog of its package is among the inputs. */
  usesFileBasedCatalog: boolean;
  minKube: MinKube;
  neededApis: NeededApi[];
  /** Its CRDs that some releases refuse. */
  crdLimits: ReleaseLimit[];
  installModes: InstallModes;
  foreignObjects: ForeignObject[];
  max: MaxOpenShift;
  labels: Labels;
  /** The copy of the label that catalog tooling goes by. */
  label?: Label;
  labelOnCsv?: { site: Site; text: string; path: Path };
  releases: ReleaseAnswer[];
  labelFit: LabelFit;
  deadEnd?: DeadEnd;
  /** Shipped kinds that OLM refuses on releases which `minKubeVersion` admits. With a label, `labelFit` has them. */
  kindsTooNew: { need: NeededApi; releases: string[] }[];
  /** The release of the chosen or pasted cluster, if the label keeps the operator out of its catalog. */
  excludedRelease?: string;
  /** Absent unless output about a cluster was pasted. */
  clusterChecks?: ClusterCheck[];
}
