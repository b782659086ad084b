import { type Span, textOf } from '../core/source.ts';
import { isOperatorName } from '../platform/cluster-operators/catalogue.ts';
import { OPERATOR_NAME } from '../platform/cluster-operators/log.ts';
import { type Match, readSentences, type Sentence } from '../platform/messages/sentences.ts';
import type { Complaint, Message } from './analysis.ts';

/** The endings of "Cluster operator NAME …", in the wordings of old and new releases. */
const PREDICATES: [Complaint, string][] = [
  ['not-available', '(?:is|are) (?:not available|unavailable)|has not been available for'],
  ['degraded', '(?:is|are) (?:degraded|reporting a failure)|has been degraded for'],
  ['not-upgradeable', '(?:should not|cannot) be upgraded between minor(?: or major)? versions'],
  ['no-versions', 'do(?:es)? not declare expected versions'],
  ['waiting', '(?:is|are) (?:still )?updating(?: versions)?|has not yet (?:reported success|successfully rolled out)'],
];

const NAMES = `(?<names>${OPERATOR_NAME}(?:, ${OPERATOR_NAME}){0,60})`;
/** At the end of a sentence, where nothing else says that the last name is whole. */
const LAST_NAMES = `${NAMES}(?![a-z\\d-])`;
const FILLERS = /^(?:that|which|status|also|still|itself|now|and|then|pod|pods|all|name)$/;

/** In a sentence, an unknown word is more likely "that" or "status" than an operator. */
function isName(word: string, sentence: string): boolean {
  return isOperatorName(word) || word.includes('-') || (/^(?:Cluster|Some|:) /.test(sentence) && !FILLERS.test(word));
}

/** A name at the end of a full line may have been joined to the next line. As written, it is whole. */
function namesIn({ named, spanOf }: Match): string[] {
  const written = textOf(spanOf('names')).split(/[\s,]+/);
  const asWritten = (name: string): string | undefined =>
    written.find((word) => isOperatorName(word) && name.startsWith(word));
  return (named.names ?? '').split(', ').map((name) => (isOperatorName(name) ? name : (asWritten(name) ?? name)));
}

function sentence(complaint: Complaint, pattern: string, holds?: (match: Match) => boolean): Sentence<Message[]> {
  return {
    pattern: new RegExp(pattern),
    explain(match) {
      if (holds?.(match) === false) return undefined;
      const { at, text, named } = match;
      const names = [...namesIn(match), named.more ?? ''];
      const isOverdue = / over \d|exceeded/.test(text);
      return names.filter((name) => name && isName(name, text)).map((name) => ({ name, complaint, at, isOverdue }));
    },
  };
}

/** People wait on storage too, so these words need the progress report before them, or a line to themselves. */
function isProgressReport({ before, after }: Match): boolean {
  if (/^\sover\s\d/.test(after)) return false;
  return /(?:complete\)?,|\d:)\s$/.test(before) || (/(?:^|\n)["`]?$/.test(before) && /^["`.]{0,2}(?:\n|$)/.test(after));
}

const SENTENCES: Sentence<Message[]>[] = [
  ...PREDICATES.map(([complaint, ending]) => sentence(complaint, `[Cc]luster operators? ${NAMES} (?:${ending})`)),
  // The descriptions of the alerts ClusterOperatorDown and ClusterOperatorDegraded.
  sentence('not-available', `The ${NAMES} operator may be down or disabled`),
  sentence('degraded', `The ${NAMES} operator is degraded because \\S{1,400}, and the components`),
  sentence('degraded', `waiting up to \\d{1,3} minutes on ${LAST_NAMES}`),
  sentence('degraded', `wait has exceeded \\d{1,3} minutes for these operators: ${LAST_NAMES}`),
  sentence('waiting', `Some cluster operators are still updating: ${LAST_NAMES}`),
  sentence('waiting', `waiting on ${NAMES} over \\d{1,3} minutes(?: and (?<more>machine-config) over)?`),
  sentence('waiting', `[Ww]aiting on ${LAST_NAMES}`, isProgressReport),
  // ClusterVersion has no summary of its own for these reasons.
  sentence('degraded', `: ${NAMES} has an unknown error: ClusterOperatorsDegraded`),
  sentence('waiting', `: ${NAMES} has an unknown error: ClusterOperators?Updating`),
  sentence('no-versions', `: ${NAMES} has an unknown error: ClusterOperatorsNoVersions`),
  // The words of `machine-config` itself, which people take for ClusterVersion's.
  {
    pattern: /during syncRequiredMachineConfigPools/,
    explain: ({ at }) => [{ name: 'machine-config', complaint: 'degraded', at, isOverdue: false }],
  },
];

/** One message for each operator that a sentence names. */
export function readMessages(span: Span): Message[] {
  return readSentences(span, SENTENCES).flatMap(({ meaning }) => meaning);
}
