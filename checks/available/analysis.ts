import type { Claim } from '../core/coverage.ts';
import type { Span } from '../core/source.ts';
import type { Manifest } from '../core/workspace.ts';
import type { Override } from '../platform/cluster-operators/cluster-version.ts';
import type { ShownStatus } from '../platform/cluster-operators/status.ts';
import type { Pace, Phase, ReportedStatus, Status } from './verdict.ts';

/**
 * Why the cluster-version operator does not wait for an operator, or may not. `unfamiliar`: no release that we know
 * has it. `left-behind`: an update has gone past it.
 */
export type Exemption = 'add-on' | 'overridden' | 'disabled' | 'unfamiliar' | 'left-behind';

/** All that decides what one ClusterOperator does to its cluster. */
export interface OperatorStatus extends ReportedStatus {
  /** An update has come to it, and waits there. */
  isAwaited: boolean;
  /** Whether an install or update waits for it. Null: cannot tell. */
  isGated: boolean | null;
  /** Set unless it is gated. */
  exemption?: Exemption | undefined;
}

/** An operator's `managementState`, and where the input shows it. */
export interface Management {
  state: string;
  at: Span;
  /** The kind of the operator's own resource. Undefined if the state comes from a condition's reason. */
  kind?: string;
  manifest?: Manifest;
}

/** A ClusterOperator as the inputs last show it. */
export interface Operator extends ShownStatus, OperatorStatus {
  management: Management | undefined;
  /** Known to honour Removed. */
  isRemovable: boolean;
  /** Prints its `managementState`; undefined if it is not known to have one. */
  stateCommand: string | undefined;
}

export type Complaint = 'not-available' | 'degraded' | 'not-upgradeable' | 'no-versions' | 'waiting';

/** What the cluster-version operator said about one operator. */
export interface Message {
  name: string;
  complaint: Complaint;
  at: Span;
  /** It says that the wait is longer than expected, and so names only the operators for which it is. */
  isOverdue: boolean;
}

/** An error of the cluster-version operator's that is not about an operator's conditions. */
export interface Failure {
  at: Span;
  /** `stored-invalid`: ClusterVersion itself no longer fits its CRD. */
  code: 'manifest' | 'workload' | 'stored-invalid' | 'other';
  message: string;
  /** The object that it could not apply, or that does not roll out. The kind is in lower case. */
  object?: { kind: string; namespace: string; name: string };
  /** The operator that the object belongs to. */
  operator?: string | undefined;
}

/** One reason why an update does not start. `operator-or-gate`: from 4.23 the cluster words those two alike. */
export interface Obstacle {
  code:
    | 'operator'
    | 'operator-or-gate'
    | 'admin-ack'
    | 'overrides'
    | 'updating'
    | 'deletions'
    | 'signature'
    | 'download'
    | 'wrong-image'
    | 'version-path'
    | 'not-offered'
    | 'etcd-backup'
    | 'other';
  /** The operator that reports `Upgradeable=False`, where that is known. */
  operator?: string | undefined;
}

/** A condition that keeps an update from starting, with each of its reasons. */
export interface Block extends Statement {
  obstacles: Obstacle[];
}

/** A version that `oc adm upgrade` offers, but does not recommend for this cluster. */
export interface KnownIssue extends Statement {
  version: string;
}

/** The words of one of ClusterVersion's conditions. */
export interface Statement {
  at: Span;
  /** The whole message in pasted text. It may go on past the words by which it was recognised. */
  within?: Span;
  reason: string;
  message: string;
}

