import type { Json, Path } from '../../../core/json.ts';

export type Of<Code, Data> = { code: Code } & Data;

/** What the server's decoder wants in place of a value of the wrong JSON type. */
export type Expected =
  `a ${'string' | 'boolean' | 'number' | 'whole number' | 'list' | 'mapping'}` | 'base64 text' | 'an RFC 3339 time';

/** The failures whose place says all. */
// biome-ignore format: grouped by the check
export type BareFailure =
  | 'required' | 'property-forbidden' | 'fits-not' | 'item-not-mapping'
  | 'name-missing' | 'generation-negative' | 'annotations-too-large' | 'finalizers-conflict' | 'owner-is-event' | 'second-controller'
  | 'type-field-missing' | 'type-field-empty' | 'kind-syntax' | 'api-version-syntax'
  | 'scale-outside-mapping' | 'scale-replicas' | 'scale-selector' | 'rules-without-type' | 'rules-not-run';

/** A failure below another, with its path from there. */
export interface Nested {
  path: Path;
  detail: FailureDetail;
}

/** Why the server refuses a value: a custom resource, a `default` or metadata. `findings/failure-words.ts` words it. */
export type FailureDetail =
  | { [Code in BareFailure]: { code: Code } }[BareFailure]
  | Of<'type', { value: Json; types: string[] }>
  | Of<'format', { value: Json; format: string }>
  | Of<'format-type', { value: Json; format: string }>
  | Of<'overflow', { value: number; format: string }>
  | Of<'enum', { value: Json; choices: readonly Json[] }>
  | Of<'pattern', { value: string; pattern: string }>
  | Of<'bound', { value: number; limit: number; comparison: '<' | '<=' | '>' | '>=' }>
  | Of<'size', { size: number; limit: number; of: 'string' | 'list' | 'mapping' }>
  | Of<'not-a-multiple', { factor: number }>
  | Of<'unusable-multiple', { multipleOf: number }>
  | Of<'several-alternatives', { fitting: number }>
  | Of<'no-alternative', { keyword: 'anyOf' | 'oneOf'; alternatives: Nested[] }>
  | Of<'all-of', { failsAll: boolean }>
  // A set has no keys.
  | Of<'repeated-item', { first: number; keys: readonly string[] | undefined }>
  | Of<'undecodable', { value: Json; expected: Expected }>
  // `fault` is the complaint of a check of names, which all conventions share.
  | Of<'name-syntax', { fault: string }>
  | Of<'label-value-syntax', { fault: string }>
  | Of<'owner-incomplete', { key: string }>
  | Of<'makes-invalid-metadata', Nested>
  | Of<'version-not-served', { version: string; served: string[] }>
  | Of<'rule-uncompiled', { rule: string }>
  | Of<'rule-error', { rule: string; error: string; lacksKey: boolean }>
  | Of<'rule-broken', { rule: string; message: string }>;
