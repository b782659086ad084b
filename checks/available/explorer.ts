import { knownOperator } from '../platform/cluster-operators/catalogue.ts';
import type { OperatorStatus } from './analysis.ts';
import { REMOVABLE } from './model/management-states.ts';

// The states that the condition explorer offers, and the objects that a cluster in such a state holds.

export const EXPLORED = {
  names: [...REMOVABLE] as string[],
  states: ['Managed', 'Removed', 'Unmanaged'],
  statuses: ['True', 'False', 'Unknown', ''] as const,
};

const VERSIONS = { old: '4.16.9', new: '4.17.2' };

/** What an operator in good order reports. Of these four, only the console goes Unknown when Unmanaged. */
export function usualStatus(name: string, managementState: string): OperatorStatus {
  const operator = { name, managementState, version: VERSIONS.new, behind: false, isAwaited: false, isGated: true };
  if (name === 'console' && managementState === 'Unmanaged') {
    return { ...operator, available: 'Unknown', progressing: 'Unknown', degraded: 'Unknown', upgradeable: 'Unknown' };
  }
  const upgradeable = name === 'console' ? 'True' : '';
  return { ...operator, available: 'True', progressing: 'False', degraded: 'False', upgradeable };
}

export function withVersion(operator: OperatorStatus, version: keyof typeof VERSIONS): OperatorStatus {
  return { ...operator, version: VERSIONS[version], behind: version === 'old', isAwaited: version === 'old' };
}

const updateWaitingOn = (name: string): string => `---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata:
  name: version
status:
  conditions:
  - type: Progressing
    status: "True"
    message: "Working towards ${VERSIONS.new}: 700 of 859 done (81% complete), waiting on ${name}"
  desired:
    version: ${VERSIONS.new}
  history:
  - state: Partial
    version: ${VERSIONS.new}
  - state: Completed
    version: ${VERSIONS.old}
`;

export function manifestsFor(operator: OperatorStatus): string {
  const { name, managementState, version, available, progressing, degraded, upgradeable, behind } = operator;
  const { kind, group } = knownOperator(name)?.operatorConfig ?? {};
  const conditions = Object.entries({
    Available: available,
    Progressing: progressing,
    Degraded: degraded,
    Upgradeable: upgradeable,
  })
    .filter(([, status]) => status)
    .map(
      ([type, status]) =>
        `\n  - type: ${type}\n    status: "${status}"\n    lastTransitionTime: "2025-03-04T09:12:00Z"`,
    );
  return `apiVersion: ${group}/v1
kind: ${kind}
metadata:
  name: ${kind === 'Tuned' ? 'default' : 'cluster'}
spec:
  managementState: ${managementState}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: ${name}
status:
  conditions:${conditions.join('') || ' []'}
  versions:
  - name: operator
    version: ${version}
${behind ? updateWaitingOn(name) : ''}`;
}
