import type { Claim } from '../../core/coverage.ts';
import type { Span } from '../../core/source.ts';
import type { LimitName } from '../../input/limits.ts';
import type { GeneratedCrd } from './crd/generate.ts';
import type { FoundFailure } from './findings/failures.ts';
import type { IgnoredMarker } from './findings/ignored-markers.ts';
import type { UnintendedSchema } from './findings/unintended.ts';

export interface GoCrd extends GeneratedCrd {
  /** The opaque types that differ from those of its old version, so that a change cannot be judged. */
  notCompared: string[];
}

/** What the Go API types among the inputs amount to. */
export interface GoTypes {
  crds: GoCrd[];
  failures: FoundFailure[];
  ignoredMarkers: IgnoredMarker[];
  unintended: UnintendedSchema[];
  /** The kinds whose schema is past a limit. */
  tooLarge: { at: Span; name: string; limit: LimitName }[];
  claims: Claim[];
}
