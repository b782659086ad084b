import { conventionOf } from '../core/addresses.ts';
import { overallOf } from '../core/overall.ts';
import { worstFirst } from '../core/severity.ts';
import { code } from '../core/wording.ts';
import type { Finding, ObjectRef, Report, Verdict } from '../index.ts';
import { CONTROLS } from './controls.ts';
import { jiraProse } from './jira-text.ts';
import { markdownLink, markdownProse } from './markdown-text.ts';
import { describeOmitted, lacksResults, type Omitted } from './share/omitted.ts';
import { tally } from './tally.ts';

/** A reply for a bug tracker. All but `link` is prose: plain text with code between backticks. */
export interface Comment {
  /** What the comment is about, where the verdict does not say so. */
  subject?: string;
  verdict: string;
  evidence: string[];
  remedies: string[];
  linkLabel: string;
  link: string;
  /** What the link lacks. */
  linkNote?: string;
}

/** Jira Cloud, which Red Hat uses, takes Markdown. Only Jira Data Center still takes wiki markup. */
export const COMMENT_FORMATS = {
  plain: 'for Bugzilla',
  markdown: 'as Markdown (Jira, GitHub)',
  jira: 'for Jira Data Center',
} as const;
export type CommentFormat = keyof typeof COMMENT_FORMATS;

/** Room for a whole diagnosis, with its commands. */
const MOST_EVIDENCE = 12;
const MOST_FINDINGS = 5;
const MOST_REMEDIES = 3;
/** Sentences that share this many characters say the same. */
const TELLING_LENGTH = 60;

/** The findings of the verdict's convention that are about its object and no other's. */
export function findingsBehind(report: Report, verdict: Verdict): Finding[] {
  const ofConvention = report.findings.filter((finding) => conventionOf(finding.rule) === conventionOf(verdict.clause));
  const siblings = report.verdicts.filter((other) => conventionOf(other.clause) === conventionOf(verdict.clause));
  // A diagnosis is about the whole cluster.
  if (siblings.length === 1 || verdict.type === 'diagnosis') return ofConvention;
  const next = siblings.find((other) => other.file === verdict.file && other.line > verdict.line);
  return ofConvention.filter(({ file, line, object }) => {
    const isSameName = !object || !verdict.object || object.name === verdict.object.name;
    return (
      isSameName && file === verdict.file && line >= verdict.line && line < (next?.line ?? Number.POSITIVE_INFINITY)
    );
  });
}

/** The names that the page gives to pasted text say nothing to whoever reads the comment. */
const UNNAMED = /^(?:paste|old)(?:-\d+)?$/;

/** Such as "`Namespace web` in `ns.yaml:6`". The object is left out where `said` names it. */
function placeOf({ object, file, line }: { object?: ObjectRef; file: string; line: number }, said = ''): string {
  const name = object?.name && !said.includes(object.name) ? `${code(`${object.kind} ${object.name}`)} ` : '';
  return name + (UNNAMED.test(file) ? `on line ${line}` : `in ${code(`${file}:${line}`)}`);
}

/** A verdict's evidence often gives a fault that a finding gives too, with its rule. Their endings are then the same. */
function beyondFindings(evidence: string[], findings: Finding[]): string[] {
  const isRepeated = (line: string): boolean =>
    findings.some(({ message }) => message.includes(line.slice(-TELLING_LENGTH, -1)));
  if (!evidence.some(isRepeated)) return evidence;
  return evidence.filter((line) => !isRepeated(line) && !/^And \d+ more/.test(line));
}

/** A diagnosis says what to do first. Beside it, its findings would send the reader to operators that only wait. */
function beyondDiagnosis(findings: Finding[], subject?: Verdict): Finding[] {
  if (subject?.type !== 'diagnosis' || subject.lookFirst.length === 0) return findings;
  return findings.filter(({ rule }) => conventionOf(rule) !== conventionOf(subject.clause));
}

