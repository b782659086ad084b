import type { Span } from '../../core/source.ts';
import type { Severity } from '../../core/types.ts';
import type { Reason } from '../model/crd/cause.ts';

/** What a pasted message says. */
export interface Meaning {
  /** The folder name of the rule that reports it. */
  rule: string;
  message: string;
  /** Lower than the rule's. */
  severity?: Severity;
  /** Where the rule's usual remedy does not fit. */
  remedy?: string | undefined;
  /** It is about a custom resource, and not a CRD. */
  ofResource?: boolean;
  /** The object's `metadata.name`, or a CRD's `Kind.group`. Absent if the message does not say. */
  subject?: string | undefined;
  serverPath?: string;
  reason?: Reason;
  /** The request went through. */
  isWarning?: boolean;
  /** The manifest alone cannot show it, so a CRD in which the model finds nothing may still be at fault, at `serverPath`. */
  beyondCreate?: boolean | undefined;
}

export interface Quote extends Meaning {
  at: Span;
}

export interface CauseMeaning extends Pick<Meaning, 'rule' | 'remedy' | 'beyondCreate'> {
  /** A sentence to follow the server's own words. */
  explanation?: string;
}

/** A cause's field, what it means, and words that it must hold. An empty meaning leaves it to another convention. */
export type CauseRow = [field: RegExp, meaning: CauseMeaning | string, said?: RegExp];
