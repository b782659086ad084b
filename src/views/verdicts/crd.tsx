import type { JSX } from 'preact';
import type { CrdVerdict } from '../../../checks/structural-crds/verdict.ts';
import { Evidence, Fold, Paged, useOptions, VerdictList } from '../parts/index.ts';
import { Strip } from './bundle/Strip.tsx';
import { CelCost } from './cel-cost/CelCost.tsx';
import { Explain } from './crd/Explain.tsx';
import { Generated } from './crd/Generated.tsx';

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

const CELLS = {
  accepts: { tone: 'good', mark: '✓', word: 'Accepts' },
  drops: { tone: 'caution', mark: '~', word: 'Drops a part' },
  refuses: { tone: 'bad', mark: '×', word: 'Refuses' },
} as const;

function Releases({ verdict: { releases, release } }: { verdict: CrdVerdict }): JSX.Element {
  const chooser = useOptions();
  const columns = releases.flatMap(({ releases: names, answer, reason }) =>
    names.map((name) => ({ release: name, cells: [{ ...CELLS[answer], reason }] })),
  );
  return (
    <Strip
      label="OpenShift releases: choose one for its answer"
      titles={['The CRD']}
      columns={columns}
      cluster={release}
      onPick={(picked) => chooser?.choose({ release: picked })}
    />
  );
}

function Detail({ verdict }: { verdict: CrdVerdict }): JSX.Element {
  const { evidence, causes, explain, server, releases, cost } = verdict;
  return (
    <>
      <Evidence lines={evidence} />
      {releases.length > 0 && <Releases verdict={verdict} />}
      <CelCost costs={cost} />
      {causes.length > 0 && (
        <Fold summary={`The causes as Kubernetes ${server} lists them`}>
          <Paged items={causes} wrap={causeList} />
        </Fold>
      )}
      {explain && <Explain {...explain} />}
      <Generated {...verdict} />
    </>
  );
}

export default function CrdView({ verdicts }: { verdicts: CrdVerdict[] }): JSX.Element {
  return <VerdictList verdicts={verdicts.filter(({ copyOf }) => !copyOf)} Detail={Detail} />;
}
