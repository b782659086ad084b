import { KNOWN_OPERATORS, runLevelOf } from '../../platform/cluster-operators/catalogue.ts';
import type { Diagnosis, Hold, Operator, Progress } from '../analysis.ts';
import type { Pace } from '../verdict.ts';
import { patienceMinutes } from './gate.ts';
import { isFault } from './holds.ts';
import { isUnderWay } from './phase.ts';

/** The installer allows 30 minutes for bootstrap, and then up to 60 for the operators. */
const INSTALL_MINUTES = 90;

const PATIENCE_BY_LEVEL = new Map(KNOWN_OPERATORS.map(({ name }) => [runLevelOf(name), patienceMinutes(name)]));

/** How long an update takes to get past a run level, if each level takes as long as it may. */
function allowedMinutes(level = Number.POSITIVE_INFINITY): number {
  return [...PATIENCE_BY_LEVEL].reduce((sum, [each, minutes]) => sum + (each <= level ? minutes : 0), 0);
}

/** A summary lists a failing operator whether or not the update has come to it. */
export function isSurelyReached({ operator, message }: Hold): boolean {
  return message !== undefined || operator?.version !== null || operator.progressing === 'True';
}

function isOverdue({ name, operator, message }: Hold, now: number): boolean {
  const { status, lastTransitionTime } = operator?.conditions.Progressing ?? {};
  const minutes = status === 'True' ? (now - Date.parse(lastTransitionTime ?? '')) / 60_000 : 0;
  return message?.isOverdue === true || minutes > patienceMinutes(name);
}

/** An object does not say when it was read, but it was no earlier than the last change that any of them shows. */
function latestTime(operators: Operator[], progress: Progress | undefined): number {
  const changes = operators.flatMap(({ conditions }) =>
    Object.values(conditions).map((each) => each.lastTransitionTime),
  );
  return [...changes, ...(progress?.times?.changed ?? [])].reduce(
    (latest, time) => Math.max(latest, Date.parse(time ?? '') || 0),
    0,
  );
}

type PaceInputs = Pick<Diagnosis, 'phase' | 'progress' | 'waitingFor' | 'error' | 'failures'>;

/** The SINCE of `oc get co` is the age of Available, so it cannot time a wait and is not used. */
export function timingOf(stand: PaceInputs, operators: Operator[]): Pick<Diagnosis, 'pace' | 'minutes'> {
  if (!isUnderWay(stand)) return { pace: null, minutes: undefined };
  const now = latestTime(operators, stand.progress);
  const least = Math.floor((now - Date.parse(stand.progress?.times?.began ?? '')) / 60_000);
  const minutes = stand.progress?.minutes ?? (least > 0 ? least : undefined);
  return { pace: paceOf(stand, minutes ?? 0, now), minutes };
}

function paceOf(
  { phase, progress, waitingFor, error, failures }: PaceInputs,
  elapsed: number,
  now: number,
): Pace | null {
  const { minutes, pace, gaveUp } = progress ?? {};
  // Every install reports errors while its operators start.
  if (phase === 'installing') return gaveUp || elapsed > INSTALL_MINUTES ? 'stuck' : null;
  if (error || failures.length > 0 || pace === 'stuck' || elapsed > allowedMinutes()) return 'stuck';
  // The cluster fails at once on an unavailable operator. With a degraded one it waits 40 minutes.
  const isDown = waitingFor.some((hold) => hold.complaint === 'not-available' && isSurelyReached(hold));
  if (isDown && !pace && progress?.error !== null) return 'stuck';
  const [first] = waitingFor;
  const isLate = first && elapsed > allowedMinutes(runLevelOf(first.name));
  if (pace === 'slow' || isLate || waitingFor.some((hold) => isOverdue(hold, now))) return 'slow';
  if (waitingFor.some(isFault)) return null;
  return pace ?? (minutes !== undefined && minutes <= patienceMinutes(first?.name ?? '') ? 'moving' : null);
}
