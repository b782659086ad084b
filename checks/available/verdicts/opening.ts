import { code, count } from '../../core/wording.ts';
import { isRollback } from '../../platform/cluster-operators/versions.ts';
import type { Cluster, Diagnosis, Hold, Pool } from '../analysis.ts';
import { explainFailure } from '../findings/failures.ts';
import { explainBlock } from '../findings/obstacles.ts';
import { gateOf } from '../model/gate.ts';
import { isFault } from '../model/holds.ts';
import { isFailing } from '../model/operator-status.ts';
import { isSurelyReached } from '../model/pace.ts';
import { reachedFirst } from '../model/payload.ts';
import { isUnderWay } from '../model/phase.ts';
import type { Tone } from '../verdict.ts';
import { describePool, duration, named, stopsThere } from '../wording.ts';
import { areFailuresFirst, likelyCauses } from './leads.ts';
import { describeHold, NOT_FINISHED } from './operator-lead.ts';

// The one line that a diagnosis opens with.

export interface Opening {
  headline: string;
  tone: Tone;
}

const says = (tone: Tone, headline: string): Opening => ({ tone, headline });

const isDegradedPool = ({ state }: Pool): boolean => state === 'degraded';

/** "update from A to B", as far as that is known. */
function describeChange({ phase, from, to, progress }: Diagnosis): string {
  if (phase === 'installing') return `install${to ? ` of ${code(to)}` : ''}`;
  if (progress?.isMigrating) return `migration${to ? ` of ${code(to)}` : ''} to multi-architecture`;
  const what = phase === 'applying' ? 'install or update' : from && to && isRollback(from, to) ? 'rollback' : 'update';
  return `${what}${from && from !== to ? ` from ${code(from)}` : ''}${to ? ` to ${code(to)}` : ''}`;
}

function elapsed({ minutes, progress }: Diagnosis): string {
  if (minutes === undefined) return '';
  return `, ${progress?.minutes === undefined ? 'at least ' : ''}${duration(minutes)} after it began`;
}

/** "`dns`, which is degraded", or several names. */
function culprits(holds: Hold[]): string {
  const [first] = holds;
  const isSingle = first && holds.length === 1 && describeHold(first) !== NOT_FINISHED;
  return isSingle ? `${code(first.name)}, which ${describeHold(first)}` : named(holds, 4);
}

function describeFailures({ failures: [first, ...more] }: Diagnosis): string {
  if (!first) return '';
  const what = first.code === 'other' ? `The cluster says ${code(first.message)}.` : explainFailure(first).title;
  return more.length > 0 ? `${what} It reports ${count(more.length, 'more error')}.` : what;
}

function whatHoldsIt({ diagnosis, pools }: Cluster): string {
  const { phase, waitingFor, suspects, interrupted, progress } = diagnosis;
  const causes = culprits(likelyCauses(diagnosis));
  if (progress?.gaveUp === 'bootstrap') return 'Bootstrap did not finish.';
  if (areFailuresFirst(diagnosis)) return describeFailures(diagnosis);
  if (interrupted) return `It had reached ${code(interrupted.name)}, and is now waiting for ${causes}.`;
  if (waitingFor.length > 0) {
    if (phase === 'installing') return `Look first at ${causes}.`;
    return `It ${waitingFor.some(isSurelyReached) ? 'is' : 'may be'} waiting for ${causes}.`;
  }
  const pool = pools.find(isDegradedPool);
  if (pool) return describePool(pool);
  return suspects.length > 0
    ? `Cannot tell what it is waiting for. It may be ${named(suspects, 4)}.`
    : 'Cannot tell which operator it is waiting for.';
}

function underWay(cluster: Cluster): Opening {
  const { diagnosis, pools } = cluster;
  const { phase, pace, waitingFor, suspects, failures, error } = diagnosis;
  const state = {
    stuck: 'is stuck',
    slow: 'is slower than it should be',
    moving: 'is moving',
    unknown: phase === 'installing' ? NOT_FINISHED : 'is under way',
  }[pace ?? 'unknown'];
  const hasFault = waitingFor.some((hold) => isFault(hold) && isSurelyReached(hold));
  const isBad = pace === 'stuck' || hasFault || error !== undefined || pools.some(isDegradedPool);
  const isHeld = waitingFor.length + suspects.length + failures.length > 0;
  const paused = pools.find((pool) => pool.state === 'paused');
  const sentences = [
    `The ${describeChange(diagnosis)} ${state}${elapsed(diagnosis)}.`,
    ...(pace === 'moving' && waitingFor.length === 0 && !isBad ? [] : [whatHoldsIt(cluster)]),
    ...(paused ? [describePool(paused)] : []),
  ];
  return says(isBad ? 'bad' : pace || isHeld || paused ? 'caution' : 'unknown', sentences.join(' '));
}

