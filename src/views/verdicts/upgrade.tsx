import type { JSX } from 'preact';
import { code } from '../../../checks/core/api.ts';
import type { UpgradeVerdict } from '../../../checks/label-removal/api.ts';
import { Evidence, VerdictList } from '../parts/index.ts';
import { ApplierTiles } from './upgrade/ApplierTiles.tsx';
import { applierGroups } from './upgrade/applier-groups.ts';
import { KeyTable } from './upgrade/KeyTable.tsx';

function Detail({ verdict }: { verdict: UpgradeVerdict }): JSX.Element | null {
  const { applier, applierEvidence, template, within } = verdict;
  const groups = applierGroups(verdict);
  const shown = applier ?? groups[0]?.appliers[0];
  if (!shown) return null;
  const { name, caveats } = verdict.accounts[shown];
  const notes = [
    ...(applierEvidence ? [`The applier is ${name}: ${applierEvidence}.`] : []),
    ...(template ? [`It comes from the template ${code(template)}.`] : []),
    ...caveats,
  ];
  const tiles = !within && <ApplierTiles verdict={verdict} groups={groups} />;
  return (
    <div class="stack upgrade">
      {!applier && tiles}
      <KeyTable verdict={verdict} applier={shown} />
      {notes.length > 0 && <Evidence lines={notes} />}
      {applier && tiles}
    </div>
  );
}

export default function UpgradeView({ verdicts }: { verdicts: UpgradeVerdict[] }): JSX.Element {
  return <VerdictList verdicts={verdicts} Detail={Detail} />;
}
