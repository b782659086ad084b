import { isRollback } from '../../platform/cluster-operators/versions.ts';
import type { Cluster, Hold } from '../analysis.ts';
import { gateOf } from '../model/gate.ts';
import { isFault } from '../model/holds.ts';
import { isFailing } from '../model/operator-status.ts';
import { isWholeList } from '../model/payload.ts';
import { isUnderWay } from '../model/phase.ts';
import { named } from '../wording.ts';

// What the inputs cannot show, each with the command that does.

/** The cluster complains of it, and its own status shows nothing wrong. */
function isDisputed(hold: Hold): boolean {
  const { complaint, operator } = hold;
  return (
    isFault(hold) && complaint !== 'no-versions' && operator !== undefined && gateOf(operator).blocksUpdate === false
  );
}

function onProgress({ operators, diagnosis }: Cluster): (string | false)[] {
  const { phase, pace, progress, from, to, suspects, waitingFor, hasUnlistedErrors } = diagnosis;
  const rolling = operators.filter(({ isGated, progressing }) => isGated && progressing === 'True');
  const disputed = waitingFor.filter(isDisputed);
  const untimed =
    progress?.minutes === undefined && !progress?.times
      ? 'Cannot tell for how long, or whether it is moving. Add `oc get clusterversion`, which has the time since it began.'
      : 'Cannot tell whether it is still moving. Run the same commands again in 15 minutes, and compare.';
  return [
    !progress?.to &&
      from !== undefined &&
      to !== undefined &&
      isRollback(from, to) &&
      'The operators that update first have the older version. If this is a rollback, `oc get clusterversion` confirms it.',
    hasUnlistedErrors &&
      'The cluster reports several errors, and this input does not list them. `oc adm upgrade` does.',
    suspects.length > 0 &&
      'No operator shows that the update has come to it. A manifest or an operand’s version may hold it before them: `oc adm upgrade` tells.',
    phase === 'settled' &&
      progress?.hidesRefusal === true &&
      'If an update was asked for and refused, this table does not show it. `oc adm upgrade` does.',
    disputed.length > 0 &&
      `The cluster complains of ${named(disputed)}, whose own status looks fine. The cluster checks every few minutes, so run both commands again.`,
    isUnderWay(diagnosis) && !pace && untimed,
    phase === 'unknown' &&
      !progress?.isReapplying &&
      rolling.length > 0 &&
      `Cannot tell whether an update is waiting for ${named(rolling)}, or none is under way. \`oc get clusterversion\` tells.`,
  ];
}

function onOperators({ operators, diagnosis }: Cluster): (string | false)[] {
  const { phase, progress, waitingFor } = diagnosis;
  const hides = (...forms: string[]): boolean =>
    !isUnderWay(diagnosis) && operators.some(({ form, upgradeable }) => forms.includes(form) && upgradeable === null);
  const exempt = operators.filter((operator) => operator.exemption && isFailing(operator));
  const replaced = operators.filter((operator) => operator.replaced);
  return [
    replaced.length > 0 &&
      `This input shows ${named(replaced)} more than once, differently, and the last one counts. To judge two listings, give each as an input of its own.`,
    exempt.length > 0 && `Failing, but not known to stop an update: ${named(exempt)}.`,
    phase !== 'refused' &&
      operators.length === 0 &&
      !progress?.isAllHealthy &&
      `No operator’s status is shown${waitingFor.length > 0 ? ', and the cluster does not always name all that it waits for' : ''}. Add \`oc get co\`.`,
    operators.length > 0 &&
      !isWholeList(operators) &&
      'This speaks only for the operators shown. `oc get co` lists them all.',
    hides('table') &&
      'A table shows neither Upgradeable nor `managementState`. `oc get co -o yaml` shows the first. The second is in each operator’s own resource.',
    hides('installer', 'log', 'summary', 'excerpt') &&
      'This input names only some conditions. `oc get co -o yaml` shows them all.',
  ];
}

export function caveatsOf(cluster: Cluster): string[] {
  return [...onProgress(cluster), ...onOperators(cluster)].filter((caveat) => caveat !== false);
}
