import type { Claim } from '../../../core/coverage.ts';
import type { JsonObject } from '../../../core/json.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { RuleResults } from '../cel/evaluate-rules.ts';
import type { ServedCrd } from '../crd/served.ts';
import type { Dropped } from '../values/prune.ts';

export interface PrunedField extends Dropped {
  /** A declared name that the resource does not use, and that this one looks like. */
  likely?: string;
}

/** What the server does with one request. */
export interface Admission extends RuleResults {
  /** `malformed` is a 400, which has no causes; `unserved` a 404; `undeclared` a field that server-side apply refuses. */
  outcome: 'stored' | 'invalid' | 'malformed' | 'unserved' | 'undeclared' | 'crd-refused';
  pruned: PrunedField[];
  stored: JsonObject | null;
}

export interface JudgedResource extends Admission {
  manifest: Manifest;
  crd: ServedCrd;
  /** The `live` or `previous` object that it updates. */
  twin: Manifest | undefined;
  /** The update passes, but a create of the same manifest would not. */
  refusedAsNew?: boolean;
}

/** A custom resource that cannot be judged. */
export interface WithoutCrd {
  manifest: Manifest;
  /** A CRD among the inputs whose group and kind are nearly the resource's. */
  nearly: ServedCrd | undefined;
}

export interface Resources {
  judged: JudgedResource[];
  /** The first of each kind. */
  withoutCrd: WithoutCrd[];
  claims: Claim[];
}
