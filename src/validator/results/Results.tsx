import type { JSX } from 'preact';
import { conventionOf, count, type Overall, overallOf, worstFirst } from '../../../checks/core/api.ts';
import type { Finding, Report, Verdict } from '../../../checks/index.ts';
import { tally } from '../../../checks/report/tally.ts';
import { Paged } from '../../views/parts/index.ts';
import { Verdicts } from '../../views/Verdicts.tsx';
import { Coverage, Gaps } from './Coverage.tsx';
import { FindingItem } from './FindingItem.tsx';
import type { FixActions } from './FixOffer.tsx';

interface Props {
  report: Report;
  /** The page's convention. What the others say is folded. */
  focus: string | undefined;
  showFiles: boolean;
  actions: FixActions;
}

interface Answered {
  verdicts: Verdict[];
  findings: Finding[];
}

/** What the page's convention says comes first, with whatever tells that something was not judged. */
function split(
  { verdicts, findings }: Report,
  focus: string | undefined,
  gaps: Overall['gaps'],
): [main: Answered, others: Answered] {
  const gapRules = new Set(gaps.map(({ rule }) => rule));
  const hasOwnAnswer = [...verdicts.map(({ clause }) => clause), ...findings.map(({ rule }) => rule)].some(
    (id) => conventionOf(id) === focus,
  );
  const isMain = (id: string): boolean =>
    !hasOwnAnswer || gapRules.has(id) || [focus, 'input'].includes(conventionOf(id));
  const part = (main: boolean): Answered => ({
    verdicts: verdicts.filter(({ clause }) => isMain(clause) === main),
    findings: findings.filter(({ rule }) => isMain(rule) === main),
  });
  return [part(true), part(false)];
}

function describe({ verdicts, findings }: Answered): string {
  const doubtful = verdicts.filter(({ tone }) => tone !== 'good').length;
  return (
    tally(findings) || (doubtful > 0 ? `${count(doubtful, 'verdict')} to look at` : count(verdicts.length, 'verdict'))
  );
}

function Answers({ part, showFiles, actions }: Pick<Props, 'showFiles' | 'actions'> & { part: Answered }): JSX.Element {
  const list = (shown: Finding[]): JSX.Element => (
    <ul class="findings">
      {shown.map((finding, index) => (
        <FindingItem key={index} finding={finding} showFile={showFiles} actions={actions} />
      ))}
    </ul>
  );
  return (
    <>
      <Verdicts verdicts={part.verdicts} />
      {part.findings.length > 0 && <Paged items={worstFirst(part.findings)} wrap={list} />}
    </>
  );
}

export function Results({ report, focus, ...rest }: Props): JSX.Element {
  const { isGreen, gaps, reason } = overallOf(report);
  const [main, others] = split(report, focus, gaps);
  return (
    <>
      <Gaps gaps={gaps} hasVerdicts={main.verdicts.length > 0} />
      <div class="answers stack">
        <Answers part={main} {...rest} />
      </div>
      {others.verdicts.length + others.findings.length > 0 && (
        <details class="other-conventions">
          <summary>From other conventions: {describe(others)}</summary>
          <div class="stack">
            <Answers part={others} {...rest} />
          </div>
        </details>
      )}
      {isGreen && reason && <p class="muted">{reason}</p>}
      <Coverage report={report} />
    </>
  );
}
