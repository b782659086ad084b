import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { overallOf } from '../../../checks/core/api.ts';
import type { Report } from '../../../checks/index.ts';
import { tally } from '../../../checks/report/tally.ts';
import type { Checked } from '../checking/use-report.ts';
import { hasPlaceholders } from '../share/Omissions.tsx';

interface Props {
  checked: Checked;
  slow: boolean;
  output: RefObject<HTMLElement>;
}

const FIRST_HEADLINE = '.answers :is(.verdict-headline, .verdict-line)';

function summaryOf(report: Report): string | undefined {
  const { isGreen, gaps, reason } = overallOf(report);
  const found = tally(report.findings);
  if (gaps.some(({ state }) => state === 'failed')) return 'Not checked: the checker failed';
  if (gaps.length > 0) return found ? `Not all checked: ${found}` : 'Not all checked';
  return found || (isGreen ? 'No findings' : reason);
}

/** The count of findings and, for screen readers, the verdict that stands first. */
export function Status({ checked, slow, output }: Props): JSX.Element {
  const { work, report, failure } = checked;
  const [headline, setHeadline] = useState('');
  // Each view decides which verdict it leads with, so only the page knows.
  useLayoutEffect(() => setHeadline(output.current?.querySelector(FIRST_HEADLINE)?.textContent ?? ''), [checked]);
  if (slow) return <>Checking…</>;
  if (!report)
    return (
      <>{failure ? 'Not checked' : 'The verdict appears here as you paste or type. Nothing leaves your browser.'}</>
    );
  return (
    <>
      <span class="sr-only">{headline} </span>
      {summaryOf(report)}
      {work.inputs.some(({ text }) => hasPlaceholders(work, text)) && ' (in a copy with placeholders)'}
    </>
  );
}
