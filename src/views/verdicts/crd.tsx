import type { JSX } from 'preact';
import type { CrdVerdict } from '../../../checks/structural-crds/verdict.ts';
import { Evidence, Icon, Paged, Prose, VerdictActions, VerdictCard } from '../parts/index.ts';
import { Explain } from './crd/Explain.tsx';
import { Fold } from './crd/Fold.tsx';

/** More than this many CRDs are drawn as rows that open. */
const MOST_CARDS = 2;
const WORST_FIRST = ['bad', 'caution', 'unknown', 'good'];

function causeList(causes: CrdVerdict['causes']): JSX.Element {
  return (
    <ul class="crd-causes">
      {causes.map(({ field, reason }, index) => (
        <li key={index}>
          {field} <span class="muted">{reason}</span>
        </li>
      ))}
    </ul>
  );
}

function Detail({ verdict }: { verdict: CrdVerdict }): JSX.Element {
  const { evidence, causes, explain, server } = verdict;
  return (
    <>
      <Evidence lines={evidence} />
      {causes.length > 0 && (
        <Fold summary={`The causes as Kubernetes ${server} lists them`}>
          <Paged items={causes} wrap={causeList} />
        </Fold>
      )}
      {explain && <Explain {...explain} />}
    </>
  );
}

function rows(verdicts: CrdVerdict[]): JSX.Element {
  return (
    <ul class="crd-rows panel">
      {verdicts.map((verdict) => (
        <li key={`${verdict.file} ${verdict.line}`}>
          <Fold
            summary={
              <span data-tone={verdict.tone}>
                <Icon name={verdict.tone} /> <Prose text={verdict.headline} />
              </span>
            }
          >
            <Detail verdict={verdict} />
            <VerdictActions verdict={verdict} />
          </Fold>
        </li>
      ))}
    </ul>
  );
}

export default function CrdView({ verdicts }: { verdicts: CrdVerdict[] }): JSX.Element {
  if (verdicts.length > MOST_CARDS) {
    const worstFirst = verdicts.toSorted((a, b) => WORST_FIRST.indexOf(a.tone) - WORST_FIRST.indexOf(b.tone));
    return <Paged items={worstFirst} size={12} wrap={rows} />;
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
