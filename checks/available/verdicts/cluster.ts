import type { Located } from '../../core/convention.ts';
import type { Cluster } from '../analysis.ts';
import { explainBlock, patchOutlook } from '../findings/obstacles.ts';
import { isHealthy } from '../model/gate.ts';
import { isFault } from '../model/holds.ts';
import { reachedFirst } from '../model/payload.ts';
import { isUnderWay } from '../model/phase.ts';
import type { Answer, ClusterSummary, DiagnosisVerdict, OperatorVerdict } from '../verdict.ts';
import { alertsOf, answersFor, nextStops, passes, type Reply } from './answers.ts';
import { diagnosisOf } from './diagnosis.ts';
import { MOST_NAMES } from './leads.ts';
import { operatorVerdict } from './operator.ts';

function startReply({ diagnosis }: Cluster): Reply | undefined {
  const { refusal, minorBlock, progress } = diagnosis;
  if (refusal)
    return { tone: 'bad', text: `The update that was asked for is refused, because ${explainBlock(refusal).cause}.` };
  if (!minorBlock && !progress?.overrides?.length) return undefined;
  const { cause } = explainBlock(minorBlock ?? { obstacles: [{ code: 'overrides' }] });
  return { tone: 'caution', text: `A minor update is refused, because ${cause}. ${patchOutlook(diagnosis)}` };
}

/** Where ClusterVersion or the installer knows more than the operators' conditions show, its answer is used. */
function reportedAnswers(
  cluster: Cluster,
  { headline, tone }: Located<DiagnosisVerdict>,
): Partial<Record<Answer['topic'], Reply>> {
  const { diagnosis, operators } = cluster;
  const { phase, pace, waitingFor, failures, error } = diagnosis;
  const reply = { tone, text: headline };
  const start = startReply(cluster);
  const stops = new Set(nextStops(operators).map(({ name }) => name));
  const reached = isUnderWay(diagnosis) ? waitingFor : reachedFirst(waitingFor);
  const isExplained = failures.length === 0 && reached.length > 0 && reached.every(({ name }) => stops.has(name));
  const isTroubled = isUnderWay(diagnosis) || error || failures.length + waitingFor.length > 0;
  return {
    ...(phase === 'installing' && { Install: reply }),
    ...(start && { 'Starting an update': start }),
    ...(isTroubled &&
      (!isExplained || (pace === 'stuck' && !waitingFor.some(isFault))) && { 'Finishing an update': reply }),
  };
}

function summaryOf(cluster: Cluster, verdict: Located<DiagnosisVerdict>): Omit<ClusterSummary, 'index'> {
  const { operators, diagnosis } = cluster;
  const { headline, tone, evidence, caveats } = verdict;
  const reported = reportedAnswers(cluster, verdict);
  const answers = answersFor(operators).map((answer) => ({ ...answer, ...reported[answer.topic] }));
  const outcome = (topic: Answer['topic']): boolean | null => {
    const said = answers.find((answer) => answer.topic === topic)?.tone;
    return said === 'good' || said === 'bad' ? said === 'good' : null;
  };
  const { pace, waitingFor, later } = diagnosis;
  const stops = isUnderWay(diagnosis)
    ? waitingFor.filter((hold) => pace === 'stuck' || isFault(hold))
    : reachedFirst([...waitingFor, ...later].filter(isFault));
  return {
    ...{ headline, tone, evidence, answers, caveats },
    operators: operators.length,
    healthy: operators.filter(isHealthy).length,
    installFinishes: reported.Install?.tone === 'bad' ? false : passes(operators, 'blocksInstall'),
    minorUpdateStarts: reported['Starting an update'] ? false : passes(operators, 'blocksMinorStart'),
    updateFinishes: passes(operators, 'blocksUpdate') === false ? false : outcome('Finishing an update'),
    stopsAt: stops.slice(0, MOST_NAMES).map(({ name }) => name),
    targetVersion: diagnosis.phase === 'updating' ? (diagnosis.to ?? null) : null,
    alerts: alertsOf(operators),
  };
}

/** A single operator or message needs no diagnosis of the cluster, nor does a ClusterVersion with nothing to report. */
function needsDiagnosis(
  { operators, pools, knownIssues, diagnosis }: Cluster,
  { tone }: Located<DiagnosisVerdict>,
): boolean {
  const { progress, failures } = diagnosis;
  const isBareObject =
    progress?.times !== undefined &&
    tone === 'unknown' &&
    operators.length === 0 &&
    !progress.percent &&
    !progress.isMigrating;
  return (
    operators.length > 1 ||
    pools.length + knownIssues.length + failures.length > 0 ||
    (progress ? !isBareObject : isUnderWay(diagnosis))
  );
}

export function verdictsOf(cluster: Cluster, index: number): Located<DiagnosisVerdict | OperatorVerdict>[] {
  const diagnosis = diagnosisOf(cluster);
  const summary = { index, ...summaryOf(cluster, diagnosis) };
  const operators = cluster.operators.map((operator, at, all) => ({
    ...operatorVerdict(operator, cluster),
    ...(all[at - 1]?.at.source !== operator.at.source && { cluster: summary }),
  }));
  return needsDiagnosis(cluster, diagnosis) ? [...operators, diagnosis] : operators;
}
