import type { Finding, Verdict } from '../index.ts';
import { digest, otherPlaces, placeOf, placeOfSkipped } from './digest.ts';
import { markdownCode, markdownLink, markdownProse } from './markdown-text.ts';
import type { Run } from './run.ts';
import { terminalText } from './terminal-text.ts';

const TONES: Record<Verdict['tone'], string> = { good: 'Good', caution: 'Caution', bad: 'Bad', unknown: 'Cannot tell' };
const SEVERITY_NAMES = { error: 'Error', warning: 'Warning', note: 'Note' } as const;

function verdictItem(verdict: Verdict, evidence: string[]): string {
  const head = `- **${TONES[verdict.tone]}** at ${markdownCode(placeOf(verdict))}: ${markdownProse(verdict.headline)}`;
  return [head, ...evidence.map((line) => `  - ${markdownProse(line)}`)].join('\n');
}

function findingItem(finding: Finding, site?: string): string {
  const rule = site ? markdownLink(`\`${finding.rule}\``, finding.url) : markdownCode(finding.rule);
  return [
    `- **${SEVERITY_NAMES[finding.severity]}** at ${markdownCode(placeOf(finding, finding.column))} (${rule})`,
    `  - ${markdownProse(finding.message)}`,
    ...(finding.alsoAt ? [`  - Also at ${otherPlaces(finding, markdownCode)}`] : []),
    `  - To do: ${markdownProse(finding.remedy)}`,
  ].join('\n');
}

/** For a job summary or a comment on a pull request. */
export function formatMarkdown(run: Run): string {
  const { entries, skipped, summary } = digest(run);
  const items = [
    ...entries.map((entry) =>
      'finding' in entry ? findingItem(entry.finding, run.site) : verdictItem(entry.verdict, entry.evidence),
    ),
    ...skipped.map((item) => `- **Skipped** ${markdownCode(placeOfSkipped(item))}: ${markdownProse(item.reason)}`),
  ];
  const blocks = [
    '## Operator Conventions',
    markdownProse(summary.join(' ')),
    ...(items.length > 0 ? [items.join('\n')] : []),
  ];
  return `${blocks.join('\n\n').split('\n').map(terminalText).join('\n')}\n`;
}
