import type { Span } from '../core/source.ts';
import type { Passage } from '../core/workspace.ts';
import { isOperatorName } from '../platform/cluster-operators/catalogue.ts';
import { GAP, OPERATOR_NAME } from '../platform/cluster-operators/log.ts';

export type Complaint = 'not-available' | 'degraded' | 'not-upgradeable' | 'no-versions' | 'waiting';

/** What the cluster-version operator said about one operator. */
export interface Message {
  name: string;
  complaint: Complaint;
  at: Span;
}

/** The endings of "Cluster operator NAME …", in the wordings of old and new releases. */
const PREDICATES: [Complaint, string][] = [
  ['not-available', '(?:is|are) (?:not available|unavailable)|has not been available for'],
  ['degraded', '(?:is|are) (?:degraded|reporting a failure)|has been degraded for'],
  ['not-upgradeable', '(?:should not|cannot) be upgraded between minor(?: or major)? versions'],
  ['no-versions', 'do(?:es)? not declare expected versions'],
  ['waiting', '(?:is|are) (?:still )?updating(?: versions)?|has not yet (?:reported success|successfully rolled out)'],
];

const NAMES = `${OPERATOR_NAME}(?:, ${OPERATOR_NAME}){0,60}`;
const ENDS_NAME = '(?![\\w-])';

interface Form {
  pattern: RegExp;
  complaint: Complaint;
}

function form(complaint: Complaint, pattern: string): Form {
  return { complaint, pattern: new RegExp(pattern.replaceAll(' ', GAP), 'g') };
}

const FORMS: Form[] = [
  ...PREDICATES.map(([complaint, predicate]) =>
    form(complaint, `[Cc]luster operators? (?<names>${NAMES}) (?:${predicate})`),
  ),
  // The descriptions of the alerts ClusterOperatorDown and ClusterOperatorDegraded.
  form('not-available', `The (?<names>${OPERATOR_NAME}) operator may be down or disabled`),
  form('degraded', `The (?<names>${OPERATOR_NAME}) operator is degraded because \\S{1,400}, and the components`),
  form('degraded', `waiting up to \\d{1,3} minutes on (?<names>${NAMES})${ENDS_NAME}`),
  form('degraded', `wait has exceeded \\d{1,3} minutes for these operators: (?<names>${NAMES})${ENDS_NAME}`),
  form('waiting', `Some cluster operators are still updating: (?<names>${NAMES})${ENDS_NAME}`),
  form('waiting', `waiting on (?<names>${NAMES}) over \\d{1,3} minutes(?: and (?<more>machine-config) over)?`),
  // People wait on storage too, so these words need the progress report before them, or a line to themselves.
  form('waiting', `(?<=complete\\)?,\\s|\\.\\d{1,9}:\\s)waiting on (?<names>${NAMES})${ENDS_NAME}`),
  form('waiting', `(?<=(?:^|\\n)[>"\`\\t\\x20]{0,8})[Ww]aiting on (?<names>${NAMES})(?=["\`.]{0,2}\\r?(?:\\n|$))`),
];

/** In a sentence, an unknown word is more likely "that" or "status" than an operator. */
function isName(word: string, sentence: string): boolean {
  return isOperatorName(word) || word.includes('-') || (/^(?:Cluster|Some) /.test(sentence) && !FILLERS.test(word));
}

const FILLERS = /^(?:that|which|status|also|still|itself|now|and|then|pod|pods|all|name)$/;

/** One message for each operator that a sentence names. */
export function readMessages({ source, start, text }: Passage): Message[] {
  if (!/perator|aiting[\s>]/.test(text)) return [];
  return FORMS.flatMap(({ pattern, complaint }) =>
    Array.from(text.matchAll(pattern)).flatMap((match) => {
      const at = source.span(start + match.index, start + match.index + match[0].length);
      const names = `${match.groups?.names},${match.groups?.more ?? ''}`.split(/[,\s>]+/);
      return names.filter((name) => name && isName(name, match[0])).map((name) => ({ name, complaint, at }));
    }),
  ).sort((a, b) => a.at.start - b.at.start);
}
