import type { Remark } from '../core/convention.ts';
import type { Json, JsonObject, Path } from '../core/json.ts';
import type { Span } from '../core/source.ts';
import type { Applier } from '../core/types.ts';
import type { Manifest } from '../core/workspace.ts';
import type { MapPlace } from './maps.ts';
import type { Basis, KeyFate, MapName, UpgradeVerdict } from './verdict.ts';

export type Keys = ReadonlyMap<string, string>;
export type Maps = Record<MapName, Keys>;

/** One map as the manifest has it. */
export interface SentMap extends MapPlace {
  written: Json | undefined;
  entries: ReadonlyMap<string, Json>;
  /** As Go decodes it: null reads as `""`, and other values that are no strings are left out. */
  strings: Keys;
}

export interface Selector {
  labels: Keys;
  expressions: Json[];
}

/** How much of a manifest reaches the applier as it is written. */
export type Extent =
  | 'whole'
  /** A diff shows only some of its lines. */
  | 'excerpt'
  /** Kustomize changes it first, and may use it as a patch. */
  | 'kustomized';

/** A manifest, as an applier is given it. */
export interface Sent {
  manifest: Manifest;
  kind: string;
  extent: Extent;
  maps: SentMap[];
  selector: Selector | undefined;
  /** What is wrong with single entries. Whether one is refused depends on whether the applier sends it. */
  entryFaults: Fault[];
}

export interface FieldOwner {
  manager: string;
  operation: string;
  keys: Record<MapName, ReadonlySet<string>>;
}

/** An object on a cluster. */
export interface Stored {
  maps: Maps;
  selector: Selector | undefined;
  /** The live object, or the manifest that it was made from. */
  object: JsonObject;
  isLive: boolean;
  lastApplied: JsonObject | undefined;
  /** Undefined when `managedFields` is not shown. */
  owners: FieldOwner[] | undefined;
}

/** One reason why a write is refused. `map` and `key` are set when it lies in one entry of one of the four maps. */
export type Fault = { path: Path; map?: MapName; key?: string } & (
  | { type: 'non-string'; value: Json; isWholeMap: boolean }
  | { type: 'dash'; map: MapName; key: string }
  | { type: 'key'; text: string; reasons: string[] }
  | { type: 'value'; text: string; reasons: string[] }
  | { type: 'size'; bytes: number; ofLastApplied: boolean }
  | { type: 'selector-changed'; was: Selector }
  | { type: 'selector-mismatch'; selected: string }
  | { type: 'job-template' }
  | { type: 'conflict'; map: MapName; key: string; owners: FieldOwner[] }
  | { type: 'delete-value'; value: string }
);

export type FaultOf<Type extends Fault['type']> = Extract<Fault, { type: Type }>;

/** Why an applier leaves an existing object's metadata as it is. */
export type Unwritten = 'create-only' | 'same-body' | 'never-updated';

export interface Write {
  /** What the object would be; it is that only if there are no faults. Undefined if no object is left. */
  stored: Stored | undefined;
  faults: Fault[];
  unwritten?: Unwritten;
}

export interface Handling {
  style:
    | 'cvo-typed'
    | 'cvo-generic'
    /** The applier has code of its own for the kind, which is not modelled. */
    | 'outside'
    | 'dash-always'
    | 'dash-on-update'
    | 'never-updated'
    | 'kubectl';
  basis: Basis;
}

export interface ApplierModel {
  handling(sent: Sent): Handling;
  create(sent: Sent): Write;
  update(before: Stored, sent: Sent, force: boolean): Write;
}

export interface TracedKey extends KeyFate {
  path: Path;
}

/** What shows that a key was ours. */
export type Proof = 'previous' | 'last-applied' | 'managed-fields';

/** One object under one applier. */
export interface Run extends Handling {
  applier: Applier;
  before: Stored | undefined;
  /** Without an old object, the same as `fresh`. */
  upgraded: Write;
  fresh: Write;
  keys: TracedKey[];
  proofOfOwning(map: MapName, key: string): Proof | undefined;
  /** The maps that client-side apply empties whole, whoever set their keys. */
  cleared: SentMap[];
  /** The old manifest could not have been installed as it is written. */
  previousRefused: boolean;
}

export interface Upgrade {
  sent: Sent;
  previous: Sent | undefined;
  history: UpgradeVerdict['history'];
  applier: Applier | undefined;
  applierEvidence: string | undefined;
  runs: Record<Applier, Run>;
  hasVerdict: boolean;
}

/** A pasted error message. `subject` is the key, value or field that it names. */
export interface Refusal {
  at: Span;
  type: Fault['type'];
  subject: string;
  /** A conflict's managers, or the server's reason. */
  detail: string;
}

/** A part of a diff that changes YAML and shows too little of it. */
export interface DiffGap {
  at: Span;
  missing: 'kind' | 'api-version' | 'parents' | 'yaml';
  removedKeys: string[];
  addedDashKeys: string[];
  /** The changed lines may be labels or annotations. */
  nearMetadata: boolean;
}

export interface Analysis {
  upgrades: Upgrade[];
  /** Only those that no manifest beside them explains. */
  refusals: Refusal[];
  gaps: DiffGap[];
  recognised: Remark[];
  skipped: Remark[];
}
