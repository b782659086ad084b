import type { Json, Path } from '../../../core/json.ts';
import type { Expected, FailureDetail, Of } from './failure-codes.ts';
import type { Schema } from './schema.ts';

export const UNSUPPORTED_KEYS = ['const', 'if', 'propertyNames', 'readOnly', 'x-kubernetes-validations'] as const;
// biome-ignore format: a plain list
export const MOVED_IN_V1 = [
  'version', 'validation', 'subresources', 'additionalPrinterColumns', 'webhookClientConfig', 'conversionReviewVersions',
] as const;

/** The causes whose place says all. `quoted` is one that only a pasted message shows. */
// biome-ignore format: grouped by the part of the CRD
export type BareCode =
  | 'quoted' | 'v1-not-served' | 'v1beta1-not-served' | 'null-in-enum' | 'preserve-flag' | 'preserve-false'
  | 'group-missing' | 'group-without-dot' | 'scope-missing' | 'name-key-missing' | 'list-kind-is-kind'
  | 'no-versions' | 'no-storage-version' | 'warning-without-deprecation' | 'warning-unprintable' | 'warning-length'
  | 'strategy-missing' | 'webhook-without-pruning' | 'webhook-unused' | 'url-and-service' | 'no-url-or-service'
  | 'url-unparsable' | 'service-key-missing' | 'review-versions-missing' | 'review-versions-unknown' | 'scale-path-missing'
  | 'selectable-without-schema' | 'selectable-unbuildable' | 'selectable-shared-alone' | 'schema-shared-alone'
  | 'schemas-differ-in-dropped-keys'
  | 'type-missing' | 'items-missing' | 'keyword-unsupported' | 'properties-and-map' | 'root-nullable' | 'root-is-map'
  | 'root-keyword-with-status' | 'default-in-v1beta1' | 'default-in-metadata-map' | 'embedded-in-metadata'
  | 'embedded-is-map' | 'embedded-empty' | 'int-or-string-form' | 'int-or-string-untyped' | 'int-or-string-with-fields'
  | 'map-keys-missing' | 'map-keys-without-map' | 'map-list-without-items' | 'map-list-of-scalars' | 'set-of-objects'
  | 'set-items-not-atomic' | 'list-items-nullable' | 'list-key-nullable' | 'list-key-optional'
  | 'rule-key-blank' | 'rule-key-multiline' | 'rule-needs-message' | 'rules-without-type' | 'optional-old-self-unused';

/** The causes that come with the value at fault, or the name of what holds it. */
// biome-ignore format: grouped by the part of the CRD
type ValueCode =
  | 'api-version-unknown' | 'approval-missing' | 'approval-invalid' | 'scope-unknown' | 'schema-missing'
  | 'version-repeated' | 'version-not-first' | 'setting-twice' | 'setting-same-in-all'
  | 'strategy-unknown' | 'service-port-invalid' | 'service-path-relative' | 'review-version-repeated'
  | 'selectable-undeclared' | 'selectable-in-metadata' | 'selectable-not-scalar' | 'selectable-repeated' | 'selectable-too-many'
  | 'type-unknown' | 'root-type' | 'object-field-type' | 'embedded-type' | 'default-in-object-field'
  | 'keyword-in-junctor' | 'metadata-in-junctor' | 'undeclared-in-junctor'
  | 'list-type-unknown' | 'list-type-misplaced' | 'map-type-unknown' | 'map-type-misplaced'
  | 'list-key-undeclared' | 'list-key-repeated' | 'list-key-not-scalar'
  | 'pattern-short-named-group' | 'pattern-long-unicode-class' | 'rule-field-path-unresolved';

/** The causes of the server's checks of syntax. `fault` is their complaint about the value: "is longer than 63 characters". */
// biome-ignore format: a plain list
type SyntaxCode =
  | 'name-syntax' | 'version-syntax' | 'service-path-syntax' | 'review-version-syntax' | 'pattern-syntax';

/** A key that has another place or form in this API. `field` is a schema outside `properties`. */
export type KeyHint = (typeof UNSUPPORTED_KEYS | typeof MOVED_IN_V1)[number] | 'field' | 'too-new';

/** A value of a JSON type that the server's decoder cannot take. One is enough for HTTP 400. */
export interface Mismatch {
  path: Path;
  expected: Expected;
  found: Json;
}

/** A bound on the size of a list, a map or a string. */
export interface Bound {
  node: Schema;
  keyword: 'maxItems' | 'maxLength' | 'maxProperties';
  value: number;
}

/** What would bring an expression under the limit on cost: bounds, or else another expression. */
export interface CostAdvice {
  /** Empty if none is enough. */
  bounds?: Bound[];
  /** No bound helps. `text` is the part of the expression whose size the server cannot tell, if there is one. */
  unsized?: {
    form: 'map-field' | 'reserved-field' | 'string' | 'string-or-format' | 'loop' | 'optional' | 'other';
    text: string;
    field?: string;
  };
}

/** What a check found. The rule that has words for the code reports it. */
export type Detail =
  | { code: BareCode }
  | Of<ValueCode, { value: string }>
  | Of<SyntaxCode, { value: string; fault: string }>
  | Of<'name-mismatch' | 'name-generated', { value: string; expected: string | undefined }>
  | Of<'column-key-invalid', { column: string; value: string; allowed?: string[] }>
  | Of<'scale-path-misplaced' | 'rule-reason-unknown', { value: string; allowed: readonly string[] }>
  | Of<'several-storage-versions' | 'url-invalid' | 'default-pruned' | 'expression-too-new', { values: string[] }>
  | Of<'root-metadata', { fields: string[]; keywords: string[] }>
  | Of<'old-self-unpaired', { list: Schema }>
  | Of<'wrong-json-type', Mismatch>
  | Of<'key-undeclared', { hint: KeyHint | undefined }>
  // These pass on the diagnostic of the value validator or the CEL compiler.
  | Of<'metadata-invalid', { detail: FailureDetail }>
  | Of<'default-invalid', { below: Path; detail: FailureDetail }>
  | Of<'expression-invalid', { fault: string; remedy: string | undefined }>
  // `share` is the cost over its limit.
  | Of<'expression-cost' | 'cost-near-limit', { share: number } & CostAdvice>
  | Of<'schema-cost', { share: number; expressions: number; othersOverLimit: boolean } & CostAdvice>;
