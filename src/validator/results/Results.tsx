import type { JSX } from 'preact';
import { conventionOf, SEVERITIES } from '../../../checks/core/api.ts';
import type { Finding, Report, Verdict } from '../../../checks/index.ts';
import { tally } from '../../../checks/report/tally.ts';
import { Paged } from '../../views/parts/index.ts';
import { Verdicts } from '../../views/Verdicts.tsx';
import { Coverage } from './Coverage.tsx';
import { type FindingActions, FindingItem } from './FindingItem.tsx';

interface Props {
  report: Report;
  /** The page's convention. What the others say is folded. */
  focus: string | undefined;
  showFiles: boolean;
  actions: FindingActions;
}

interface Part {
  verdicts: Verdict[];
  findings: Finding[];
}

function split({ verdicts, findings }: Report, focus: string | undefined): [main: Part, others: Part] {
  const isMain = (slug: string | undefined): boolean => slug === focus || slug === 'input';
  const part = (main: boolean): Part => ({
    verdicts: verdicts.filter((verdict) => isMain(verdict.clause.split('#')[0]) === main),
    findings: findings.filter((finding) => isMain(conventionOf(finding.rule)) === main),
  });
  const main = part(true);
  const hasOwnAnswer =
    focus !== undefined &&
    main.verdicts.length + main.findings.filter(({ rule }) => conventionOf(rule) === focus).length > 0;
  return hasOwnAnswer
    ? [main, part(false)]
    : [
        { verdicts, findings },
        { verdicts: [], findings: [] },
      ];
}

function Answers({ part, showFiles, actions }: Pick<Props, 'showFiles' | 'actions'> & { part: Part }): JSX.Element {
  const worstFirst = SEVERITIES.flatMap((severity) => part.findings.filter((finding) => finding.severity === severity));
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
      {worstFirst.length > 0 && <Paged items={worstFirst} wrap={list} />}
    </>
  );
}

export function Results({ report, focus, ...rest }: Props): JSX.Element {
  const [main, others] = split(report, focus);
  return (
    <>
      <Answers part={main} {...rest} />
      {others.verdicts.length + others.findings.length > 0 && (
        <details class="other-conventions">
          <summary>
            From other conventions: {others.findings.length > 0 ? tally(others.findings) : 'verdicts, and no findings'}
          </summary>
          <div class="stack">
            <Answers part={others} {...rest} />
          </div>
        </details>
      )}
      <Coverage report={report} />
    </>
  );
}
