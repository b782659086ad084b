import { isDegraded, isUnavailable, type Situation } from './situation.ts';
import type { Alert } from './verdict.ts';

/** What the cluster-version operator does when it reaches an operator. Null is "cannot tell". */
export interface Gate {
  blocksInstall: boolean | null;
  /** Version lag aside. */
  blocksUpdate: boolean | null;
  blocksMinorStart: boolean | null;
  alerts: Alert[];
}

const DOWN: Alert = { name: 'ClusterOperatorDown', severity: 'critical', afterMinutes: 10 };
const DEGRADED: Alert = { name: 'ClusterOperatorDegraded', severity: 'warning', afterMinutes: 30 };
const NOT_UPGRADEABLE: Alert = { name: 'ClusterNotUpgradeable', severity: 'info', afterMinutes: 60 };

export const ALERTS = [DOWN, DEGRADED, NOT_UPGRADEABLE];

/**
 * The alert takes Degraded where that is True or False. Otherwise it falls back to a series that
 * exists for every operator, so Unknown and missing fire it too.
 */
function alertsOf(situation: Situation): Alert[] {
  return [
    ...(isUnavailable(situation) ? [DOWN] : []),
    ...(isDegraded(situation) ? [DEGRADED] : []),
    ...(situation.upgradeable === 'False' ? [NOT_UPGRADEABLE] : []),
  ];
}

/** Progressing plays no part, and neither does `managementState`: the gate never sees it. */
export function gateOf(situation: Situation): Gate {
  const { available, degraded, upgradeable } = situation;
  const blocks = isUnavailable(situation) || isDegraded(situation);
  return {
    blocksInstall: available === null ? null : isUnavailable(situation),
    blocksUpdate: blocks || (available === null || degraded === null ? null : false),
    blocksMinorStart: upgradeable === null ? null : upgradeable === 'False',
    alerts: alertsOf(situation),
  };
}

export function isHealthy(situation: Situation): boolean {
  return gateOf(situation).blocksUpdate === false && situation.upgradeable !== 'False';
}

/** After this long at a version wait, ClusterVersion calls the operator slow. */
export function patienceMinutes(name: string): number {
  return name === 'machine-config' ? 90 : 30;
}
