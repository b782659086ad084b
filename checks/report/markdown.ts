import type { Finding, Verdict } from '../index.ts';
import { type Digest, digest, placeOf, placeOfSkipped } from './digest.ts';
import { markdownCode, markdownLink, markdownProse } from './markdown-text.ts';
import type { Run } from './run.ts';
import { terminalText } from './terminal-text.ts';

const TONES: Record<Verdict['tone'], string> = { good: 'Good', caution: 'Caution', bad: 'Bad', unknown: 'Cannot tell' };
const SEVERITY_NAMES = { error: 'Error', warning: 'Warning', note: 'Note' } as const;

function verdictItem({ verdict, evidence }: Digest['verdicts'][number]): string {
  const head = `- **${TONES[verdict.tone]}** at ${markdownCode(placeOf(verdict))}: ${markdownProse(verdict.headline)}`;
  return [head, ...evidence.map((line) => `  - ${markdownProse(line)}`)].join('\n');
}

function findingItem(finding: Finding, site?: string): string {
  const rule = site ? markdownLink(`\`${finding.rule}\``, finding.url) : markdownCode(finding.rule);
  return [
    `- **${SEVERITY_NAMES[finding.severity]}** at ${markdownCode(placeOf(finding, finding.column))} (${rule})`,
    `  - ${markdownProse(finding.message)}`,
    `  - To do: ${markdownProse(finding.remedy)}`,
  ].join('\n');
}

function section(title: string, items: string[]): string[] {
  return items.length > 0 ? [`### ${title}`, items.join('\n')] : [];
}

/** For a job summary or a comment on a pull request. */
export function formatMarkdown(run: Run): string {
  const { verdicts, skipped, summary } = digest(run);
  const findings = run.report.findings.map((finding) => findingItem(finding, run.site));
  const skips = skipped.map((item) => `- ${markdownCode(placeOfSkipped(item))}: ${markdownProse(item.reason)}`);
  const blocks = [
    '## Operator Conventions',
    markdownProse(summary.join(' ')),
    ...section('Verdicts', verdicts.map(verdictItem)),
    ...section('Findings', findings),
    ...section('Skipped', skips),
  ];
  return `${blocks.join('\n\n').split('\n').map(terminalText).join('\n')}\n`;
}
