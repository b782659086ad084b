import type { Status } from './verdict.ts';

/** All that decides what one ClusterOperator does to its cluster. */
export interface Situation {
  name: string;
  available: Status;
  progressing: Status;
  degraded: Status;
  upgradeable: Status;
  managementState: string | null;
  /** It does not report the version that the release asks of it. */
  behind: boolean;
  /** Known not to be part of the release, so that nothing waits for it. */
  isAddOn: boolean;
}

/** Unknown and missing count as not available. */
export function isUnavailable({ available }: Situation): boolean {
  return available !== null && available !== 'True';
}

/** Unknown and missing count as degraded. */
export function isDegraded({ degraded }: Situation): boolean {
  return degraded !== null && degraded !== 'False';
}

export function isFalseWhenRemoved(situation: Situation): boolean {
  return situation.managementState === 'Removed' && isUnavailable(situation);
}

export function isUnknownWhenUnmanaged({ managementState, available, degraded }: Situation): boolean {
  return managementState === 'Unmanaged' && (available === 'Unknown' || degraded === 'Unknown');
}

/** "Available=False", or "no Available condition". */
export function stated(type: string, status: Status): string {
  return status ? `\`${type}=${status}\`` : `no \`${type}\` condition`;
}
