import type { Claim } from '../core/coverage.ts';
import type { Source, Span } from '../core/source.ts';
import type { Manifest, Passage } from '../core/workspace.ts';
import type { LimitExceeded } from './limits.ts';
import type { Lookalike } from './lookalikes.ts';
import type { DuplicateKey } from './yaml/parse.ts';

/** Why one document could not be read. */
export type ReadError =
  | { type: 'syntax'; at: Span; within: Span; reason: string; lookalike?: Lookalike['character'] }
  | { type: 'template'; at: Span; within: Span }
  | { type: 'limit'; at: Span; within: Span; exceeded: LimitExceeded };

/** What one input was read as. */
export interface Reading {
  source: Source;
  manifests: Manifest[];
  passages: Passage[];
  faults: ReadError[];
  /** Faults in text that may not be YAML at all. They stand only if no convention claims that text. */
  suspectedFaults: ReadError[];
  duplicates: DuplicateKey[];
  curlyQuoted: Span[];
  /** The old and new files that a diff in it shows whole. Each is read as an input is. */
  sides: Source[];
  /** The parts that no model gets to see. */
  claims: Claim[];
}

/** An old or live object that is the twin of nothing. */
export interface Unpaired {
  manifest: Manifest;
  /** The new manifest that is most like it. */
  nearest?: Manifest;
}

/** What the inventory found that concerns the inputs themselves. */
export interface Accounts {
  unpaired: Unpaired[];
  notCompared: { at: Span; code?: string; reason: string; remedy?: string }[];
  /** `isOption`: the user chose it, and it is not just what a pasted cluster runs. */
  unknownRelease?: { at: Span; description: string; isOption: boolean };
  /** What became of the old and live inputs. */
  claims: Claim[];
}

/** What the `input` rules judge, once the conventions have said what they understood. */
export interface InputAnalysis extends Accounts {
  faults: ReadError[];
  duplicates: DuplicateKey[];
  curlyQuoted: Span[];
}

/** What is known of the inputs that were asked for, once every claim is in. */
export interface LedgerAnalysis {
  /** Those with no content at all. */
  empty: Source[];
  /** Objects without a type, and the first part of each input of which nothing was understood. */
  unrecognised: Claim[];
  /** For each other input that has changed, or of which nothing was judged, the parts that no finding speaks of. */
  unjudged: Claim[][];
}
