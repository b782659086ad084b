import type { Remark } from '../core/convention.ts';
import type { Span } from '../core/source.ts';
import { code } from '../core/wording.ts';
import type { Passage } from '../core/workspace.ts';
import type { Fault, Refusal, Upgrade } from './analysis.ts';
import { isDashed } from './keys.ts';
import { holdsLabels } from './maps.ts';
import { isReportedSize } from './sightings.ts';

type Decoded = Omit<Refusal, 'at'>;

interface Pattern {
  /** Every repeat is bounded. Quotes may be escaped, as in a log line or a condition's message. */
  regex: RegExp;
  decode(match: RegExpExecArray, textBefore: string): Decoded | undefined;
}

const CONFLICT_REACH = 4000;

const PATTERNS: Pattern[] = [
  {
    regex:
      /(?:metadata|template|selector)\.(?:labels|annotations|matchLabels): Invalid value: \\{0,3}"([^"\n]{0,400}?)\\{0,3}": (name part|prefix part|a qualified name|a valid label key|a valid label|must be no more than 63)/g,
    decode([, subject = '', detail = '']) {
      if (detail === 'a valid label' || detail.startsWith('must')) return { type: 'value', subject, detail };
      return { type: isDashed(subject) ? 'dash' : 'key', subject, detail };
    },
  },
  {
    regex: /metadata\.annotations: Too long: (?:must have at most|may not be more than) 262144/g,
    // For a CRD, `structural-crds/too-large-to-apply` speaks.
    decode: (_, textBefore) =>
      /CustomResourceDefinition/i.test(textBefore) ? undefined : { type: 'size', subject: '', detail: '' },
  },
  {
    regex: /spec\.selector: Invalid value: (?:(?!Invalid value)[^\n]){0,1000}?: field is immutable/g,
    decode: () => ({ type: 'selector-changed', subject: '', detail: '' }),
  },
  {
    regex: /spec: Forbidden: updates to statefulset spec for fields other than/g,
    decode: () => ({ type: 'selector-changed', subject: '', detail: 'StatefulSet' }),
  },
  {
    regex: /spec\.template: Invalid value: (?:(?!Invalid value)[^\n]){0,30000}?: field is immutable/g,
    decode: () => ({ type: 'job-template', subject: '', detail: '' }),
  },
  {
    regex:
      /patch: Invalid value: (?:(?!Invalid value)[^\n]){0,30000}?: (?:unrecognized type: string|cannot convert \w{1,8} to string)/g,
    decode: () => ({ type: 'non-string', subject: '', detail: '' }),
  },
  {
    regex: /`?selector`? does not match template `?labels`?/g,
    decode: () => ({ type: 'selector-mismatch', subject: '', detail: '' }),
  },
  {
    regex:
      /cannot unmarshal (number|bool|array|object|string) into Go struct field \w{0,40}(?:\.\w{1,40}){0,8}?\.(labels|annotations) of type/g,
    decode: ([, detail = '', subject = '']) => ({ type: 'non-string', subject, detail }),
  },
  {
    regex: /\.metadata\.(labels|annotations)\.\S{1,320}: expected string, got/g,
    decode: ([, subject = '']) => ({ type: 'non-string', subject, detail: '' }),
  },
  {
    regex: /Apply failed with \d{1,6} conflicts?: conflicts? with \\{0,3}"([^"\\\n]{1,128})\\{0,3}"/g,
    decode({ 1: detail = '', input, index }) {
      const [, fields = ''] = input.slice(index, index + CONFLICT_REACH).split('Apply failed', 2);
      return {
        type: 'conflict',
        subject: /\.metadata\.(?:labels|annotations)\.([\w./-]*\w)/.exec(fields)?.[1] ?? '',
        detail,
      };
    },
  },
  {
    regex:
      /invalid delete annotation \\{0,3}"release\.openshift\.io\/delete\\{0,3}" value: \\{0,3}"([^"\\\n]{0,200})\\{0,3}"/g,
    decode: ([, subject = '']) => ({ type: 'delete-value', subject, detail: '' }),
  },
];

/** The refusals about labels, annotations, selectors and field ownership that are quoted in a passage. */
export function readRefusals({ source, start, text }: Passage): Refusal[] {
  if (source.name.endsWith('.go')) return [];
  return PATTERNS.flatMap(({ regex, decode }) =>
    [...text.matchAll(regex)].flatMap((match) => {
      const decoded = decode(match, text.slice(Math.max(0, match.index - 400), match.index));
      const from = start + match.index;
      return decoded ? [{ ...decoded, at: source.span(from, from + match[0].length) }] : [];
    }),
  );
}

/** What the server's message for this fault would name. */
function subjectOf(fault: Fault): string {
  switch (fault.type) {
    case 'dash':
    case 'conflict':
      return fault.key;
    case 'key':
    case 'value':
      return fault.text;
    case 'delete-value':
      return fault.value;
    case 'non-string':
      return !fault.map || holdsLabels(fault.map) ? 'labels' : 'annotations';
    default:
      return '';
  }
}

function faultSpans(upgrades: Upgrade[]): Map<string, Span> {
  const spans = new Map<string, Span>();
  for (const upgrade of upgrades) {
    const { sent, applier, runs } = upgrade;
    for (const { upgraded, fresh } of applier ? [runs[applier]] : Object.values(runs)) {
      for (const fault of [...upgraded.faults, ...fresh.faults]) {
        if (fault.type === 'size' && !isReportedSize(fault, upgrade)) continue;
        // The refusal of a patch does not say where the value that is no string lies.
        for (const subject of [subjectOf(fault), ...(fault.type === 'non-string' ? [''] : [])]) {
          const id = `${fault.type} ${subject}`;
          if (!spans.has(id)) spans.set(id, sent.manifest.keySpan(fault.path));
        }
      }
    }
  }
  return spans;
}

const NOUNS: Partial<Record<Fault['type'], string>> = {
  conflict: 'a server-side apply conflict',
  'delete-value': "the CVO's refusal of a delete annotation",
  'selector-changed': "the API server's refusal of a change to an immutable field",
  'job-template': "the API server's refusal of a changed pod template",
  'selector-mismatch': "the API server's refusal of a selector that does not match its template",
};

/** Claims each message, and keeps those whose fault no manifest beside them shows. */
export function explainRefusals(all: Refusal[], upgrades: Upgrade[]): { refusals: Refusal[]; recognised: Remark[] } {
  const spans = all.length > 0 ? faultSpans(upgrades) : new Map<string, Span>();
  const causeOf = ({ type, subject }: Refusal): Span | undefined => spans.get(`${type} ${subject}`);
  const recognised = all.map((refusal) => {
    const { source, start, end } = refusal.at;
    const cause = causeOf(refusal);
    const file = cause && cause.source !== source ? ` of ${code(cause.source.name)}` : '';
    const pointer = cause ? `, which points to line ${cause.source.position(cause.start).line}${file}` : '';
    const noun = NOUNS[refusal.type] ?? "the API server's refusal of a label or annotation";
    return { at: source.span(source.lineStart(start), source.lineEnd(end)), text: noun + pointer };
  });
  return { refusals: all.filter((refusal) => !causeOf(refusal)), recognised };
}
