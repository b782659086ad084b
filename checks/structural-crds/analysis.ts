import type { Remark } from '../core/convention.ts';
import type { Edit } from '../core/types.ts';
import type { Manifest } from '../core/workspace.ts';
import type { Cause } from './cause.ts';
import type { Faults } from './cause-rule.ts';
import type { DroppedKey } from './decode/dropped-keys.ts';
import type { Definition } from './definition.ts';
import type { Publication } from './explain/publication.ts';
import type { WithResources } from './resource/analysis.ts';
import type { Schema } from './schema.ts';
import type { Creation } from './server/create.ts';
import type { InheritedPreserve } from './update/inherited-preserve.ts';

/** What judging a custom resource needs from its CRD. */
export interface ServedCrd {
  manifest: Manifest;
  /** The server takes the CRD. If not, its schemas may not be structural. */
  accepted: boolean;
  group: string;
  kind: string;
  namespaced: boolean;
  /** `spec.preserveUnknownFields` after defaulting: true turns pruning off. */
  preserveUnknownFields: boolean;
  versions: ServedVersion[];
}

export interface ServedVersion {
  name: string;
  served: boolean;
  /** Absent only in v1beta1. */
  schema: Schema | undefined;
  hasStatusSubresource: boolean;
  scale: { specReplicasPath: string; statusReplicasPath: string; labelSelectorPath: string } | undefined;
}

/** One CRD among the inputs, and what the server does with it. */
export interface JudgedCrd {
  manifest: Manifest;
  definition: Definition;
  /** It carries controller-gen's annotation. */
  generated: boolean;
  /** It lies beside the ClusterServiceVersion of a bundle. */
  inBundle: boolean;
  /** Why the server answers 400 or 404 before it validates anything. */
  undecodable: Cause[];
  droppedKeys: DroppedKey[];
  creation: Creation;
  accepted: boolean;
  /** Absent if refused. */
  publication: Publication | undefined;
  /** The size of its annotations under client-side apply, if that may be used and is over the limit. */
  appliedBytes: number | undefined;
  inherited: InheritedPreserve | undefined;
  /** The same value for CRDs with the same name and `spec`; absent for one that has no copy. */
  copyGroup: string | undefined;
  /** Rewrites a v1beta1 manifest as v1. Undefined where the text cannot be changed faithfully. */
  toV1(): Edit[] | undefined;
}

export interface Analysis extends Faults, WithResources {
  crds: JudgedCrd[];
  recognised: Remark[];
}
