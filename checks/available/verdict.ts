import type { VerdictBase } from '../core/types.ts';
import type { Status } from '../platform/cluster-operators/conditions.ts';
import type { Writer } from '../platform/cluster-operators/managers.ts';

export type { Status };
export type Tone = VerdictBase['tone'];

export interface Alert {
  name: 'ClusterOperatorDown' | 'ClusterOperatorDegraded' | 'ClusterNotUpgradeable';
  severity: 'critical' | 'warning' | 'info';
  /** How long the state must last before it fires. */
  afterMinutes: number;
}

/** `applying` is an install or an update: the input does not say which. */
export type Phase = 'installing' | 'updating' | 'applying' | 'refused' | 'settled' | 'unknown';
export type Pace = 'moving' | 'slow' | 'stuck';

/** A place to look. Its texts are prose, with code in backticks; `message` is the cluster's own text. */
export interface Lead {
  /** The ClusterOperator's, if it is about one. */
  name: string | null;
  title: string;
  message: string | null;
  advice: string | null;
  namespace: string | null;
  /** Where to file a bug, in the Jira project OCPBUGS. */
  component: string | null;
  commands: { purpose: string; command: string }[];
}

/** Where a cluster's install or update stands, from all the inputs that show it. Lists are cut at 50. */
export interface DiagnosisVerdict extends VerdictBase {
  type: 'diagnosis';
  phase: Phase;
  from: string | null;
  to: string | null;
  /** Null: cannot tell, or nothing is under way. */
  pace: Pace | null;
  /** Since it began. From objects it is the least that their timestamps allow. */
  minutes: number | null;
  /** The operators at which it stands, the likeliest cause first. Without an update, those that the
   * cluster fails on. Empty if there is none, or if the inputs cannot tell. */
  waitingFor: string[];
  lookFirst: Lead[];
  /** The operators that have only to wait for their turn, in the order of the update. */
  queued: string[];
  /** These three are lines of prose: who only waits for another, what would block later, and what is not known. */
  waiting: string[];
  later: string[];
  caveats: string[];
}

/** One consequence, in plain words. Code is in backticks. */
export interface Answer {
  topic: 'Install' | 'Starting an update' | 'Finishing an update' | 'Alerts';
  text: string;
  tone: Tone;
}

/**
 * What the operators shown mean for their cluster. The headline and evidence are those of the diagnosis.
 * Null is "cannot tell"; lists of names are cut at 50.
 */
export interface ClusterSummary {
  /** Inputs that show the same cluster have the same number, and the same summary. */
  index: number;
  headline: string;
  tone: Tone;
  evidence: string[];
  answers: Answer[];
  /** What the input cannot show, with the command that does. */
  caveats: string[];
  operators: number;
  healthy: number;
  installFinishes: boolean | null;
  /** A patch update can always start. */
  minorUpdateStarts: boolean | null;
  updateFinishes: boolean | null;
  /** Where an update is stuck, or where the next would stop. */
  stopsAt: string[];
  /** What an update under way is heading for. */
  targetVersion: string | null;
  alerts: (Alert & { operators: string[] })[];
}

/** What an operator reports. Each value is empty if it is blank or absent, and null if the input does not show it. */
export interface ReportedStatus {
  name: string;
  version: string | null;
  available: Status;
  progressing: Status;
  degraded: Status;
  upgradeable: Status;
  /** From the operator's own resource, or from the reason of a condition. Null if neither shows it. */
  managementState: string | null;
  /** It has yet to report the version that the cluster is heading for. */
  behind: boolean;
}

export interface OperatorVerdict extends VerdictBase, ReportedStatus {
  type: 'operator';
  /** Available is not True or Degraded is not False, and it is not known to be skipped. Null: cannot tell. */
  blocksUpdate: boolean | null;
  blocksMinorStart: boolean | null;
  alerts: Alert[];
  /** Null without `managedFields`. */
  writer: Writer | null;
  /** On the first verdict of each input. */
  cluster?: ClusterSummary;
}
