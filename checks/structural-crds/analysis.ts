import type { Problem } from '../core/convention.ts';
import type { Claim } from '../core/coverage.ts';
import type { Fix, ObjectRef } from '../core/types.ts';
import type { Manifest } from '../core/workspace.ts';
import type { ClaimedReleases } from '../platform/inventory/claimed-releases.ts';
import type { Release } from '../platform/releases/releases.ts';
import type { Target } from '../platform/releases/target.ts';
import type { GoTypes } from './go-types/analysis.ts';
import type { Resources } from './model/admission/analysis.ts';
import type { Cause } from './model/crd/cause.ts';
import type { JudgedCrd } from './model/judge.ts';
import type { NameConflict } from './model/names.ts';
import type { Releases } from './model/releases.ts';
import type { AsUpdate } from './model/update/judge-update.ts';
import type { InheritedPreserve } from './model/validation/inherited-preserve.ts';

/** What one CRD's text decides by itself, for one release and applier. */
export interface CreatedCrd extends JudgedCrd {
  /** It carries controller-gen's annotation. */
  generated: boolean;
  releases: Releases;
  /** The size of its annotations under client-side apply, if that may be used and is over the limit. */
  appliedBytes: number | undefined;
  /** It says v1, but has settings where v1beta1 had them. */
  isHalfConverted: boolean;
  /** Rewrites a v1beta1 manifest as v1. Empty where the text cannot be changed faithfully. */
  conversionFixes(): Fix[];
}

/** One CRD among the inputs, with what the other inputs add to it. */
export interface InputCrd extends CreatedCrd, AsUpdate {
  /** The release that the user chose. */
  target: Target | undefined;
  /** The releases that it is meant to work on, if its bundle or its repository says. */
  supported: Supported | undefined;
  inherited: InheritedPreserve | undefined;
  /** The cluster-version operator applies it, so it only ever meets its own release. */
  isInPayload: boolean;
  nameConflict: NameConflict | undefined;
  /** The causes that only a pasted message shows. */
  quoted: Cause[];
}

export interface Supported {
  /** `own-bundle` ships this very file. The others are what the rest of the repository claims. */
  by: 'own-bundle' | ClaimedReleases['by'];
  releases: Release[];
  /** Empty for a bundle that sets no limit. It admits every release, but its author may never have meant that. */
  fields: ClaimedReleases['fields'];
  /** The ClusterServiceVersions that have or need the `minKubeVersion`: a bundle's, and the base that it is made from. */
  csvs: Manifest[];
}

/** A CRD that the inputs hold more than once. */
export interface Copy {
  /** The same for copies with the same schemas. */
  group: string;
  /** The lowest is the copy that the author edits, and that the others are made from. */
  rank: number;
}

/** A cause, or a pasted message, on its way to a finding. */
export interface Fault {
  /** The folder name of the rule that reports it. */
  rule: string;
  /** Where the rule's usual advice does not fit. */
  remedy?: string | undefined;
  inGo?: string | undefined;
  fixes?: Fix[];
  /** Absent, as is `manifest`, for a pasted message that is about no CRD among the inputs. */
  cause?: Cause;
  /** Other causes that the same finding stands for. */
  alike?: Cause[];
  manifest?: Manifest;
  /** The CRD carries controller-gen's annotation, so an edit to its text will not last. */
  generated: boolean;
  /** The server cares whether the versions' schemas are equal, so no edit to one of them is safe. */
  fixesAreUnsafe?: boolean;
  /** A way out that leaves the CRD as it is. It is offered first. */
  otherWay?: { remedy: string; fixes: Fix[] };
  problem: Omit<Problem, 'remedy' | 'fixes'> & { identity?: string };
}

/** What pasted messages add. */
export interface Pasted {
  faults: Fault[];
  recognised: Claim[];
  /** The objects that a message refuses, and whether their text here has that fault. */
  refused: Map<Manifest, 'this text' | 'another text'>;
  /** The causes of other releases that a message quotes. */
  confirmed: Set<Cause>;
}

export interface Analysis {
  /** Only where the inputs have Go API types. */
  goTypes?: GoTypes;
  crds: InputCrd[];
  copies: ReadonlyMap<ObjectRef, Copy>;
  resources: Resources;
  pasted: Pasted;
  faults: ReadonlyMap<string, Fault[]>;
}
