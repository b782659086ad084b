import { groupBy } from '../../core/collections.ts';
import type { Located } from '../../core/convention.ts';
import { code, codeUpTo, list } from '../../core/wording.ts';
import type { Cluster } from '../analysis.ts';
import { explainBlock } from '../findings/obstacles.ts';
import { gateOf } from '../model/gate.ts';
import { isUnderWay } from '../model/phase.ts';
import type { DiagnosisVerdict, Lead } from '../verdict.ts';
import { describePool, named } from '../wording.ts';
import { caveatsOf } from './caveats.ts';
import { leadsOf, likelyCauses, MOST_NAMES } from './leads.ts';
import { openingOf } from './opening.ts';
import { describeHold } from './operator-lead.ts';

const MOST_LEADS_IN_EVIDENCE = 2;
const MOST_LINES = 8;

function waitingLines(cluster: Cluster): string[] {
  const { waitingFor, queued } = cluster.diagnosis;
  const causes = new Set(likelyCauses(cluster.diagnosis));
  const byCause = groupBy(
    waitingFor.filter((hold) => !causes.has(hold)),
    ({ cause }) => cause,
  );
  const lines = Array.from(byCause, ([cause, holds]) =>
    cause
      ? `Probably only waiting for ${code(cause)} to work: ${named(holds)}.`
      : `Also not finished: ${named(holds)}.`,
  );
  return queued.length > 0 ? [...lines, `Only waiting for their turn: ${list(queued.map(code), 'and', 5)}.`] : lines;
}

function laterLines({ diagnosis, operators, pools }: Cluster): string[] {
  const { later, progress, minorBlock } = diagnosis;
  const refusing = operators.filter((operator) => gateOf(operator).blocksMinorStart);
  const block = isUnderWay(diagnosis) && refusing.length === 0 && minorBlock && explainBlock(minorBlock);
  const overrides = (progress?.overrides ?? []).map(({ kind, name }) => code(`${kind} ${name}`.trim()));
  return [
    ...later
      .slice(0, MOST_LINES)
      .map((hold) => `${code(hold.name)} ${describeHold(hold)}, so an update would stop there.`),
    ...(later.length > MOST_LINES ? [`So it would at ${named(later.slice(MOST_LINES))}.`] : []),
    ...pools
      .filter(({ name, state }) => name !== 'master' && (state === 'paused' || state === 'updating'))
      .slice(0, MOST_LINES)
      .map(describePool),
    ...(refusing.length > 0 ? [`No new minor update can start, because of ${named(refusing)}.`] : []),
    ...(block ? [`No new minor update can start, because ${block.cause}. ${block.advice}`] : []),
    ...(overrides.length > 0 ? [`The cluster skips what \`spec.overrides\` names: ${list(overrides, 'and', 4)}.`] : []),
  ];
}

function leadLines({ title, message, advice, namespace, component, commands }: Lead, index: number): string[] {
  const where =
    namespace && `It runs in ${code(namespace)}${component ? `, and its Jira component is ${code(component)}` : ''}.`;
  const opening = [
    `${index === 0 ? 'Look here first:' : 'Then:'} ${title}`,
    message && `It says ${codeUpTo(400, message)}.`,
    advice,
  ];
  const run = `Run ${list(commands.map(({ command }) => codeUpTo(400, command)))}.`;
  return [opening.filter(Boolean).join(' '), [where, run].filter(Boolean).join(' ')];
}

export function diagnosisOf(cluster: Cluster): Located<DiagnosisVerdict> {
  const { phase, from, to, pace, minutes, waitingFor, queued, failures } = cluster.diagnosis;
  const rollingOut = failures.flatMap((failure) => (failure.code === 'workload' && failure.operator) || []);
  const [lookFirst, waiting, later, caveats] = [
    leadsOf(cluster),
    waitingLines(cluster),
    laterLines(cluster),
    caveatsOf(cluster),
  ];
  const moreLeads = lookFirst.slice(MOST_LEADS_IN_EVIDENCE, MOST_LINES).map(({ title }) => title);
  return {
    type: 'diagnosis',
    // Never above the first operator, whose verdict scripts expect to come first.
    at: (waitingFor[0]?.operator ?? cluster.operators[0] ?? cluster).at,
    ...openingOf(cluster),
    clause: 'available#stuck-update',
    evidence: [
      ...lookFirst.slice(0, MOST_LEADS_IN_EVIDENCE).flatMap(leadLines),
      ...(moreLeads.length > 0 ? [`Also: ${moreLeads.join(' ')}`] : []),
      ...waiting,
      ...(later.length > 0 ? [`Later: ${later.join(' ')}`] : []),
      ...caveats,
    ],
    ...{ phase, from: from ?? null, to: to ?? null, pace, lookFirst, waiting, later, caveats },
    minutes: minutes ?? null,
    waitingFor: [...new Set([...rollingOut, ...waitingFor.map(({ name }) => name)])].slice(0, MOST_NAMES),
    queued: queued.slice(0, MOST_NAMES),
  };
}
