import type { Model } from '../core/convention.ts';
import type { Source } from '../core/source.ts';
import type { Passage, Workspace } from '../core/workspace.ts';
import { isDeletion } from '../platform/annotations.ts';
import { isClusterOperator, isLive, isPasted } from '../platform/cluster-operators/kinds.ts';
import { operatorVersionOf, readObject } from '../platform/cluster-operators/object.ts';
import { statusShownIn } from '../platform/cluster-operators/read.ts';
import type { Sighting } from '../platform/cluster-operators/status.ts';
import type { Analysis, Cluster } from './analysis.ts';
import { explainMessages } from './explain-messages.ts';
import { ManagementStates } from './management.ts';
import { readMessages } from './messages.ts';
import { latestSightings, toOperator } from './operators.ts';
import type { OperatorVerdict } from './verdict.ts';
import { verdictsOf } from './verdicts.ts';
import { targetVersionOf } from './versions.ts';

/** Each input is taken to show one cluster. */
function clustersOf(sightings: Sighting[], states: ManagementStates, passages: Passage[]): Cluster[] {
  const bySource = new Map<Source, Sighting[]>();
  for (const sighting of sightings) {
    const seen = bySource.get(sighting.at.source) ?? [];
    bySource.set(sighting.at.source, seen);
    seen.push(sighting);
  }
  const mentioning = new Set(passages.filter(({ text }) => /\bRemoved\b/.test(text)).map(({ source }) => source));
  return Array.from(bySource, ([source, seen]) => {
    const latest = latestSightings(seen);
    const targetVersion = targetVersionOf(latest);
    const operators = latest.map((sighting) => toOperator(sighting, states, targetVersion));
    return { operators, targetVersion, mentionsRemoved: mentioning.has(source) };
  });
}

function analyse(workspace: Workspace): Analysis {
  const objects = workspace.manifests.filter(isClusterOperator);
  const liveObjects = objects.filter(isLive);
  const releaseManifests = objects
    .filter((manifest) => !isLive(manifest))
    .filter((manifest) => !isDeletion(manifest))
    .map((manifest) => ({ manifest, version: operatorVersionOf(manifest) }));
  const passages = workspace.passages.filter(isPasted);
  const shown = passages.map(statusShownIn);
  const sightings = [...liveObjects.map(readObject), ...shown.flatMap((status) => status.sightings)];
  const states = new ManagementStates(
    workspace,
    shown.flatMap((status) => status.configs),
  );
  const clusters = clustersOf(sightings, states, passages);
  const operators = clusters.flatMap((cluster) => cluster.operators);
  const { messages, claims } = explainMessages(passages.flatMap(readMessages), { operators, releaseManifests });
  const hasOtherSubject = operators.length + messages.length + workspace.manifests.length > 0;
  const emptyTables = hasOtherSubject ? [] : shown.flatMap((status) => status.emptyTables.slice(0, 1));
  return {
    clusters,
    operators,
    liveObjects,
    releaseManifests,
    messages,
    emptyTables,
    claims: [
      ...shown.flatMap((status) => status.claims),
      ...claims,
      ...emptyTables.map(({ at }) => ({ at, text: 'a table that lists no ClusterOperator' })),
    ],
  };
}

export const model: Model<Analysis, OperatorVerdict> = {
  analyse,
  verdicts: ({ clusters }) => clusters.flatMap(verdictsOf),
  recognised: ({ claims }) => claims,
};
