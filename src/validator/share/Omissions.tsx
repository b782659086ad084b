import type { JSX } from 'preact';
import { describeOmitted, lacksResults } from '../../../checks/report/share/omitted.ts';
import { PLACEHOLDER } from '../../../checks/report/share/placeholders.ts';
import { Prose } from '../../views/parts/index.ts';
import type { Work } from '../../work/work.ts';

/** Whether `text`, one of the work's, came through a link that replaced some of its values. */
export function hasPlaceholders({ omitted }: Work, text: string): boolean {
  return omitted !== undefined && (omitted.standIns === true || PLACEHOLDER.test(text));
}

/** What a shared link left out. It stays through fixes, edits and reloads, for as long as it is true. */
export function Omissions({ work }: { work: Work }): JSX.Element | null {
  const showsPlaceholders = work.omitted && work.inputs.some(({ text }) => PLACEHOLDER.test(text));
  const sentences = [
    ...(showsPlaceholders
      ? [
          'This came in a link that has `hidden-1` or `(left out)` in place of secrets and of text that the result did not need.',
        ]
      : []),
    ...describeOmitted(work.omitted),
  ];
  if (sentences.length === 0) return null;
  return (
    <p class="notice omissions" data-tone={lacksResults(work.omitted) ? 'caution' : 'unknown'}>
      <Prose text={`${sentences.join(' ')} Make any fix in the original files, not in this copy.`} />
    </p>
  );
}
