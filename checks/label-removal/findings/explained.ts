import { type Claim, judged } from '../../core/coverage.ts';
import type { Span } from '../../core/source.ts';
import { code } from '../../core/wording.ts';
import type { Refusal, Upgrade } from '../analysis.ts';
import { holdsLabels } from '../model/maps.ts';
import type { Cause } from '../model/types.ts';
import { isReportedSize } from './occurrences.ts';

/** What the server's message for this cause would name. */
function subjectOf(cause: Cause): string {
  switch (cause.type) {
    case 'dash':
    case 'conflict':
      return cause.key;
    case 'key':
    case 'value':
      return cause.text;
    case 'delete-value':
      return cause.value;
    case 'non-string':
      return !cause.map || holdsLabels(cause.map) ? 'labels' : 'annotations';
    default:
      return '';
  }
}

/** The server has one message for every change to a StatefulSet's fixed fields. */
function typeOf({ type }: Cause, kind: string): Cause['type'] {
  return type === 'selector-changed' && kind === 'StatefulSet.apps' ? 'claim-template' : type;
}

function causeSpans(upgrades: Upgrade[]): Map<string, Span> {
  const spans = new Map<string, Span>();
  for (const upgrade of upgrades) {
    const { sent } = upgrade;
    for (const { upgraded, fresh } of upgrade.possible) {
      for (const cause of [...upgraded.causes, ...fresh.causes]) {
        if (cause.type === 'size' && !isReportedSize(cause, upgrade)) continue;
        // The refusal of a patch does not say where the value that is no string lies.
        for (const subject of [subjectOf(cause), ...(cause.type === 'non-string' ? [''] : [])]) {
          const id = `${typeOf(cause, sent.kind)} ${subject}`;
          if (!spans.has(id)) spans.set(id, sent.manifest.keySpan(cause.path));
        }
      }
    }
  }
  return spans;
}

const NOUNS: Partial<Record<Cause['type'], string>> = {
  conflict: 'a server-side apply conflict',
  'delete-value': "the cluster-version operator's refusal of a delete annotation",
  'selector-changed': "the API server's refusal of a change to an immutable field",
  'claim-template': "the API server's refusal of a change to a StatefulSet",
  'job-template': "the API server's refusal of a changed pod template",
  'selector-mismatch': "the API server's refusal of a selector that does not match its template",
};

/** Claims each message, and keeps those whose cause no manifest beside them shows. */
export function explainRefusals(all: Refusal[], upgrades: Upgrade[]): { refusals: Refusal[]; recognised: Claim[] } {
  const spans = all.length > 0 ? causeSpans(upgrades) : new Map<string, Span>();
  const causeOf = ({ type, subject }: Refusal): Span | undefined => spans.get(`${type} ${subject}`);
  const recognised = all.map((refusal) => {
    const { source, start, end } = refusal.line;
    const cause = causeOf(refusal);
    const file = cause && cause.source !== source ? ` of ${code(cause.source.name)}` : '';
    const pointer = cause ? `, which points to line ${cause.source.position(cause.start).line}${file}` : '';
    const noun = NOUNS[refusal.type] ?? "the API server's refusal of a label or annotation";
    return judged(source.span(source.lineStart(start), source.lineEnd(end)), 'message', noun + pointer);
  });
  return { refusals: all.filter((refusal) => !causeOf(refusal)), recognised };
}
