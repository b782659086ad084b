import type { Claim } from '../core/coverage.ts';
import type { Source, Span } from '../core/source.ts';
import type { Manifest } from '../core/workspace.ts';
import type { OperatorMatch } from './model/finder.ts';

/** A ClusterOperator as a release ships it. */
export interface OperatorManifest {
  manifest: Manifest;
  name: string;
  /** The name without `cluster-` and `-operator`. */
  short: string;
  /** Why the API server refuses the name. */
  nameFaults: string[];
  /** The name is a placeholder, or one that real clusters have: no advice applies. */
  isSettled: boolean;
  /** The Deployments beside it that are its own by name, one for each profile. */
  ownDeployments: Manifest[];
  folder: ReleaseFolder;
}

/** A folder that holds a ClusterOperator manifest. */
export interface ReleaseFolder {
  /** The first manifest of each file. */
  files: Map<Source, Manifest>;
  /** By short name. Deletion markers are left out. */
  deployments: Map<string, Manifest[]>;
}

/** A name that stands alone in pasted text. */
export interface Mention {
  at: Span;
  /** With the words around it that were read too. */
  within?: Span;
  word: string;
  /** The input presents it as a ClusterOperator's name, not a repository's or a Deployment's. */
  isOperatorName: boolean;
  /** The field managers that the input lists for it. */
  managers: string[];
}

/** A ClusterOperator that someone asked for and that does not exist. */
export interface Missing {
  at: Span;
  word: string;
  short: string;
  /** The operators that they may have meant. */
  matches: OperatorMatch[];
  /** What else is known of the word, as a sentence. */
  remark: string | null;
  /** It has an affix that the real name lacks, or would lack by custom. */
  blamesAffix: boolean;
}

/** Go that asks for a ClusterOperator by another of the operator's names. */
export interface LongName {
  at: Span;
  word: string;
  /** The ClusterOperator's. */
  name: string;
  /** `at` is the string itself, and not a constant that may have other uses. */
  isLiteral: boolean;
}

export interface Analysis {
  manifests: OperatorManifest[];
  folders: ReleaseFolder[];
  mentions: Mention[];
  missing: Missing[];
  longNames: LongName[];
  claims: Claim[];
}
