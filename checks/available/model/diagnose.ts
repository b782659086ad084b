import type { ShownStatus } from '../../platform/cluster-operators/status.ts';
import { isBefore, releaseVersionsOf } from '../../platform/cluster-operators/versions.ts';
import type { Cluster, ClusterState, Exemption, Management, Message, Operator } from '../analysis.ts';
import { complaintsOf } from './complaints.ts';
import { isRemovable, stateCommand } from './management-states.ts';
import { blockOf, minorBlockOf } from './obstacles.ts';
import { timingOf } from './pace.ts';
import { exemptionOf, leftBehindIn } from './payload.ts';
import { isUnderWay, type PhaseReading, phaseReadingOf } from './phase.ts';
import { positionOf } from './position.ts';

type ManagementLookup = (shown: ShownStatus) => Management | undefined;

const IS_GATED: Record<Exemption, false | null> = {
  'add-on': false,
  overridden: false,
  disabled: false,
  unfamiliar: null,
  'left-behind': null,
};

function operatorsOf(
  statuses: ShownStatus[],
  messages: Message[],
  reading: PhaseReading,
  managementOf: ManagementLookup,
): Operator[] {
  const { phase, to, progress } = reading;
  const releases = new Set(releaseVersionsOf(statuses));
  const named = new Set(messages.map(({ name }) => name));
  const target = phase === 'updating' || phase === 'settled' ? to : undefined;
  const leftBehind = progress?.failing && !isUnderWay(reading) ? new Set() : leftBehindIn(statuses, to);
  const exemptionFor = (shown: ShownStatus): Exemption | undefined => {
    if (named.has(shown.name)) return undefined;
    return exemptionOf(shown, releases, progress) ?? (leftBehind.has(shown.name) ? 'left-behind' : undefined);
  };
  return statuses.map((shown) => {
    const { name, version, conditions } = shown;
    const management = managementOf(shown);
    const exemption = exemptionFor(shown);
    return {
      ...shown,
      available: conditions.Available.status,
      progressing: conditions.Progressing.status,
      degraded: conditions.Degraded.status,
      upgradeable: conditions.Upgradeable.status,
      management,
      managementState: management?.state.slice(0, 100) ?? null,
      behind: !exemption && target !== undefined && version !== null && version !== target,
      isAwaited: false,
      isGated: exemption ? IS_GATED[exemption] : true,
      exemption,
      isRemovable: isRemovable(name),
      stateCommand: stateCommand(name),
    };
  });
}

export function diagnose(
  state: ClusterState,
  managementOf: ManagementLookup,
): Pick<Cluster, 'operators' | 'knownIssues' | 'diagnosis'> {
  const reading = phaseReadingOf(state.statuses, state.progress);
  const { phase, from, to, progress, refusal } = reading;
  const said = complaintsOf(state, progress);
  const operators = operatorsOf(state.statuses, said.messages, reading, managementOf);
  const position = positionOf(operators, reading, said);
  for (const { operator, complaint } of [...position.waitingFor, ...position.suspects]) {
    if (operator) operator.isAwaited = operator.behind || isUnderWay(reading) || complaint === 'waiting';
  }
  const { failures, error, hasUnlistedErrors } = said;
  const stand = { phase, from, to, progress, ...position, failures, error, hasUnlistedErrors };
  const running = phase === 'refused' ? from : to;
  return {
    operators,
    knownIssues: state.knownIssues.map((issue) => ({ ...issue, ...blockOf(issue, operators) })),
    diagnosis: {
      ...stand,
      ...timingOf(stand, operators),
      refusal: refusal && blockOf(refusal, operators, error ? undefined : progress?.failing),
      minorBlock: progress?.notUpgradeable && !refusal ? minorBlockOf(progress.notUpgradeable, operators) : undefined,
      overridesRefusePatch: running ? isBefore(running, '4.22') : null,
    },
  };
}
