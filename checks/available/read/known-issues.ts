import type { Span } from '../../core/source.ts';
import { readSentences, type Sentence } from '../../platform/messages/sentences.ts';
import type { KnownIssue } from '../analysis.ts';
import { statement, VERSION } from './statement.ts';

// What `oc adm upgrade recommend` and `oc adm upgrade --include-not-recommended` hold against a version.

const REASON = String.raw`Reason: (?<reason>[\w,:]{1,200}) Message:`;
const IMAGE = String.raw`Image: \S{1,400}`;

const ISSUES: Sentence<KnownIssue>[] = [
  `Version: (?<version>${VERSION}) ${IMAGE} (?:Recommended: \\w{1,7} )?${REASON}`,
  `Update to (?<version>${VERSION}) Recommended=\\w{1,7}: ${IMAGE} Release URL:(?: \\S{1,400})? ${REASON}`,
].map((pattern) => ({
  pattern: new RegExp(pattern),
  explain: (match) => ({ ...statement(match, '', match.named.reason), version: match.named.version ?? '' }),
}));

export function readKnownIssues(span: Span): KnownIssue[] {
  return readSentences(span, ISSUES).map(({ meaning }) => meaning);
}
