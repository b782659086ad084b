import type { OperatorStatus } from '../analysis.ts';

/** Unknown and missing count as not available. */
export function isUnavailable({ available }: OperatorStatus): boolean {
  return available !== null && available !== 'True';
}

/** Unknown and missing count as degraded. */
export function isDegraded({ degraded }: OperatorStatus): boolean {
  return degraded !== null && degraded !== 'False';
}

export function isFailing(operator: OperatorStatus): boolean {
  return isUnavailable(operator) || isDegraded(operator);
}

export function isFalseWhenRemoved(operator: OperatorStatus): boolean {
  return operator.managementState === 'Removed' && isUnavailable(operator);
}

export function isUnknownWhenUnmanaged({ managementState, available, degraded }: OperatorStatus): boolean {
  return managementState === 'Unmanaged' && (available === 'Unknown' || degraded === 'Unknown');
}
