import { runLevelOf } from '../../platform/cluster-operators/catalogue.ts';
import type { Diagnosis, Hold, Operator } from '../analysis.ts';
import type { Complaints } from './complaints.ts';
import { holdsOf, isFault, likeliestFirst } from './holds.ts';
import { FIRST_OPERATOR, LAST_OPERATOR, reachedFirst } from './payload.ts';
import { isUnderWay, type PhaseReading } from './phase.ts';

// Which of the operators that are in the way the cluster-version operator has come to.

type Position = Pick<Diagnosis, 'waitingFor' | 'suspects' | 'interrupted' | 'queued' | 'later'>;
type Reach = { reached: Hold[]; suspects?: Hold[] };

const levelOf = ({ name }: { name: string }): number => runLevelOf(name);

function versionWait(operator: Operator): Hold {
  return { name: operator.name, complaint: 'waiting', at: operator.at, operator, message: undefined };
}

/** An install, and the checks of a cluster at rest, take every operator side by side. */
function sideBySide(holds: Hold[], operators: Operator[], { phase, progress }: PhaseReading, said: Complaints): Reach {
  if (phase === 'installing') {
    // Failing names every unavailable operator that was checked. The rest lie behind a manifest that failed.
    const isListed = progress?.failing !== undefined && said.failures.length > 0;
    return { reached: holds.filter(({ message, complaint }) => !isListed || message || complaint === 'degraded') };
  }
  // Until its first operator is done, an update looks like a cluster at rest.
  const mayBeUpdating =
    phase === 'unknown' && operators.some(({ name, progressing }) => name === FIRST_OPERATOR && progressing === 'True');
  const hidesWaits = said.error !== undefined && !said.isComplete;
  const isReached = (hold: Hold): boolean =>
    isFault(hold) ? !mayBeUpdating || hold.name === FIRST_OPERATOR : hidesWaits;
  return { reached: holds.filter((hold) => hold.message || isReached(hold)) };
}

/**
 * From the operators alone: the lowest run level that has not passed. If nothing there has begun, the update may
 * as well be held before it, by a manifest or by an operand's version, and a table shows neither.
 */
function byStatus(holds: Hold[], operators: Operator[], { blamesOperators }: Complaints): Reach {
  const first = reachedFirst(holds);
  const [level = 0] = first.map(levelOf);
  const gated = operators.filter(({ isGated }) => isGated);
  const hasBegun =
    first.some(({ operator }) => operator?.progressing === 'True' || operator?.version === '') ||
    gated.some((operator) => levelOf(operator) >= level && !operator.behind);
  if (hasBegun || first.length === 0) return { reached: first };
  const earlier = gated.filter((operator) => levelOf(operator) < level);
  const previous = earlier.reduce((highest, operator) => Math.max(highest, levelOf(operator)), 0);
  const unfinished = earlier.filter((operator) => levelOf(operator) === previous && operator.progressing === 'True');
  if (unfinished.length === 0 && (blamesOperators || holds.length === 1 || first.some(isFault)))
    return { reached: first };
  return { reached: [], suspects: [...unfinished.map(versionWait), ...first] };
}

/** An update goes by run level. What the cluster names decides the level, and the status can only add to it. */
function byRunLevel(holds: Hold[], operators: Operator[], said: Complaints): Reach {
  const named = holds.filter(({ message }) => message);
  // An operator's manifests are applied before its ClusterOperator, so a failed one keeps it from being checked.
  const stopped = said.failures.flatMap(({ operator }) => operator ?? []);
  const others = holds.filter(({ name, message }) => !message && !stopped.includes(name));
  if (said.isComplete && named.length === 0) return { reached: [] };
  const levels = new Set([...named.map(levelOf), ...stopped.map(runLevelOf)]);
  if (levels.size === 0) {
    const reach = byStatus(holds, operators, said);
    return said.failures.length > 0 ? { reached: reach.reached } : reach;
  }
  const beside = others.filter((hold) => levels.has(levelOf(hold)) && (isFault(hold) || !said.isComplete));
  return { reached: [...named, ...beside] };
}

/** Each pass starts from the top, so an update goes back to the operators that a restarting node has degraded. */
function interruptedRestart(operators: Operator[], reached: Hold[], rest: Hold[]): Hold | undefined {
  const hold = rest.find(({ name }) => name === LAST_OPERATOR);
  const last = hold?.operator;
  if (last?.progressing !== 'True' || !reached.some(isFault)) return undefined;
  const isLastBehind = last.behind && !operators.some((each) => each !== last && each.behind);
  return isLastBehind || last.version === null ? hold : undefined;
}

export function positionOf(operators: Operator[], reading: PhaseReading, said: Complaints): Position {
  const holds = holdsOf(operators, said.messages, reading);
  const isOrdered = reading.phase === 'updating' || reading.phase === 'applying' || reading.progress?.isReapplying;
  const { reached, suspects = [] } = isOrdered
    ? byRunLevel(holds, operators, said)
    : sideBySide(holds, operators, reading, said);
  const placed = new Set([...reached, ...suspects]);
  const unplaced = holds.filter((hold) => !placed.has(hold));
  const interrupted = reading.phase === 'updating' ? interruptedRestart(operators, reached, unplaced) : undefined;
  const rest = unplaced.filter((hold) => hold !== interrupted);
  const isQueued = (hold: Hold): boolean => !isFault(hold) && isUnderWay(reading);
  const stopped = new Set(said.failures.map(({ operator }) => operator));
  return {
    ...{ waitingFor: likeliestFirst(reached, reading), suspects, interrupted },
    queued: rest.filter((hold) => isQueued(hold) && !stopped.has(hold.name)).map(({ name }) => name),
    later: rest.filter((hold) => !isQueued(hold)),
  };
}
