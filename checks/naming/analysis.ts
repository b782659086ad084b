import type { Claim } from '../core/coverage.ts';
import type { Source, Span } from '../core/source.ts';
import type { Manifest } from '../core/workspace.ts';
import type { KnownOperator } from '../platform/cluster-operators/catalogue.ts';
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
  borrowed: Borrowed | undefined;
  folder: ReleaseFolder;
}

/** A built-in operator's name on the manifest of another component. */
export interface Borrowed {
  owner: KnownOperator;
  component: string;
  suggestion: string;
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

/** A place where Go names a ClusterOperator. */
export interface GoUse {
  at: Span;
  /** `builds` makes an object, to write it or to say which is meant. `reports` writes the status for certain. */
  access: 'reads' | 'builds' | 'reports';
  /** The strings that reach it. */
  names: { at: Span; word: string }[];
  /** Nothing else does. */
  isFollowed: boolean;
}

/** A string in Go that is not the name of the ClusterOperator that it is used for. */
export interface WrongName {
  at: Span;
  word: string;
  /** The ClusterOperator's. */
  name: string;
  /** It is the name of that operator's repository or Deployment. */
  isLongName: boolean;
  /** Where it arrives through a constant, a parameter or a field, which may have other uses. */
  usedAt: Span[];
}

export interface Analysis {
  manifests: OperatorManifest[];
  folders: ReleaseFolder[];
  mentions: Mention[];
  missing: Missing[];
  wrongNames: WrongName[];
  claims: Claim[];
}
