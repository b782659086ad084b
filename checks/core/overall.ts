import { LABELS_ONLY } from './coverage.ts';
import type { Coverage, ReportOf, VerdictBase } from './types.ts';

/** The result as a whole. */
export interface Overall {
  /** Something was checked, nothing is wrong or in doubt, and all that was given by name was judged. */
  isGreen: boolean;
  /** What was asked for and not judged, and why. Show these unfolded. Those with a `rule` are findings too. */
  gaps: (Coverage & { reason: string })[];
  /** Why it is not green, or what a green result leaves out, in one sentence. */
  reason?: string;
}

export function isUnjudged({ state }: Coverage): boolean {
  return state === 'not-judged' || state === 'failed';
}

function isGap(entry: Coverage): entry is Overall['gaps'][number] {
  return isUnjudged(entry) && Boolean(entry.named || entry.rule);
}

/** False when a clean result would only mean that nothing was understood. */
export function checkedSomething({ coverage, findings }: ReportOf<VerdictBase>): boolean {
  return (
    coverage.some(({ role, state, what }) => !role && (state === 'judged' || what)) ||
    findings.some(({ role, severity }) => !role && severity === 'error')
  );
}

function whyNotGreen(report: ReportOf<VerdictBase>, hasGaps: boolean): string | undefined {
  const { verdicts, findings } = report;
  if (hasGaps) return 'Part of what was given was not checked.';
  if (findings.some(({ severity }) => severity !== 'note')) return 'There are errors or warnings.';
  if (verdicts.some(({ tone }) => tone === 'bad' || tone === 'caution')) return 'A verdict needs attention.';
  if (verdicts.some(({ tone }) => tone === 'unknown')) return 'The input does not decide every answer.';
  return checkedSomething(report) ? undefined : 'Nothing that can be checked was found.';
}

/** The one place that says whether a result may be shown as a pass. */
export function overallOf(report: ReportOf<VerdictBase>): Overall {
  // A failure covers every input, and is told once.
  const failed = report.coverage.filter(({ state }) => state === 'failed');
  const repeats = new Set(failed.filter(({ reason }, at) => failed.findIndex((each) => each.reason === reason) < at));
  const gaps = report.coverage.filter(isGap).filter((entry) => !repeats.has(entry));
  const reason = whyNotGreen(report, gaps.length > 0);
  if (reason) return { isGreen: false, gaps, reason };
  const isPartial = report.coverage.some(({ code, named, role }) => code === LABELS_ONLY && named && !role);
  const scope = 'Where a manifest has no verdict, only its labels and annotations were checked.';
  return { isGreen: true, gaps, ...(isPartial && { reason: scope }) };
}
