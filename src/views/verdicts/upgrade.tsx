import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Applier } from '../../../checks/index.ts';
import { Evidence, Paged, VerdictCard } from '../parts/index.ts';
import { ApplierTiles } from './upgrade/ApplierTiles.tsx';
import { KeyTable } from './upgrade/KeyTable.tsx';
import type { UpgradeVerdict } from './upgrade/key-rows.ts';

const WORST_FIRST = ['bad', 'caution', 'unknown', 'good'];
// With more objects than this, those that are fine start folded.
const MOST_UNFOLDED = 3;

function Simulation({ verdict }: { verdict: UpgradeVerdict }): JSX.Element {
  const [picked, pick] = useState<Applier>();
  const shown = picked ?? verdict.applier ?? 'cvo';
  const { name, caveats } = verdict.accounts[shown];
  const chosenBy =
    verdict.applierEvidence && shown === verdict.applier && `The applier is ${name}: ${verdict.applierEvidence}.`;
  const notes = chosenBy ? [chosenBy, ...caveats] : caveats;
  const tiles = <ApplierTiles verdict={verdict} shown={shown} onPick={pick} />;
  return (
    <div class="stack upgrade">
      {!verdict.applier && tiles}
      <KeyTable verdict={verdict} applier={shown} />
      {notes.length > 0 && <Evidence lines={notes} />}
      {verdict.applier && tiles}
    </div>
  );
}

function Folded({ verdict }: { verdict: UpgradeVerdict }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="muted">Keys and appliers</summary>
      {isOpen && <Simulation verdict={verdict} />}
    </details>
  );
}

export default function UpgradeView({ verdicts }: { verdicts: UpgradeVerdict[] }): JSX.Element {
  const worstFirst = WORST_FIRST.flatMap((tone) => verdicts.filter((verdict) => verdict.tone === tone));
  return (
    <Paged items={worstFirst} size={10}>
      {(verdict, index) => {
        const Body = verdict.tone === 'good' && verdicts.length > MOST_UNFOLDED ? Folded : Simulation;
        return (
          <VerdictCard key={`${index} ${verdict.applier} ${verdict.object?.name}`} verdict={verdict}>
            <Body verdict={verdict} />
          </VerdictCard>
        );
      }}
    </Paged>
  );
}
