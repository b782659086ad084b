import type { Located } from '../../core/convention.ts';
import { listAt, stringAt } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { Cluster, ClusterVersion } from '../analysis.ts';
import type { ClusterVersionVerdict, VersionReading } from '../verdict.ts';

export function readClusterVersion(manifest: Manifest): ClusterVersion {
  const { value } = manifest;
  const history = listAt(value, 'status', 'history').map((entry) => ({
    version: stringAt(entry, 'version') || undefined,
    state: stringAt(entry, 'state'),
  }));
  return {
    manifest,
    desired: stringAt(value, 'status', 'desired', 'version') || undefined,
    completed: history.find(({ state }) => state === 'Completed')?.version,
    requested: stringAt(value, 'spec', 'desiredUpdate', 'version') || undefined,
    newest: history[0],
  };
}

function readingsOf(
  { desired, completed, requested, newest }: ClusterVersion,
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
      "The API server's Kubernetes, which updates early. OLM goes by this one.",
    ]);
  return readings.map(([field, value, meaning]) => ({ field, value: value ?? null, meaning }));
}

function summarise({ desired, completed, newest }: ClusterVersion): Pick<ClusterVersionVerdict, 'tone' | 'headline'> {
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
  return newest.state === 'Completed'
    ? {
        tone: 'good',
        headline: `This cluster has settled on ${code(desired)}. Its versions agree now, and will differ during the next update.`,
      }
    : {
        tone: 'caution',
        headline: `This cluster is going back to ${code(desired)}, and parts of it may still run another version.`,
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
