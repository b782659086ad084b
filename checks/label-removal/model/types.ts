import type { Json, JsonObject, Path } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { Applier, FieldManager } from '../../platform/appliers.ts';
import type { Basis, KeyFate, MapName } from '../verdict.ts';

export type Keys = ReadonlyMap<string, string>;
export type Maps = Record<MapName, Keys>;

export interface MapPlace {
  name: MapName;
  path: Path;
}

/** One map as the manifest has it. */
export interface SentMap extends MapPlace {
  entries: ReadonlyMap<string, Json>;
  /** What the applier starts from, as Go decodes it: null reads as `""`, and other values that are no strings are left out. */
  strings: Keys;
}

export interface Selector {
  labels: Keys;
  expressions: Json[];
}

/** What lies around a manifest, as far as an applier cares. */
export interface Setting {
  /** A diff shows only an excerpt. Kustomize changes a manifest first, and may use it as a patch. */
  extent: 'whole' | 'excerpt' | 'kustomized';
  /** The ClusterServiceVersion of its bundle. */
  csv?: Manifest;
  /** Where that ClusterServiceVersion holds it, if it is one of its Deployments. */
  pathInCsv?: Path;
  /** It lies in a Helm chart's `crds/` folder. */
  isChartCrd?: boolean;
  /** It is one of a release's manifests, and its annotations match no cluster. */
  isSkippedByRelease?: boolean;
}

/** A manifest, as an applier is given it. */
export interface Sent extends Setting {
  manifest: Manifest;
  kind: string;
  maps: SentMap[];
  selector: Selector | undefined;
  /** What is wrong with single entries. Whether one is refused depends on whether the applier sends it. */
  entryCauses: Cause[];
}

export interface FieldOwner extends FieldManager {
  subresource?: string;
  ownsClaimTemplates?: boolean;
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

/** One reason why a write is refused. `map` and `key` are set when it lies in an entry of a simulated map. */
export type Cause = { path: Path; map?: MapName; key?: string } & (
  | { type: 'non-string'; noun: string; value: Json; isWholeMap: boolean }
  | { type: 'dash'; map: MapName; key: string }
  /** With `refuses`, the server takes the object, and refuses each object of that kind that is made from it. */
  | { type: 'key' | 'value'; noun: string; text: string; reasons: string[]; refuses?: string }
  | { type: 'size'; bytes: number; ofLastApplied: boolean }
  | { type: 'selector-changed'; was: Selector }
  | { type: 'selector-mismatch'; selected: string }
  | { type: 'job-template' }
  | { type: 'claim-template'; changed: string[] }
  | { type: 'conflict'; key: string; owners: FieldOwner[] }
  | { type: 'delete-value'; value: string }
);

export type CauseOf<Type extends Cause['type']> = Cause & { type: Type };

/** Why an applier leaves an existing object's metadata as it is, and what makes it write. Both are clauses. */
export interface Unwritten {
  reason: string;
  remedy: string;
  /** More than the metadata is lost, which another convention reports. */
  isPartOfMore?: boolean;
}

export interface Write {
  /** What the object would be; it is that only if there are no causes. Undefined if no object is left. */
  stored: Stored | undefined;
  causes: Cause[];
  unwritten?: Unwritten;
  /** The maps that the applier's patch empties whole, whoever set their keys. */
  cleared?: MapName[];
  /** The field manager of a server-side apply. */
  manager?: string;
  /** Why the applier stops before it has written this object. */
  halted?: string;
  /** A clause that says why the write may go otherwise. No tick is given beside one. */
  doubt?: string;
  /** The doubt is over which keys are left, so `stored` is no answer. */
  isUndecided?: boolean;
  caveats?: string[];
}

/** What an applier does with one kind. This is all that the rules know of it. */
export interface Handling {
  basis: Basis;
  /** Why the basis is `unknown`. */
  caveat?: string;
  /** A clause that says why the model has no answer at all. */
  unanswered?: string;
  /** What a tick takes for granted, as a sentence. */
  assumption?: string;
  /** The maps in which it only adds and overwrites keys. */
  merged?: readonly MapName[];
  /** The maps in which a null removes the key. */
  removedByNull?: readonly MapName[];
  /** When `key-` removes a key of the object's own metadata. Otherwise it goes to the server. */
  dash?: 'always' | 'on-update';
  /** Why it would not write an edit to the metadata alone. */
  skipsEdits?: Unwritten;
  /** Code usually adds to the pod template before this applier sees it. */
  isTemplateExtended?: boolean;
  /** What a value that is no string leads to, if not to a plain refusal. */
  onNonString?(map: MapName | undefined): string;
}

export interface Circumstances {
  /** The manifest that was applied last. */
  previous: Sent | undefined;
  force: boolean;
  fieldManager: string | undefined;
  /** The client leaves other field managers' keys to them, although it would usually take some over. */
  keepsOthers?: boolean;
}

export interface ApplierModel {
  handling(sent: Sent): Handling;
  create(sent: Sent, circumstances: Circumstances): Write;
  update(before: Stored, sent: Sent, circumstances: Circumstances): Write;
  /** A key that the applier writes for itself. */
  isOwnKey?(key: string): boolean;
  /** It has a record of all that it set, so any other key is someone else's. */
  remembers?(before: Stored, circumstances: Circumstances): boolean;
  /** It would hardly apply this manifest unless the user says so. What holds for such appliers alone is no finding. */
  isUnlikely?(sent: Sent): boolean;
}

/** What an object was before. */
export interface Past {
  /** The name of the earlier ClusterServiceVersion. */
  from?: string;
  /** Its old manifests, oldest first. A cluster may have been installed at any of them, and has had each one since. */
  revisions: Sent[];
  live: Stored | undefined;
}

export interface TracedKey extends KeyFate {
  path: Path;
  /** It stays, and nothing reads it there. */
  isHarmless?: boolean;
}

/** What shows that a key was ours. */
export type Proof = 'previous' | 'last-applied' | 'managed-fields';

/** One object under one applier. */
export interface Simulation extends Handling {
  applier: Applier;
  isUnlikely: boolean;
  /** The ClusterServiceVersions from which the upgrade goes like this. */
  from: string[];
  previous: Sent | undefined;
  /** The old manifest could not have been installed as it is written. */
  wasRefusedBefore: boolean;
  before: Stored | undefined;
  /** Without an old object, the same as `fresh`. */
  upgraded: Write;
  fresh: Write;
  keys: TracedKey[];
  isOwnKey(key: string): boolean;
  proofOfOwning(map: MapName, key: string): Proof | undefined;
}
