import type { JsonObject } from '../core/json.ts';
import type { ObjectRef, Role, VerdictBase } from '../core/types.ts';
import type { Preview } from './model/explain/preview.ts';
import type { Effect as UpdateEffect } from './model/update/changes/change.ts';
import type { LongInteger } from './model/values/long-integers.ts';

export type { ExplainField, Explanation, Preview } from './model/explain/preview.ts';
export type { UpdateEffect };

interface VerdictOnCopy extends VerdictBase {
  /** The inputs hold this CRD more than once, and the verdict of this type at that place stands for all copies. */
  copyOf?: { file: string; line: number };
}

/** Consecutive OpenShift releases that give the same answer. */
export interface ReleaseRun {
  releases: string[];
  answer: 'accepts' | 'drops' | 'refuses';
  /** A sentence. */
  reason: string;
}

export interface ExpressionCost {
  /** The resource's field that it is on. Empty at the root. */
  field: string;
  key: 'rule' | 'messageExpression';
  /** Shortened, if it is long. */
  expression: string;
  /** Where it is written: once for each version that has this schema. */
  at: { file: string; line: number; endLine: number }[];
  /** Of one evaluation. */
  each: number;
  /** How often the server takes it to run for one resource. */
  times: number;
  cost: number;
}

/** The estimated cost of one schema's expressions, in the server's units. */
export interface CelCost {
  /** As the server spells the schema's path. */
  schema: string;
  expressionLimit: number;
  totalLimit: number;
  /** The share of a limit from which a cost is close to it. */
  near: number;
  total: number;
  /** Dearest first. */
  expressions: ExpressionCost[];
}

export interface CrdVerdict extends VerdictOnCopy {
  type: 'crd';
  /** No modelled check refuses it. */
  accepted: boolean;
  /** The server's own list, sorted. Empty for a body that does not decode. */
  causes: { field: string; reason: string }[];
  /** The kube-apiserver whose answer this is: a recorded build such as `1.29.4`, or a minor that was read from source. */
  server: string;
  /** The OpenShift minor that was chosen, if any. */
  release: string | null;
  /** From it on, every release that we know accepts the CRD. Null if the newest does not. */
  oldest: { /** Empty if no OpenShift runs that Kubernetes yet. */ openshift: string; kubernetes: string } | null;
  /** The paths of the keys that this server drops. */
  ignored: string[];
  /** Each OpenShift release's answer, oldest first. Empty for v1beta1, and for a CRD that none accepts. */
  releases: ReleaseRun[];
  /** What the CEL rules of each schema cost. */
  cost: (CelCost & { versions?: string[] })[];
  /** The NonStructuralSchema condition is True. Null if refused. */
  nonStructural: boolean | null;
  /** The first served version is published without fields. Null if refused. */
  explainEmpty: boolean | null;
  /** What could still make the server refuse it. */
  unchecked: string[];
  /** The `oc explain` preview. Null if refused. */
  explain: Preview | null;
  /** From Go types: the CRD that controller-gen would write. Null if it fails. */
  generated?: JsonObject | null;
  /** From Go types. `fails` is null if that depends on an option that the inputs do not show. */
  generator?: { version: string; assumed: boolean; fails: boolean | null };
}

export interface ResourceVerdict extends VerdictBase {
  type: 'resource';
  /** No modelled check refuses it. */
  accepted: boolean;
  /** The server's list. Empty for a body that does not decode, and for a kind or version that is not served. */
  causes: { field: string; reason: string }[];
  /** As in the verdict of its CRD. */
  server: string;
  /** What a read gives back, less the metadata that the server sets. Null if refused. */
  stored: JsonObject | null;
  /** The resource as written, less the same metadata. */
  sent: JsonObject;
  /** The integers that `sent` and `stored` hold rounded, with all their digits. */
  longIntegers: LongInteger[];
  /** An update when a `previous` or `live` twin is among the inputs. */
  operation: 'create' | 'update';
  /** The paths of the fields that the server drops because no schema declares them. */
  pruned: string[];
  unchecked: string[];
}

export interface UpdatePlace {
  file: string;
  role?: Role;
  line: number;
}

export interface UpdateChange {
  version: string;
  /** The resource's field, such as `spec.ports[*].name`. Empty for a whole version or resource. */
  path: string;
  effect: UpdateEffect;
  /** A predicate of the field or version: "is now required". */
  what: string;
  /** The old version that it is compared with, where that is another. */
  from?: string;
  before: UpdatePlace;
  after: UpdatePlace;
  /** A smallest object that the old CRD accepts, and the new one refuses or prunes. */
  example?: JsonObject;
}

export interface UpdatedObject {
  object: ObjectRef;
  /** The whole object as a read returns it, without what the server sets. Null, as is `editable`, if it cannot be told. */
  read: JsonObject | null;
  /** The server accepts an edit of another field of its `spec`. */
  editable: boolean | null;
  /** Why it does not. */
  causes: { field: string; reason: string }[];
  /** The other served versions in which that edit is refused. */
  refusedAs: string[];
  /** OLM v0 stops the upgrade because of it. False where another applier is known. */
  stopsOlm: boolean;
  /** The fields that it loses. */
  lost: string[];
  /** What the new schema finds wrong with it, whether or not the server forgives that. */
  faults: string[];
}

export interface CrdUpdateVerdict extends VerdictOnCopy {
  type: 'crd-update';
  /** The server's answer to the update. Null if the old CRD cannot be told. */
  accepted: boolean | null;
  causes: { field: string; reason: string }[];
  /** The Kubernetes version whose answer this is. */
  server: string;
  /** A cluster without the CRD accepts it too. */
  installsAfresh: boolean;
  storedVersions: string[];
  /** Worst first. */
  changes: UpdateChange[];
  /** True: the upgrade stops. Null: that depends on the objects. */
  olm: { v0: boolean | null; v1: boolean | null };
  /** Null if nothing says what applies the CRD. */
  appliedByOlm: boolean | null;
  olmV1Objections: string[];
  objects: UpdatedObject[];
  /** Prints the existing objects, to give as `live`. */
  command: string;
}
