// Chooses and orders what the formats for people list: each thing once, and the worst first.
import { clauseAddress, conventionOf } from '../core/addresses.ts';
import { groupBy } from '../core/collections.ts';
import type { Finding, Verdict } from '../index.ts';
import { clusterVerdicts } from './cluster-verdicts.ts';
import type { Run } from './run.ts';

export type Entry = { finding: Finding } | { verdict: Verdict; evidence: string[] };

export interface Selection {
  entries: Entry[];
  /** The good verdicts that are only counted. */
  ticks: Verdict[];
  /** "Cannot tell" about files that did not change, which is only counted too. */
  doubts: Verdict[];
}

const WORST_FIRST = ['error', 'bad', 'warning', 'caution', 'unknown', 'note', 'good'];
const MOST_TICKS = 5;
const MOST_TICKS_WITH_EVIDENCE = 2;

/** These only sum up the findings on their object. The others say more, such as which releases a bundle installs on. */
const SUMS_UP_FINDINGS = new Set(['crd', 'crd-update', 'resource', 'upgrade']);

function objectKey({ object, file }: Finding | Verdict): string {
  return JSON.stringify(object ? [object.kind, object.namespace, object.name] : file);
}

function repeats(verdict: Verdict, finding: Finding): boolean {
  const { tone } = verdict;
  if (tone === 'good' || (tone !== 'caution' && finding.severity === 'note')) return false;
  // What becomes of an object that is refused is no open question.
  if (tone === 'unknown' && finding.severity === 'error' && SUMS_UP_FINDINGS.has(verdict.type)) return true;
  return SUMS_UP_FINDINGS.has(verdict.type)
    ? verdict.clause.startsWith(`${conventionOf(finding.rule)}#`)
    : finding.clauseUrl.endsWith(clauseAddress(verdict.clause));
}

/** "Cannot tell" about the upgrade of a file that did not change would be repeated on every pull request. */
function isStaleDoubt({ inputs }: Run): (verdict: Verdict) => boolean {
  if (inputs.some(({ role }) => role === 'live')) return () => false;
  const oldTexts = new Map(inputs.filter(({ role }) => role).map(({ name, text }) => [name, text]));
  const unchanged = inputs.filter(({ name, text, role }) => !role && oldTexts.get(name) === text);
  const files = new Set(unchanged.map(({ name }) => name));
  return ({ type, tone, file }) => type === 'upgrade' && tone === 'unknown' && files.has(file);
}

function select(all: Verdict[], run: Run): Omit<Selection, 'entries'> & { listed: Verdict[] } {
  if (run.verbose) return { listed: all, ticks: [], doubts: [] };
  const verdicts = all.filter((verdict) => !('copyOf' in verdict));
  const good = verdicts.filter(({ tone }) => tone === 'good');
  const isCounted = run.older !== undefined || good.length > MOST_TICKS;
  const findingsOn = groupBy(run.report.findings, objectKey);
  const isSaid = (verdict: Verdict): boolean =>
    run.older?.hadVerdict(verdict) ||
    (findingsOn.get(objectKey(verdict)) ?? []).some((finding) => repeats(verdict, finding));
  const byStaleness = groupBy(
    verdicts.filter((verdict) => verdict.tone !== 'good' && !isSaid(verdict)),
    isStaleDoubt(run),
  );
  return {
    listed: [...(byStaleness.get(false) ?? []), ...(isCounted ? [] : good)],
    ticks: isCounted ? good : [],
    doubts: byStaleness.get(true) ?? [],
  };
}

export function selectEntries(run: Run): Selection {
  const { report, verbose } = run;
  const { listed, ...counted } = select(
    report.verdicts.filter(({ type }) => type !== 'diagnosis'),
    run,
  );
  const explainsGood = verbose || listed.filter(({ tone }) => tone === 'good').length <= MOST_TICKS_WITH_EVIDENCE;
  const entries: Entry[] = [
    ...report.findings.map((finding) => ({ finding })),
    ...listed.map((verdict) => ({
      verdict,
      evidence: verdict.tone !== 'good' || explainsGood ? verdict.evidence : [],
    })),
  ];
  const rankOf = (entry: Entry): number =>
    WORST_FIRST.indexOf('finding' in entry ? entry.finding.severity : entry.verdict.tone);
  // What answers for a whole cluster comes before any one operator.
  const answers = [...report.verdicts.filter(({ type }) => type === 'diagnosis'), ...clusterVerdicts(report)];
  return {
    entries: [
      ...answers.map((verdict) => ({ verdict, evidence: verdict.evidence })),
      ...entries.sort((a, b) => rankOf(a) - rankOf(b)),
    ],
    ...counted,
  };
}