/** What a piece of input says about the install or update as a whole. What it does not say is absent. */
export interface Progress {
  at: Span;
  phase?: Exclude<Phase, 'refused' | 'unknown'>;
  from?: string;
  to?: string;
  /** What an administrator asked for. */
  requested?: string;
  percent?: number;
  /** Since it began. */
  minutes?: number;
  /** An object does not say when it was read, only when the update began and when its conditions last changed. */
  times?: { began: string | undefined; changed: (string | undefined)[] };
  /** As the cluster or the installer reports it. */
  pace?: Pace;
  /** The stage at which the installer stopped waiting. */
  gaveUp?: 'bootstrap' | 'operators';
  /** `Failing=True`. */
  failing?: Statement;
  /** What follows "Unable to apply". Null where the same line reports no error. */
  error?: Statement | null;
  /** `ReleaseAccepted=False`. */
  refusal?: Statement;
  /** `Upgradeable=False`. */
  notUpgradeable?: Statement;
  /** `Progressing=True` towards the version that it already has, as after a change of overrides or capabilities. */
  isReapplying?: boolean;
  isMigrating?: boolean;
  /** Only the table of ClusterVersion is shown, in which a refused update leaves no trace. */
  hidesRefusal?: boolean;
  overrides?: Override[];
  disabledCapabilities?: string[];
  /** ClusterVersion, or must-gather, found nothing wrong with any operator. */
  isAllHealthy?: boolean;
}

/** A MachineConfigPool: a group of nodes that `machine-config` updates one by one. */
export interface Pool {
  at: Span;
  name: string;
  state: 'updated' | 'pending' | 'updating' | 'degraded' | 'paused';
  /** Such as "1 of 3". */
  updatedNodes: string | undefined;
  message: string;
}

/** What some inputs show of one cluster. Lists are in input order. */
export interface ClusterState {
  statuses: ShownStatus[];
  progress: Progress[];
  messages: Message[];
  failures: Failure[];
  knownIssues: KnownIssue[];
  pools: Pool[];
}

/** An operator that an install or update cannot get past as it is. */
export interface Hold {
  name: string;
  complaint: Exclude<Complaint, 'not-upgradeable'>;
  at: Span;
  /** Undefined if only a message names it. */
  operator: Operator | undefined;
  /** The cluster-version operator's message about it. */
  message: Message | undefined;
  /** Another of them, whose failure probably explains this one. */
  cause?: string | undefined;
}

export interface Diagnosis {
  phase: Phase;
  from: string | undefined;
  to: string | undefined;
  /** All the reports on the install or update, merged. */
  progress: Progress | undefined;
  pace: Pace | null;
  /** Since it began: from objects, the least that their timestamps allow. */
  minutes: number | undefined;
  /** The operators that the update waits for; without an update, those that the cluster is failing on. The likeliest cause comes first. */
  waitingFor: Hold[];
  /** Those that it may wait for, if the inputs do not show which operator it has come to. */
  suspects: Hold[];
  /** `machine-config`, if it had begun to restart nodes before the update went back to an earlier operator. */
  interrupted: Hold | undefined;
  /** In good order, and on the old version only because their turn has not come. */
  queued: string[];
  /** The operators that it would stop at next. */
  later: Hold[];
  failures: Failure[];
  /** The cluster's own error, if it reports one. */
  error: Statement | undefined;
  /** It says that there are several errors, and the inputs do not list them. */
  hasUnlistedErrors: boolean;
  /** Set if the update that was asked for does not start. */
  refusal: Block | undefined;
  /** `Upgradeable=False`, unless it says no more than that an update is under way or was refused. */
  minorBlock: Block | undefined;
  /** Up to 4.21 `spec.overrides` refuses a patch update too. Null: the release is not shown. */
  overridesRefusePatch: boolean | null;
}

export interface Cluster {
  /** The first thing that the inputs show of it. */
  at: Span;
  operators: Operator[];
  pools: Pool[];
  knownIssues: (KnownIssue & Block)[];
  diagnosis: Diagnosis;
  /** The text around the status speaks of Removed. */
  mentionsRemoved: boolean;
}

/** Go that gives Available a status when the operator is Removed. */
export interface GoReport {
  at: Span;
  /** Null if its value could not be followed. */
  status: Status;
  /** No branch for Removed sets a status, and that state may go on to this one, which is not True. */
  isFallThrough?: boolean;
}

export interface Analysis {
  clusters: Cluster[];
  operators: Operator[];
  /** Every ClusterOperator object that was read from a cluster. */
  liveObjects: Manifest[];
  /** ClusterOperators as a release ships them. */
  releaseManifests: { manifest: Manifest; version: string }[];
  /** Only those that no status or manifest among the inputs explains. */
  messages: Message[];
  /** Empty if anything else was there to check. */
  emptyTables: { at: Span; kind: 'cluster-version' | 'header-only' }[];
  goReports: GoReport[];
  claims: Claim[];
}
