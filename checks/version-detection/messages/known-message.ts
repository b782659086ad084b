import type { Bundle, DecodedRule, Site } from '../analysis.ts';

export interface Meaning {
  rule: DecodedRule;
  message: string;
  remedy: string;
  /** The field of a bundle beside it that the message is about. `isReported`: a rule already finds that fault there. */
  locate?(bundle: Bundle): { site: Site; isReported: boolean } | undefined;
}

export interface KnownMessage {
  pattern: RegExp;
  /** It only announces the detailed messages of its list, and says nothing once one of them is there. */
  isSummary?: boolean;
  /** `before` is the text that leads up to the message. */
  explain(groups: (string | undefined)[], before: string): Meaning;
}

/** YAML and terminals wrap long messages, so any space may be a line break with an indent. */
export function wrapped(pattern: RegExp): RegExp {
  return new RegExp(pattern.source.replaceAll(' ', String.raw`\s{1,80}`), 'g');
}

export function fixed(rule: DecodedRule, message: string, remedy: string, locate?: Meaning['locate']): () => Meaning {
  return () => ({ rule, message, remedy, locate });
}
