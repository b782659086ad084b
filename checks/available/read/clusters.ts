import { groupBy } from '../../core/collections.ts';
import type { Source } from '../../core/source.ts';
import type { Manifest, Passage } from '../../core/workspace.ts';
import { isClusterOperator, isClusterVersion, isLive, isPool } from '../../platform/cluster-operators/kinds.ts';
import { readObject } from '../../platform/cluster-operators/object.ts';
import { statusShownIn } from '../../platform/cluster-operators/read.ts';
import { CONDITION_TYPES } from '../../platform/cluster-operators/status.ts';
import { outside } from '../../platform/messages/claims.ts';
import { statusMessages } from '../../platform/messages/texts.ts';
import type { ClusterState, Progress } from '../analysis.ts';
import { readMessages } from '../messages.ts';
import { readConditionFailures, readFailures } from './failures.ts';
import { readKnownIssues } from './known-issues.ts';
import { inInputOrder, latestStatuses } from './latest.ts';
import { readPool, readPoolRows } from './pools.ts';
import { progressOf } from './progress-object.ts';
import { readProgress } from './progress-text.ts';

const emptyState = (): ClusterState => ({
  statuses: [],
  progress: [],
  messages: [],
  failures: [],
  knownIssues: [],
  pools: [],
});

function join(states: ClusterState[]): ClusterState {
  return {
    statuses: states.flatMap(({ statuses }) => statuses),
    progress: states.flatMap(({ progress }) => progress),
    messages: states.flatMap(({ messages }) => messages),
    failures: states.flatMap(({ failures }) => failures),
    knownIssues: states.flatMap(({ knownIssues }) => knownIssues),
    pools: states.flatMap(({ pools }) => pools),
  };
}

function inPassage(passage: Passage): ClusterState {
  const { statuses, covered } = statusShownIn(passage);
  const logged = statuses.find(({ form }) => form === 'installer');
  const installing: Progress[] = logged ? [{ at: logged.at, phase: 'installing' }] : [];
  return {
    statuses,
    // `machine-config` words its own messages as ClusterVersion does.
    progress: [...installing, ...outside(readProgress(passage), covered)],
    messages: outside(readMessages(passage), covered),
    failures: outside(readFailures(passage), covered),
    knownIssues: readKnownIssues(passage),
    pools: readPoolRows(passage),
  };
}

function inObject(manifest: Manifest): ClusterState {
  const state = emptyState();
  if (isClusterOperator(manifest) && isLive(manifest)) state.statuses.push(readObject(manifest));
  else if (isPool(manifest)) state.pools = [readPool(manifest) ?? []].flat();
  else if (isClusterVersion(manifest) && Object.hasOwn(manifest.value, 'status')) {
    const texts = statusMessages(manifest);
    const own = progressOf(manifest);
    // The history tells the phase. The messages do only where it was cut off.
    const said = texts
      .flatMap(readProgress)
      .map(({ refusal, phase, ...rest }) => ({ ...rest, at: own.at, phase: own.phase ?? phase }));
    state.progress = [...said, own];
    state.failures = readConditionFailures(manifest);
    state.messages = texts.flatMap(readMessages);
  }
  return state;
}

/** Each thing that an input says, by what it is about. Two inputs that differ on one show two clusters, or two times. */
function factsOf({ statuses, progress }: ClusterState, source: Source): Map<string, unknown> {
  const facts = new Map<string, unknown>();
  for (const { name, form, conditions } of latestStatuses(statuses)) {
    facts.set(`${name} as ${form}`, source);
    for (const type of CONDITION_TYPES) facts.set(`${name} ${type}`, conditions[type].status);
  }
  const last = progress.findLast(({ to }) => to);
  if (last && !progress.some(({ refusal }) => refusal)) facts.set('target', last.to);
  return facts;
}

/** Inputs that follow each other show one cluster, until one repeats or contradicts the others. */
export function readClusters(manifests: Manifest[], passages: Passage[]): ClusterState[] {
  const parts = [
    ...manifests.map((manifest) => ({ at: manifest.span, state: inObject(manifest) })),
    ...passages.map((passage) => ({ at: passage, state: inPassage(passage) })),
  ]
    .filter(({ state }) => Object.values(state).some((found) => found.length > 0))
    .sort(inInputOrder);
  const clusters: ClusterState[][] = [];
  let known = new Map<string, unknown>();
  for (const [source, ofSource] of groupBy(parts, ({ at }) => at.source)) {
    const state = join(ofSource.map((part) => part.state));
    const facts = [...factsOf(state, source)].filter(([, value]) => value !== null);
    if (clusters.length === 0 || facts.some(([key, value]) => (known.get(key) ?? value) !== value)) {
      clusters.push([]);
      known = new Map();
    }
    clusters.at(-1)?.push(state);
    for (const [key, value] of facts) known.set(key, value);
  }
  return clusters.map(join).map((state) => ({ ...state, statuses: latestStatuses(state.statuses) }));
}
