import { count } from '../core/wording.ts';
import type { Finding, Verdict } from '../index.ts';
import { CodeFrames } from './code-frame.ts';
import { digest, otherPlaces, placeOf, placeOfSkipped } from './digest.ts';
import { fixToApply } from './fixes.ts';
import type { Run } from './run.ts';
import { Pen, SEVERITY_STYLES, type Style } from './terminal-text.ts';

// Every line starts with words or marks of ours: in a CI log, a line that starts with `::` is a command.
const TONES: Record<Verdict['tone'], [string, Style]> = {
  good: ['✓', 'green'],
  caution: ['!', 'yellow'],
  bad: ['✗', 'red'],
  unknown: ['?', 'blue'],
};

function verdictLines(verdict: Verdict, evidence: string[], pen: Pen): string[] {
  return [
    `${pen.text(...TONES[verdict.tone])} ${pen.prose(verdict.headline)}`,
    pen.text(`  at ${placeOf(verdict)}`, 'dim'),
    ...evidence.map((line) => `  - ${pen.prose(line)}`),
  ];
}

function fixLines(finding: Finding, pen: Pen): string[] {
  const automatic = fixToApply(finding, true);
  const label = automatic ? `Fix (${automatic.safe ? '--fix' : '--unsafe-fixes'}):` : 'Choice:';
  return (automatic ? [automatic] : finding.fixes).map(
    ({ title }) => `  ${pen.text(label, 'dim')} ${pen.prose(title)}`,
  );
}

function findingLines(finding: Finding, frames: CodeFrames, pen: Pen, site?: string): string[] {
  const severity = pen.text(finding.severity, SEVERITY_STYLES[finding.severity]);
  return [
    `${severity} ${pen.text(placeOf(finding, finding.column), 'bold')} ${pen.text(finding.rule, 'dim')}`,
    `  Found: ${pen.prose(finding.message)}`,
    ...frames.of(finding),
    ...(finding.alsoAt ? [`  Also at: ${pen.text(otherPlaces(finding))}`] : []),
    `  To do: ${pen.prose(finding.remedy)}`,
    ...fixLines(finding, pen),
    ...(site ? [pen.text(`  See ${finding.url}`, 'dim')] : []),
  ];
}

function nextSteps({ report: { findings } }: Run): string[] {
  const fixes = findings.flatMap((finding) => fixToApply(finding, true) ?? []);
  const safe = fixes.filter((fix) => fix.safe).length;
  const unsafe = fixes.length - safe;
  const worst = findings.find(({ severity }) => severity === 'error') ?? findings[0];
  return [
    safe > 0 && `\`--fix\` fixes ${count(safe, 'finding')}.`,
    unsafe > 0 && `\`--unsafe-fixes\` fixes ${count(unsafe, 'finding')}; add \`--diff\` to look first.`,
    worst && `For a rule's reasons, run \`operator-conventions explain ${worst.rule}\`.`,
  ].filter((line) => typeof line === 'string');
}

export function formatText(run: Run): string {
  const pen = new Pen(run.colour);
  const frames = new CodeFrames(run.inputs, pen);
  const { entries, skipped, summary } = digest(run);
  const recognised = run.verbose ? run.report.recognised : [];
  const unjudged = run.verbose ? (run.report.withoutVerdict ?? []) : [];
  const blocks = [
    recognised.map((item) => `${pen.text(`read ${placeOf(item)}`, 'dim')} ${pen.prose(item.what)}`),
    unjudged.map((item) => `${pen.text(`no verdict ${placeOf(item)}`, 'dim')} ${pen.prose(item.reason)}`),
    ...entries.map((entry) =>
      'finding' in entry
        ? findingLines(entry.finding, frames, pen, run.site)
        : verdictLines(entry.verdict, entry.evidence, pen),
    ),
    skipped.map((item) => `${pen.text(`skipped ${placeOfSkipped(item)}`, 'dim')} ${pen.prose(item.reason)}`),
    [...summary, ...nextSteps(run)].map((line) => pen.prose(line)),
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}
