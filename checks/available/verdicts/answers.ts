import { code, count, list } from '../../core/wording.ts';
import type { OperatorStatus } from '../analysis.ts';
import { ALERTS, type Gate, gateOf, patienceMinutes } from '../model/gate.ts';
import { isUnavailable } from '../model/operator-status.ts';
import { reachedFirst } from '../model/payload.ts';
import type { Answer, ClusterSummary } from '../verdict.ts';
import { named } from '../wording.ts';

// The four things that people ask of a cluster's operators. The explorer asks them of one.

type Question = Exclude<keyof Gate, 'alerts'>;
export type Reply = Omit<Answer, 'topic'>;

const MOST_CAUSES = 50;

/** An add-on can keep an update from starting, but nothing waits for it. An unfamiliar operator may be one. */
function answerOf(operator: OperatorStatus, question: Question): boolean | null {
  const blocks = gateOf(operator)[question];
  if (question === 'blocksMinorStart' || operator.isGated) return blocks;
  return operator.isGated === null && blocks !== false ? null : false;
}

function blockers(operators: OperatorStatus[], question: Question, answer: boolean | null = true): OperatorStatus[] {
  return operators.filter((operator) => answerOf(operator, question) === answer);
}

export function passes(operators: OperatorStatus[], question: Question): boolean | null {
  if (blockers(operators, question).length > 0) return false;
  return blockers(operators, question, null).length > 0 ? null : true;
}

/** The first operators that an update cannot get past, for their conditions or for their version. */
export function nextStops(operators: OperatorStatus[]): OperatorStatus[] {
  return reachedFirst(
    operators.filter((each) => each.isGated && (gateOf(each).blocksUpdate || each.behind || each.version === '')),
  );
}

export function alertsOf(operators: OperatorStatus[]): ClusterSummary['alerts'] {
  return ALERTS.flatMap((alert) => {
    const causes = operators.filter((operator) => gateOf(operator).alerts.includes(alert));
    return causes.length > 0 ? [{ ...alert, operators: causes.slice(0, MOST_CAUSES).map(({ name }) => name) }] : [];
  });
}

function cannotTell(unseen: OperatorStatus[]): Reply {
  const why = unseen.some(({ isGated }) => isGated)
    ? 'not every condition is shown for'
    : 'that depends on whether the release includes';
  return { tone: 'unknown', text: `Cannot tell: ${why} ${named(unseen)}.` };
}

function install(operators: OperatorStatus[]): Reply {
  const stops = blockers(operators, 'blocksInstall');
  const unavailable = stops.filter(isUnavailable);
  if (unavailable.length > 0)
    return { tone: 'bad', text: `Would not finish: it waits for ${named(unavailable)} to be available.` };
  if (stops.length > 0) {
    return {
      tone: 'bad',
      text: `Would fail: from 4.12 the installer gives up on a degraded operator, here ${named(stops)}.`,
    };
  }
  const unseen = blockers(operators, 'blocksInstall', null);
  if (unseen.length > 0) return cannotTell(unseen);
  const degraded = blockers(operators, 'blocksUpdate');
  if (degraded.length > 0)
    return { tone: 'caution', text: `Would finish with ${named(degraded)} degraded. From 4.12 it would fail.` };
  // The installer itself waits for a quiet half minute, after the cluster-version operator is done.
  const moving = operators.filter(({ progressing }) => progressing === 'True');
  return {
    tone: 'good',
    text: moving.length > 0 ? `Would finish once ${named(moving)} had settled.` : 'No operator shown would stop it.',
  };
}

function start(operators: OperatorStatus[]): Reply {
  const refusing = blockers(operators, 'blocksMinorStart');
  if (refusing.length > 0) {
    return { tone: 'caution', text: `A patch update can start. A minor one is refused because of ${named(refusing)}.` };
  }
  if (passes(operators, 'blocksMinorStart'))
    return { tone: 'good', text: 'No operator shown keeps one from starting.' };
  return { tone: 'unknown', text: 'A patch update can start. Cannot tell for a minor one: Upgradeable is not shown.' };
}

function finish(operators: OperatorStatus[]): Reply {
  const next = nextStops(operators);
  const first = blockers(next, 'blocksUpdate');
  const reached = new Set(next);
  const later = blockers(operators, 'blocksUpdate').filter((operator) => !reached.has(operator));
  const then = later.length > 0 ? ` After that, it would stop at ${named(later)}.` : '';
  if (first.length > 0) {
    const failing = first.some(isUnavailable) ? 'at once' : 'within 40 minutes';
    return { tone: 'bad', text: `Would stop at ${named(first)}, and report Failing ${failing}.${then}` };
  }
  if (next.length > 0) {
    const minutes = next.reduce((least, { name }) => Math.min(least, patienceMinutes(name)), Number.POSITIVE_INFINITY);
    const text = `Waits for ${named(next)} to report the new version: normal for up to ${minutes} minutes.${then}`;
    return { tone: then ? 'bad' : 'caution', text };
  }
  const unseen = blockers(operators, 'blocksUpdate', null);
  return unseen.length > 0 ? cannotTell(unseen) : { tone: 'good', text: 'No operator shown would stop it.' };
}

function alerts(operators: OperatorStatus[]): Reply {
  const firing = alertsOf(operators);
  if (firing.length === 0) {
    const isAllShown = passes(operators, 'blocksUpdate') !== null;
    return isAllShown ? { tone: 'good', text: 'None for what is shown.' } : { tone: 'unknown', text: 'Cannot tell.' };
  }
  const sentences = firing.map(({ name, severity, afterMinutes, operators: names }) => {
    const causes = operators.length > 1 ? `, for ${list(names.map(code), 'and', 4)}` : '';
    return `\`${name}\` (${severity}) after ${count(afterMinutes, 'minute')}${causes}.`;
  });
  return { tone: firing[0]?.severity === 'critical' ? 'bad' : 'caution', text: sentences.join(' ') };
}

export function answersFor(operators: OperatorStatus[]): Answer[] {
  return [
    { topic: 'Install', ...install(operators) },
    { topic: 'Starting an update', ...start(operators) },
    { topic: 'Finishing an update', ...finish(operators) },
    { topic: 'Alerts', ...alerts(operators) },
  ];
}
