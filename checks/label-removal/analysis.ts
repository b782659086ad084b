import type { Claim } from '../core/coverage.ts';
import type { Span } from '../core/source.ts';
import type { Applier } from '../platform/appliers.ts';
import type { Cause, Simulation } from './model/types.ts';
import type { PartialFile } from './read/diff/read.ts';
import type { AppliedObject } from './read/objects.ts';

/** One object, and what the appliers do with it. */
export interface Upgrade extends AppliedObject {
  /** Under the applier in use, or under each if that is not known. */
  possible: Simulation[];
  /** Under any other, it is simulated when asked for, and not kept. */
  under(applier: Applier): Simulation;
}

/** A pasted error message. */
export interface Refusal {
  at: Span;
  /** The whole of its line, however that was wrapped. */
  line: Span;
  type: Cause['type'];
  /** The key, value or field that it names. */
  subject: string;
  /** A conflict's manager, or the selector as the server prints it. */
  detail: string;
  /** OLM quoted it, in the status of a ClusterServiceVersion or an InstallPlan. */
  isFromOlm: boolean;
}

export interface Analysis {
  upgrades: Upgrade[];
  /** Only those that no manifest beside them explains. */
  refusals: Refusal[];
  partialFiles: PartialFile[];
  claims: Claim[];
}
