import type { Span } from '../../../core/source.ts';
import type { Marker, UnreadableMarker } from '../markers/marker.ts';
import type { GoField, GoType } from '../source/declarations.ts';

export type TypeFailureCode = 'float' | 'interface' | 'map-key' | 'anonymous-struct' | 'unsupported-type' | 'go-time';

export type FailureCause =
  | { code: 'unreadable-marker'; marker: UnreadableMarker }
  /** `found` is the type that the generator sees. It is empty for a named type, which it has not resolved yet. */
  | { code: 'marker-needs-type'; marker: Marker; needs: string; found: string; on: GoField | GoType }
  | { code: 'marker-value'; marker: Marker; allowed: string[] }
  | { code: 'key-without-map'; marker: Marker; on: GoField | GoType }
  | { code: 'fraction-on-integer' | 'enum-without-constants' | 'text-not-string'; marker: Marker }
  | { code: 'conflicting-types'; types: [string, string] }
  | { code: 'one-of-required' | 'no-json-tag'; field: GoField }
  | { code: TypeFailureCode; field: GoField | undefined }
  | { code: 'no-storage-version' | 'no-served-version'; kind: GoType };

/** Something that makes controller-gen exit with an error. */
export type Failure = FailureCause & {
  at: Span;
  /** The option that lets it pass, where nothing shows whether that is set. */
  unless?: string;
};