/** The comment on one verdict or, without one, on the whole report. `omitted` is what the link lacks. */
export function commentOn(report: Report, link: string, verdict?: Verdict, omitted?: Omitted): Comment {
  const subject = verdict ?? report.verdicts.find(({ type }) => type === 'diagnosis');
  const findings = worstFirst(beyondDiagnosis(verdict ? findingsBehind(report, verdict) : report.findings, subject));
  const more = lacksResults(omitted) ? 'more' : 'more, at the link';
  const firstOf = (lines: string[], most: number): string[] =>
    lines.length > most ? [...lines.slice(0, most), `And ${lines.length - most} ${more}.`] : lines;
  const describe = (finding: Finding): string =>
    `${finding.message} (${finding.severity}, ${code(finding.rule)}, ${placeOf(finding, `${subject?.object?.name} ${finding.message}`)})`;
  const headlines = report.verdicts
    .filter((each) => !('copyOf' in each))
    .toSorted((a, b) => Number(a.tone === 'good') - Number(b.tone === 'good'))
    .map((each) => `${each.headline} (${placeOf(each, each.headline)})`);
  const gaps = verdict ? [] : overallOf(report).gaps;
  const unjudged = gaps.filter(({ rule }) => !rule).map((gap) => `Not checked: ${gap.reason} (${placeOf(gap)})`);
  const alone = headlines.length + unjudged.length === 0 && findings.length === 1 ? findings[0] : undefined;
  const outcome = `The check gives ${tally(findings) || 'no findings'}${gaps.length > 0 ? ' in the part that could be checked' : ''}.`;
  const isNamed = subject && (subject.object || !UNNAMED.test(subject.file));
  return {
    ...(isNamed && { subject: `About ${subject.object ? '' : 'the text '}${placeOf(subject)}:` }),
    verdict: subject?.headline ?? (alone ? describe(alone) : outcome),
    evidence: alone
      ? []
      : [
          ...firstOf(subject ? beyondFindings(subject.evidence, findings) : headlines, MOST_EVIDENCE),
          ...firstOf([...new Set(findings.map(describe))], MOST_FINDINGS),
          ...firstOf(unjudged, MOST_FINDINGS),
        ],
    remedies: [...new Set(findings.slice(0, MOST_FINDINGS).map(({ remedy }) => remedy))].slice(0, MOST_REMEDIES),
    linkLabel: lacksResults(omitted) ? 'Open part of this check' : 'Open this check',
    link,
    linkNote: describeOmitted(omitted).join(' '),
  };
}

/** Bugzilla has no markup, but it turns addresses into links and mail links. */
function plainProse(prose: string): string {
  return prose.replace(CONTROLS, ' ').replace(/:(?=\/\/)|(?<=\bmailto):|(?<=\w)@(?=[\w-]{1,63}\.\w)/gi, '[$&]');
}

interface Markup {
  prose(text: string): string;
  bullet: string;
  link(label: string, url: string): string;
}

const MARKUP: Record<CommentFormat, Markup> = {
  plain: { prose: plainProse, bullet: '-', link: (label, url) => `${label}: ${url}` },
  jira: { prose: jiraProse, bullet: '*', link: (label, url) => `[${label}|${url}]` },
  markdown: { prose: markdownProse, bullet: '-', link: markdownLink },
};

export function formatComment(comment: Comment, format: CommentFormat): string {
  const { prose, bullet, link } = MARKUP[format];
  const items = (lines: string[]): string => lines.map((line) => `${bullet} ${prose(line)}`).join('\n');
  const { remedies } = comment;
  const paragraphs = [
    prose(comment.subject ?? ''),
    prose(comment.verdict),
    items(comment.evidence),
    ...(remedies.length > 1 ? ['What to do:', items(remedies)] : remedies.map((one) => `What to do: ${prose(one)}`)),
    link(comment.linkLabel, comment.link),
    prose(comment.linkNote ?? ''),
  ];
  return paragraphs.filter((paragraph) => paragraph !== '').join('\n\n');
}
