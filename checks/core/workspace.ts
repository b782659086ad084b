import type { Json, JsonObject, Path } from './json.ts';
import type { Source, Span } from './source.ts';
import type { Edit, ObjectRef, Options } from './types.ts';

/** Where one value is written. */
export interface Place {
  /** Absent for a list item and for the root. */
  key?: Span;
  /** Without anchor, tag or comments. Empty, just after the colon, for `key:`. */
  value: Span;
  style: 'block' | 'flow' | 'plain' | 'quoted' | 'block-scalar' | 'alias' | 'empty';
  /** Reached through an alias or a merge key: the text is the anchor's, and other places use it too. */
  shared: boolean;
}

/** What an edit is meant to do to the parsed value. `rewrite` allows any new value at its path. */
export type Change = { path: Path } & (
  | { type: 'set'; value: Json }
  | { type: 'remove' }
  | { type: 'rename'; name: string }
  | { type: 'rewrite' }
);

/** A parsed YAML or JSON value that knows where its parts are written. Never change `value`: aliases share objects. */
export interface Document<Value extends Json = Json> {
  source: Source;
  value: Value;
  span: Span;
  /** Undefined when the path does not exist. */
  place(path: Path): Place | undefined;
  /** What to underline for a field: its key, or the nearest ancestor's if the field is absent. */
  keySpan(path: Path): Span;
  /** What to underline for a value: a one-line value itself, otherwise as `keySpan`. */
  valueSpan(path: Path): Span;
  /** The document rooted at `path`. */
  at(path: Path): Document | undefined;
  /** A document that is not written as YAML, such as a CRD made from Go, makes its own edits. */
  edit?(change: Change): Edit[] | undefined;
}

/** A Kubernetes object: a document, or an item of a `List`, that has a `kind`. */
export interface Manifest extends Document<JsonObject> {
  ref: ObjectRef;
  /** From `apiVersion`; empty for the core group. */
  group: string;
  version: string;
}

/** Text that is no manifest: command output, Go, a diff, a message, prose, or YAML without a `kind`. */
export interface Passage extends Span {
  text: string;
  /** The mappings in it that parse but have no `kind`, such as a bundle's `annotations.yaml`. */
  documents: Document<JsonObject>[];
  /** The passage is a unified diff. */
  isDiff: boolean;
}

/** Everything read from the inputs. Lists are in input order. */
export interface Workspace {
  options: Options;
  sources: Source[];
  /** The objects to judge. */
  manifests: Manifest[];
  /** The objects of `previous` and `live` inputs. */
  context: Manifest[];
  /** From inputs without a role. */
  passages: Passage[];
  /** From `previous` and `live` inputs, such as an old bundle's `annotations.yaml`. */
  contextPassages: Passage[];
  /** The sources below a `kustomization.yaml`: what their manifests lack may come from another file. */
  kustomized: ReadonlySet<Source>;
  /**
   * Keeps a result for as long as a session sees the same text for `owner`'s input. `key` must name the result
   * and all else that it depends on. A result that a check does not ask for is soon forgotten.
   */
  remember<Result>(owner: Source | Document | Passage, key: string, compute: () => Result): Result;
}
