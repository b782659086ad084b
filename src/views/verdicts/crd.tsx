import type { JSX } from 'preact';
import type { CrdVerdict } from '../../../checks/structural-crds/verdict.ts';
import { Evidence, Fold, Paged, VerdictList } from '../parts/index.ts';
import { Explain } from './crd/Explain.tsx';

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

export default function CrdView({ verdicts }: { verdicts: CrdVerdict[] }): JSX.Element {
  return <VerdictList verdicts={verdicts} Detail={Detail} />;
}
