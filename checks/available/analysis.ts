import type { Claim } from '../core/coverage.ts';
import type { Span } from '../core/source.ts';
import type { Manifest } from '../core/workspace.ts';
import type { ShownStatus } from '../platform/cluster-operators/status.ts';
import type { Pace, Phase, Status } from './verdict.ts';

/** All that decides what one ClusterOperator does to its cluster. */
export interface OperatorStatus {
  name: string;
  /** Empty if it reports none, null if the input does not show it. */
  version: string | null;
  available: Status;
  progressing: Status;
  degraded: Status;
  upgradeable: Status;
  managementState: string | null;
  /** It does not report the version that the cluster is heading for. */
  behind: boolean;
  /** An update has come to it, and waits there. */
  isAwaited: boolean;
  /** Only an operator of the release can stop an install or update. Null: cannot tell. */
  inPayload: boolean | null;
}

/** An operator's `managementState`, and where the input shows it. */
export interface Management {
  state: string;
  at: Span;
  /** The kind of the operator's own resource. Undefined when a condition's reason gave the state away. */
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
  /** It says that the wait is longer than expected. */
  isOverdue: boolean;
}

/** The words of one of ClusterVersion's conditions. */
export interface Statement {
  at: Span;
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
  /** An object holds no clock: only when the update began, and when its conditions last changed. */
  times?: { began: string | undefined; changed: (string | undefined)[] };
  /** The cluster's own opinion, or the installer's. */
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
  overrides?: string[];
  /** must-gather found no operator worth a remark. */
  isAllHealthy?: boolean;
}

/** A MachineConfigPool: a group of nodes that `machine-config` updates one by one. */
export interface Pool {
  at: Span;
  name: string;
  state: 'updated' | 'updating' | 'degraded' | 'paused';
  /** Such as "1 of 3". */
  updatedNodes: string | undefined;
  message: string;
}

/** What some inputs show of one cluster. Lists are in input order. */
export interface ClusterState {
  statuses: ShownStatus[];
  progress: Progress[];
  messages: Message[];
  pools: Pool[];
}

/** An operator that an install or update cannot get past as it is. */
export interface Hold {
  name: string;
  complaint: Exclude<Complaint, 'not-upgradeable'>;
  at: Span;
  /** Undefined if only a message names it. */
  operator: Operator | undefined;
  /** The cluster-version operator's own word on it. */
  message: Message | undefined;
  /** Another of them, whose failure probably explains this one. */
  cause?: string | undefined;
}

export interface Diagnosis {
  phase: Phase;
  from: string | undefined;
  to: string | undefined;
  /** Everything said about the whole, merged. */
  progress: Progress | undefined;
  pace: Pace | null;
  /** Since it began: from objects, the least that their timestamps allow. */
  minutes: number | undefined;
  /** Where it stands; without an update, where the next one would stop. The likeliest cause comes first. */
  waitingFor: Hold[];
  /** An error of ClusterVersion's that is about no operator. */
  failure: Statement | undefined;
  /** Set if the update that was asked for does not start. */
  refusal: Statement | undefined;
  /** In good order, and on the old version only because their turn has not come. */
  queued: string[];
  /** What it would stop at next. */
  later: Hold[];
}

export interface Cluster {
  /** The first thing that the inputs show of it. */
  at: Span;
  operators: Operator[];
  pools: Pool[];
  diagnosis: Diagnosis;
  /** The text around the status speaks of Removed. */
  mentionsRemoved: boolean;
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
  claims: Claim[];
}
