import { isBefore } from '../../platform/cluster-operators/versions.ts';
import type { OperatorStatus } from '../analysis.ts';
import type { Alert } from '../verdict.ts';
import { isDegraded, isUnavailable } from './operator-status.ts';

/** What the cluster-version operator does when it reaches an operator. Null is "cannot tell". */
export interface Gate {
  /** From 4.12 a degraded operator passes the gate, but is reported as Failing, and the installer gives up. */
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
function alertsOf(operator: OperatorStatus): Alert[] {
  return [
    ...(isUnavailable(operator) ? [DOWN] : []),
    ...(isDegraded(operator) ? [DEGRADED] : []),
    ...(operator.upgradeable === 'False' ? [NOT_UPGRADEABLE] : []),
  ];
}

/** Progressing plays no part, and neither does `managementState`: the gate never sees it. */
export function gateOf(operator: OperatorStatus): Gate {
  const { available, degraded, upgradeable, version, exemption } = operator;
  const isSkipped = exemption === 'overridden' || exemption === 'disabled' || exemption === 'add-on';
  const isDown = available === null ? null : isUnavailable(operator);
  const failsGate = isDown || isDegraded(operator) || (degraded === null ? null : isDown);
  return {
    blocksInstall: !isSkipped && (isBefore(version, '4.12') ? isDown : failsGate),
    blocksUpdate: !isSkipped && failsGate,
    blocksMinorStart: upgradeable === null ? null : upgradeable === 'False',
    alerts: alertsOf(operator),
  };
}

export function isHealthy(operator: OperatorStatus): boolean {
  return (
    operator.available === 'True' &&
    operator.degraded === 'False' &&
    operator.upgradeable !== 'False' &&
    operator.version !== '' &&
    !operator.isAwaited
  );
}

/** After this long at a version wait, ClusterVersion calls the operator slow. */
export function patienceMinutes(name: string): number {
  return name === 'machine-config' ? 90 : 30;
}
