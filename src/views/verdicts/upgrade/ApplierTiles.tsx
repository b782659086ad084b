import type { JSX } from 'preact';
import { APPLIERS, count } from '../../../../checks/core/api.ts';
import type { Applier } from '../../../../checks/index.ts';
import { Icon } from '../../parts/index.ts';
import type { Fate, UpgradeVerdict } from './key-rows.ts';

const OUTCOMES: [Fate, (keys: string) => string][] = [
  ['stays', (keys) => `leaves ${keys}`],
  ['undefined', () => 'varies'],
  ['ignored', () => 'is skipped'],
  ['wiped', (keys) => `wipes ${keys}`],
  ['removed', (keys) => `removes ${keys}`],
  ['unexplained', (keys) => `keeps ${keys}`],
];

function upgradeOutcome({ accounts, byApplier }: UpgradeVerdict, applier: Applier): string {
  const { deleted, fates } = accounts[applier];
  if (byApplier[applier].refused) return 'is refused';
  if (deleted) return 'deletes it';
  for (const [fate, say] of OUTCOMES) {
    const amount = fates.filter((each) => each.fate === fate).length;
    if (amount > 0) return say(count(amount, 'key'));
  }
  return 'works';
}

function outcomes(verdict: UpgradeVerdict, applier: Applier): string[] {
  const { oldCluster, deleted, freshRefused } = verdict.accounts[applier];
  if (verdict.byApplier[applier].refused === null) return ['Not simulated'];
  const install = `Install ${freshRefused ? 'is refused' : deleted ? 'skips it' : 'works'}`;
  return oldCluster ? [`Upgrade ${upgradeOutcome(verdict, applier)}`, install] : [install];
}

interface Props {
  verdict: UpgradeVerdict;
  shown: Applier;
  onPick(applier: Applier): void;
}

/** The four appliers side by side. Each is also the button that shows its keys. */
export function ApplierTiles({ verdict, shown, onPick }: Props): JSX.Element {
  return (
    <div class="upgrade-appliers">
      {APPLIERS.map((applier) => {
        const { name, tone } = verdict.accounts[applier];
        return (
          <button
            key={applier}
            type="button"
            data-tone={tone}
            aria-pressed={applier === shown}
            onClick={() => onPick(applier)}
          >
            <strong>
              <Icon name={tone} /> {name.replace(/^the | apply$/, '')}
            </strong>
            {outcomes(verdict, applier).map((outcome) => (
              <span key={outcome}>{outcome}</span>
            ))}
          </button>
        );
      })}
    </div>
  );
}
