import type { JSX } from 'preact';
import type { NameVerdict } from '../../../checks/naming/verdict.ts';
import { Evidence, Icon, Paged, Prose, VerdictActions, VerdictCard } from '../parts/index.ts';
import { Names } from './name/Names.tsx';

/** More than this many names are drawn as rows that open. */
const MOST_CARDS = 2;

function Detail({ verdict }: { verdict: NameVerdict }): JSX.Element {
  return (
    <>
      {verdict.remarks.length > 0 && <Evidence lines={verdict.remarks} />}
      <Names {...verdict} />
    </>
  );
}

function rows(verdicts: NameVerdict[]): JSX.Element {
  return (
    <ul class="name-rows panel">
      {verdicts.map((verdict, index) => (
        <li key={index}>
          <details>
            <summary data-tone={verdict.tone}>
              <Icon name={verdict.tone} /> <Prose text={verdict.headline} />{' '}
              {verdict.exception && <span class="muted">An exception.</span>}
            </summary>
            <div class="stack">
              <Detail verdict={verdict} />
              <VerdictActions verdict={verdict} />
            </div>
          </details>
        </li>
      ))}
    </ul>
  );
}

export default function NameView({ verdicts }: { verdicts: NameVerdict[] }): JSX.Element {
  if (verdicts.length > MOST_CARDS) {
    const doubtfulFirst = verdicts.toSorted((a, b) => Number(a.tone === 'good') - Number(b.tone === 'good'));
    return <Paged items={doubtfulFirst} size={12} wrap={rows} />;
  }
  return (
    <>
      {verdicts.map((verdict, index) => (
        <VerdictCard key={index} verdict={verdict}>
          <Detail verdict={verdict} />
        </VerdictCard>
      ))}
    </>
  );
}
