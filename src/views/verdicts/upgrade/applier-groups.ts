import { count } from '../../../../checks/core/api.ts';
import type { Fate, UpgradeVerdict } from '../../../../checks/label-removal/api.ts';
import type { Applier } from './key-rows.ts';

export interface ApplierGroup {
  appliers: Applier[];
  tone: UpgradeVerdict['tone'];
  outcomes: string[];
}

const WORST_FIRST = ['bad', 'caution', 'unknown', 'good'];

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
  return 'leaves no key behind';
}

/** Only labels and annotations were judged, so no tile says that an upgrade or install works. */
function outcomes(verdict: UpgradeVerdict, applier: Applier): string[] {
  const { oldCluster, deleted, freshRefused } = verdict.accounts[applier];
  if (verdict.byApplier[applier].refused === null) return ['Cannot tell'];
  const install = `Install ${freshRefused ? 'is refused' : deleted ? 'skips it' : 'accepts the keys'}`;
  if (!oldCluster) return [install];
  const upgrade = `Upgrade ${upgradeOutcome(verdict, applier)}`;
  return freshRefused || deleted ? [upgrade, install] : [upgrade];
}

/** The appliers that agree, together. The one in use comes first, and then the worst. */
export function applierGroups(verdict: UpgradeVerdict): ApplierGroup[] {
  const { accounts, applier: inUse } = verdict;
  // An applier with no code for this kind is grouped by the outcome that is assumed for it.
  const isAssumed = (applier: Applier): boolean => accounts[applier].basis === 'unknown';
  const rank = (applier: Applier): number => {
    if (applier === inUse) return -1;
    return isAssumed(applier) ? WORST_FIRST.length : WORST_FIRST.indexOf(accounts[applier].tone);
  };
  const groups: ApplierGroup[] = [];
  for (const applier of (Object.keys(accounts) as Applier[]).sort((a, b) => rank(a) - rank(b))) {
    const own = { appliers: [applier], tone: accounts[applier].tone, outcomes: outcomes(verdict, applier) };
    const agreeing = groups.find(
      (group) => group.outcomes.join() === own.outcomes.join() && (group.tone === own.tone || isAssumed(applier)),
    );
    if (agreeing) agreeing.appliers.push(applier);
    else groups.push(own);
  }
  return groups;
}
