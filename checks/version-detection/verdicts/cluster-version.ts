import type { Located } from '../../core/convention.ts';
import { code } from '../../core/wording.ts';
import { isRefused } from '../../platform/cluster-operators/cluster-version.ts';
import type { Cluster, ClusterVersion } from '../analysis.ts';
import type { ClusterVersionVerdict, VersionReading } from '../verdict.ts';

function readingsOf(
  { desired, completed, requested, history: [newest] }: ClusterVersion,
  cluster: Cluster | undefined,
): VersionReading[] {
  const state = newest?.state === 'Partial' ? 'It is only partly applied.' : 'It may be only partly applied.';
  const readings: [string, string | undefined, string][] = [
    ['spec.desiredUpdate.version', requested, 'What an administrator last asked for. The cluster may refuse it.'],
    ['status.desired.version', desired, 'What the cluster is heading for. It is set before anything has changed.'],
    [
      'status.history[0].version',
      newest?.version,
      `The update that started last. ${newest?.state === 'Completed' ? 'It has completed.' : state}`,
    ],
    ['newest Completed entry', completed, 'The last update that finished. `oc version` prints this one.'],
  ];
  if (cluster?.gitVersion)
    readings.push([
      'gitVersion',
      cluster.gitVersion,
      "The API server's Kubernetes, which updates early. `minKubeVersion` is compared with this one.",
    ]);
  return readings.map(([field, value, meaning]) => ({ field, value: value ?? null, meaning }));
}

/** What keeps a cluster whose versions agree from being at rest. */
function unrest(clusterVersion: ClusterVersion): string | undefined {
  const { desired, requested, conditions } = clusterVersion;
  const isAsked = requested !== undefined && requested !== desired;
  if (isAsked || isRefused(clusterVersion)) {
    return `An update ${isAsked ? `to ${code(requested)} ` : ''}was asked for, and has not started.`;
  }
  return conditions.get('Failing')?.status === 'True' ? 'It reports that it is failing.' : undefined;
}

function summarise(clusterVersion: ClusterVersion): Pick<ClusterVersionVerdict, 'tone' | 'headline'> {
  const { desired, completed } = clusterVersion;
  const [newest] = clusterVersion.history;
  if (desired === undefined || newest === undefined) {
    return {
      tone: 'unknown',
      headline:
        'Cannot tell what this cluster runs without `status.desired` and `status.history`: paste `oc get clusterversion version -o yaml`.',
    };
  }
  if (completed === undefined) {
    return {
      tone: 'caution',
      headline: `This cluster has no single version: it is heading for ${code(desired)}, and has never completed an install.`,
    };
  }
  if (desired !== completed) {
    return {
      tone: 'caution',
      headline: `This cluster has no single version: it is heading for ${code(desired)}, and last completed ${code(completed)}.`,
    };
  }
  if (clusterVersion.isMigrating) {
    return {
      tone: 'caution',
      headline: `This cluster is migrating ${code(desired)} to multi-architecture. Its version stays the same.`,
    };
  }
  if (newest.state !== 'Completed') {
    return {
      tone: 'caution',
      headline: `This cluster is going back to ${code(desired)}, and parts of it may still run another version.`,
    };
  }
  const trouble = unrest(clusterVersion);
  return trouble
    ? { tone: 'caution', headline: `This cluster runs ${code(desired)}. ${trouble}` }
    : {
        tone: 'good',
        headline: `The version fields of this ClusterVersion agree on ${code(desired)}. They will differ during the next update.`,
      };
}

export function clusterVersionVerdict(
  clusterVersion: ClusterVersion,
  cluster: Cluster | undefined,
): Located<ClusterVersionVerdict> {
  const { manifest, desired, completed, requested } = clusterVersion;
  const readings = readingsOf(clusterVersion, cluster);
  return {
    type: 'cluster-version',
    at: manifest.span,
    object: manifest.ref,
    clause: 'version-detection#not-clusterversion',
    ...summarise(clusterVersion),
    evidence: readings.flatMap(({ field, value }) =>
      value === null ? [] : [`${field.includes(' ') ? `The ${field}` : code(field)} is ${code(value)}.`],
    ),
    desired: desired ?? null,
    completed: completed ?? null,
    requested: requested ?? null,
    readings,
  };
}
