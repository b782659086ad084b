import type { Model } from '../core/convention.ts';
import { judged } from '../core/coverage.ts';
import type { Span } from '../core/source.ts';
import type { Workspace } from '../core/workspace.ts';
import { isDeletion } from '../platform/annotations.ts';
import { goProgramWith } from '../platform/cluster-operators/go/program.ts';
import { GoValues } from '../platform/cluster-operators/go/values.ts';
import { isClusterOperator, isLive, mayBeOutput, reportsOnCluster } from '../platform/cluster-operators/kinds.ts';
import { operatorVersionOf } from '../platform/cluster-operators/object.ts';
import { statusShownIn } from '../platform/cluster-operators/read.ts';
import type { Analysis, Cluster, ClusterState, GoReport } from './analysis.ts';
import { diagnose } from './model/diagnose.ts';
import { claimGoReport, claimReports, claimStockLines } from './read/claims.ts';
import { readClusters } from './read/clusters.ts';
import { explainMessages } from './read/explain-messages.ts';
import { reportsWhenRemoved } from './read/go.ts';
import { inInputOrder } from './read/latest.ts';
import { ManagementStates } from './read/management-state.ts';
import { rules } from './rule-list.ts';
import type { DiagnosisVerdict, OperatorVerdict } from './verdict.ts';
import { verdictsOf } from './verdicts/cluster.ts';

const BUILT_IN_GO = /ClusterOperatorStatus|\.OperatorAvailable\b/;

function firstSpan({ statuses, progress, messages, failures, knownIssues, pools }: ClusterState): Span | undefined {
  const firsts = [statuses, progress, messages, failures, knownIssues, pools].flatMap(([first]) => first ?? []);
  return firsts.sort(inInputOrder)[0]?.at;
}

/** Operators from a catalog have Removed and Available too, and no update waits for theirs. */
async function readGoReports(workspace: Workspace): Promise<GoReport[]> {
  const isBuiltIn =
    workspace.manifests.some(isClusterOperator) || workspace.passages.some(({ text }) => BUILT_IN_GO.test(text));
  const go =
    isBuiltIn && ((await goProgramWith(workspace, 'Removed')) ?? (await goProgramWith(workspace, 'ManagementState')));
  return go ? reportsWhenRemoved(new GoValues(go)) : [];
}

async function analyse(workspace: Workspace): Promise<Analysis> {
  const manifests = workspace.manifests.filter(reportsOnCluster);
  const objects = manifests.filter(isClusterOperator);
  const releaseManifests = objects
    .filter((manifest) => !isLive(manifest) && !isDeletion(manifest))
    .map((manifest) => ({ manifest, version: operatorVersionOf(manifest) }));
  const passages = workspace.passages.filter(mayBeOutput);
  const shown = passages.map(statusShownIn);
  const management = new ManagementStates(
    workspace,
    shown.flatMap(({ configs }) => configs),
  );
  const mentioning = new Set(passages.filter(({ text }) => /\bRemoved\b/.test(text)).map(({ source }) => source));
  const states = readClusters(manifests, passages);
  const clusters = states.flatMap((state): Cluster[] => {
    const at = firstSpan(state);
    const pools = [...new Map(state.pools.map((pool) => [pool.name, pool])).values()];
    const mentionsRemoved = state.statuses.some((status) => mentioning.has(status.at.source));
    return at ? [{ at, pools, mentionsRemoved, ...diagnose(state, (status) => management.of(status)) }] : [];
  });
  const operators = clusters.flatMap((cluster) => cluster.operators);
  const { messages, claims } = explainMessages(states, { operators, releaseManifests });
  const hasOtherSubject = operators.length + messages.length + workspace.manifests.length > 0;
  const emptyTables = hasOtherSubject ? [] : shown.flatMap((status) => status.emptyTables.slice(0, 1));
  const consulted = [
    ...manifests.filter((manifest) => !isClusterOperator(manifest) && Object.hasOwn(manifest.value, 'status')),
    ...operators.flatMap((operator) => operator.management?.manifest ?? []),
  ];
  const goReports = await readGoReports(workspace);
  const read = [
    ...consulted.map(({ span }) => judged(span, 'cluster-state')),
    ...shown.flatMap((status) => status.claims),
    ...claims,
    ...claimReports(states),
    ...emptyTables.map(({ at }) => judged(at, 'empty-table', 'a table that lists no ClusterOperator')),
  ];
  return {
    ...{ clusters, operators, releaseManifests, messages, emptyTables, goReports },
    liveObjects: objects.filter(isLive),
    claims: [...read, ...claimStockLines(passages, read), ...goReports.map(claimGoReport)],
  };
}

export const model: Model<Analysis, DiagnosisVerdict | OperatorVerdict> = {
  rules,
  analyse,
  verdicts: ({ clusters }) => clusters.flatMap(verdictsOf),
  claims: ({ claims }) => claims,
};
