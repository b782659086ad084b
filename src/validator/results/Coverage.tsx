import type { JSX } from 'preact';
import { count, isUnjudged, type Overall } from '../../../checks/core/api.ts';
import type { Report, Skipped } from '../../../checks/index.ts';
import { Paged, Prose } from '../../views/parts/index.ts';

interface Entry {
  file: string;
  line: number;
  text: string;
}

const NAMED_IN_SUMMARY = 2;

function toEntry({ reason, ...place }: Skipped): Entry {
  return { ...place, text: reason };
}

function Entries({ title, entries }: { title: string; entries: Entry[] }): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <div>
      <p class="eyebrow">{title}</p>
      <Paged items={entries}>
        {({ file, line, text }) => (
          <p>
            {file}:{line}: <Prose text={text} />
          </p>
        )}
      </Paged>
    </div>
  );
}

/** What was recognised and what was skipped, so that silence is never taken for a pass. */
export function Coverage({
  report: { recognised, skipped, withoutVerdict = [], coverage },
}: {
  report: Report;
}): JSX.Element | null {
  if (recognised.length + skipped.length === 0) return null;
  const things = [...new Set(recognised.map(({ what }) => what))];
  const more = things.length > NAMED_IN_SUMMARY ? '; and more' : '';
  // A part that a finding speaks of is not among the skipped.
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
        <Entries title="Recognised" entries={recognised.map(({ what, ...place }) => ({ ...place, text: what }))} />
        <Entries title="Without a verdict" entries={withoutVerdict.map(toEntry)} />
        <Entries title="Skipped" entries={skipped.map(toEntry)} />
      </div>
    </details>
  );
}

/** What was given by name and not judged. It stands above the verdicts, so that no tick seems to cover it. */
export function Gaps({ gaps, hasVerdicts }: { gaps: Overall['gaps']; hasVerdicts: boolean }): JSX.Element | null {
  const failures = gaps.filter(({ state }) => state === 'failed');
  // Without verdicts, the findings that say the same are at the top themselves.
  const others = gaps.filter(({ state, rule }) => state !== 'failed' && (hasVerdicts || !rule));
  if (failures.length + others.length === 0) return null;
  return (
    <div class="notice gaps stack" data-tone={failures.length > 0 ? 'bad' : 'caution'}>
      <Entries title="The checker failed, so this is no answer" entries={failures.map(toEntry)} />
      <Entries title="Not checked" entries={others.map(toEntry)} />
    </div>
  );
}

/** What a walk through a folder did not open at all. */
export function LeftOut({ skipped }: { skipped: Skipped[] }): JSX.Element | null {
  if (skipped.length === 0) return null;
  return (
    <details class="coverage left-out">
      <summary>Left out of the folder: {skipped.length}</summary>
      <Entries title="Not opened" entries={skipped.map(toEntry)} />
    </details>
  );
}
