import type { JSX } from 'preact';
import type { Skipped } from '../../../checks/index.ts';
import { Entries } from '../results/Entries.tsx';

/** What a walk through a folder did not open at all. */
export function LeftOut({ skipped }: { skipped: Skipped[] }): JSX.Element | null {
  if (skipped.length === 0) return null;
  return (
    <details class="coverage left-out">
      <summary>Left out of the folder: {skipped.length}</summary>
      <Entries title="Not opened" entries={skipped} />
    </details>
  );
}