/** What is wrong now with a cluster in which nothing is under way. */
function trouble({ diagnosis, pools }: Cluster): Opening | undefined {
  const { waitingFor, later, failures, error, progress } = diagnosis;
  const tone = error || waitingFor.concat(later).some(isFault) ? 'bad' : 'caution';
  if (failures.length > 0) return says('bad', describeFailures(diagnosis));
  if (progress?.isReapplying) {
    const waits = waitingFor.length > 0 ? `, and is waiting for ${culprits(waitingFor)}` : '';
    return says(tone, `It is applying its release again, as after a change of overrides or capabilities${waits}.`);
  }
  if (error && waitingFor.length > 0) return says(tone, `It is failing on ${culprits(likelyCauses(diagnosis))}.`);
  const stops = reachedFirst([...waitingFor, ...later]);
  if (stops.length > 0) return says(tone, `An update would stop at ${culprits(stops)}.`);
  const pool = pools.find(isDegradedPool);
  if (pool) return says('bad', describePool(pool));
  return error && says('bad', `The cluster reports an error: ${code(error.message || error.reason)}.`);
}

/** What would be in the way of the next update. */
function outlook({ diagnosis, operators, pools, knownIssues }: Cluster): Opening | undefined {
  const { progress, to, minorBlock } = diagnosis;
  const pool = pools.find(({ state }) => state !== 'updated');
  const refusing = operators.filter((operator) => gateOf(operator).blocksMinorStart);
  const [exempt, ...others] = operators.filter((operator) => operator.exemption && isFailing(operator));
  const [leftBehind] = operators.filter(({ exemption }) => exemption === 'left-behind');
  const [issue] = knownIssues;
  const headlines = [
    pool && describePool(pool),
    progress?.requested &&
      to &&
      progress.requested !== to &&
      `An update to ${code(progress.requested)} was asked for, and has not started.`,
    exempt &&
      `${named([exempt, ...others])} ${others.length > 0 ? 'are failing, but not known to stop an update.' : `is failing. ${stopsThere(exempt, 'An update')}`}`,
    minorBlock && `A minor update cannot start, because ${explainBlock(minorBlock).cause}.`,
    refusing.length > 0 && `A minor update cannot start, because of ${named(refusing)}.`,
    progress?.overrides?.length && 'A minor update cannot start while `spec.overrides` is set.',
    leftBehind &&
      `${code(leftBehind.name)} is on another version than the rest. ${stopsThere(leftBehind, 'An update')}`,
    issue && `The update to ${code(issue.version)} is not recommended: ${code(issue.reason)}.`,
  ];
  const headline = headlines.find((each) => each);
  return typeof headline === 'string' ? says('caution', headline) : undefined;
}

function health({ diagnosis, operators }: Cluster): Opening {
  const unseen = operators.filter((operator) => operator.isGated && gateOf(operator).blocksUpdate === null);
  if (unseen.length > 0) return says('unknown', `Cannot tell whether ${named(unseen)} would stop an update.`);
  if (operators.length === 0 && diagnosis.progress?.isAllHealthy)
    return says('good', 'By its own report, the operators of its release are available and not degraded.');
  if (operators.length === 0) return says('unknown', 'Cannot tell how its operators are doing.');
  const all =
    operators.length === 1 ? 'The one operator shown is' : `All ${count(operators.length, 'operator')} shown are`;
  return says('good', `${all} available and not degraded.`);
}

export function openingOf(cluster: Cluster): Opening {
  const { diagnosis } = cluster;
  const { phase, to, refusal, error, waitingFor, failures, progress } = diagnosis;
  if (isUnderWay(diagnosis)) return underWay(cluster);
  if (phase === 'refused' && refusal) {
    const { cause } = explainBlock(refusal);
    return says('bad', `The ${describeChange(diagnosis)} was refused and has not started, because ${cause}.`);
  }
  const { tone, headline } = trouble(cluster) ?? outlook(cluster) ?? health(cluster);
  const at = `The cluster is at ${code(to ?? '')}`;
  if (progress?.isReapplying && to) return says(tone, `${at}. ${headline}`);
  if (phase === 'settled') return says(tone, `${to ? `${at}, and is` : 'The cluster is'} not updating. ${headline}`);
  const needsSubject = error && waitingFor.length > 0 && failures.length === 0;
  return says(tone, needsSubject ? `The cluster reports an error. ${headline}` : headline);
}
