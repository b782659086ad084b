import type { Problem, Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis, Diagnosis, Hold } from '../../analysis.ts';
import { describeCommand } from '../../findings/problems.ts';
import { patienceMinutes } from '../../model/gate.ts';
import { isUnderWay } from '../../model/phase.ts';

const BY_PACE = {
  stuck: { severity: 'error', since: ' It is stuck there.' },
  slow: { severity: 'warning', since: ' It is taking longer than it should.' },
  moving: { severity: 'note', since: '' },
} as const;

function waitingOn({ name, at, message }: Hold, { pace, waitingFor, failures }: Diagnosis): Problem {
  // Beside a failing operator or manifest, it is that one which has stopped the update.
  const isAlone = failures.length === 0 && waitingFor.every(({ complaint }) => complaint === 'waiting');
  const { severity, since } = BY_PACE[(isAlone && pace) || (message?.isOverdue ? 'slow' : 'moving')];
  const command = describeCommand(name);
  return {
    at,
    severity,
    message: `The install or update is waiting for ${code(name)} to finish.${since}`,
    remedy: since
      ? `Run ${command}. Its \`Progressing\` condition says what holds it up.`
      : `Allow it ${patienceMinutes(name)} minutes, or more on a large cluster. After that, ${command} shows what holds it up.`,
  };
}

/** Outside an update the cluster does not wait: a version that differs is an error at once. */
function failingOn({ name, at }: Hold): Problem {
  return {
    at,
    message: `The cluster reports that it is failing, because ${code(name)} does not report the versions that the release expects.`,
    remedy: `Run ${describeCommand(name)}, and compare its \`Versions\` with the cluster’s. Its \`Progressing\` condition says what holds it up.`,
  };
}

function problemsOf(diagnosis: Diagnosis): Problem[] {
  // A missing version has a rule of its own.
  const waits = diagnosis.waitingFor.filter(
    ({ complaint, operator }) =>
      complaint === 'waiting' && !(operator?.version === '' && operator.available === 'True'),
  );
  const isFailingAtRest = diagnosis.error && !isUnderWay(diagnosis);
  return waits.map((hold) => (isFailingAtRest ? failingOn(hold) : waitingOn(hold, diagnosis)));
}

export default {
  id: 'available/update-waiting',
  severity: 'error',
  summary: 'An operator that an install or update is waiting for.',
  clause: 'operator-version',
  find: ({ clusters }) => clusters.flatMap(({ diagnosis }) => problemsOf(diagnosis)),
} satisfies Rule<Analysis>;
