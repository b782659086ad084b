import type { JSX } from 'preact';
import { count, isUnjudged, type Overall } from '../../../checks/core/api.ts';
import type { Report } from '../../../checks/index.ts';
import { Prose } from '../../views/parts/index.ts';
import { Entries } from './Entries.tsx';

const NAMED_IN_SUMMARY = 2;

/** What was recognised and what was skipped, so that silence is never taken for a pass. */
export function Coverage({
  report: { recognised, skipped, withoutVerdict = [], coverage },
}: {
  report: Report;
}): JSX.Element | null {
  if (recognised.length + skipped.length === 0) return null;
  const things = [...new Set(recognised.map(({ what }) => what))];
  const more = things.length > NAMED_IN_SUMMARY ? '; and more' : '';
  // `skipped` leaves out the unjudged parts that have a finding.
  const unjudged = coverage.filter(isUnjudged).length;
  const rest =
    skipped.length === 0 && unjudged > 0
      ? `Not checked: ${count(unjudged, 'part')}`
      : `Skipped: ${skipped.length || 'nothing'}`;
  const summary = `Recognised ${things.slice(0, NAMED_IN_SUMMARY).join('; ') || 'nothing'}${more}. ${rest}.`;
  return (
    <details class="coverage">
      <summary>
        <Prose text={summary} />
      </summary>
      <div class="stack">
        <Entries title="Recognised" entries={recognised.map(({ what, ...place }) => ({ ...place, reason: what }))} />
        <Entries title="Without a verdict" entries={withoutVerdict} />
        <Entries title="Skipped" entries={skipped} />
      </div>
    </details>
  );
}

/** What was given by name and not judged. It stands above the verdicts, so that no tick seems to cover it. */
export function Gaps({ gaps, hasVerdicts }: { gaps: Overall['gaps']; hasVerdicts: boolean }): JSX.Element | null {
  const failures = gaps.filter(({ state }) => state === 'failed');
  // Without verdicts the findings come first, so a gap that has one need not be repeated.
  const others = gaps.filter(({ state, rule }) => state !== 'failed' && (hasVerdicts || !rule));
  if (failures.length + others.length === 0) return null;
  return (
    <div class="notice gaps stack" data-tone={failures.length > 0 ? 'bad' : 'caution'}>
      <Entries title="The checker failed, so this is no answer" entries={failures} />
      <Entries title="Not checked" entries={others} />
    </div>
  );
}
