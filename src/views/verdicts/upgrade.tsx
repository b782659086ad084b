import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Applier } from '../../../checks/index.ts';
import { Evidence, VerdictList } from '../parts/index.ts';
import { ApplierTiles } from './upgrade/ApplierTiles.tsx';
import { KeyTable } from './upgrade/KeyTable.tsx';
import type { UpgradeVerdict } from './upgrade/key-rows.ts';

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

/** The reader's pick among the appliers gives way to a new choice in the validator. */
function Detail({ verdict }: { verdict: UpgradeVerdict }): JSX.Element {
  return <Simulation key={verdict.applier} verdict={verdict} />;
}

export default function UpgradeView({ verdicts }: { verdicts: UpgradeVerdict[] }): JSX.Element {
  return <VerdictList verdicts={verdicts} Detail={Detail} />;
}
