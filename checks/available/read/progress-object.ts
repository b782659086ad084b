import type { Manifest } from '../../core/workspace.ts';
import { type ClusterVersion, readClusterVersion } from '../../platform/cluster-operators/cluster-version.ts';
import type { Progress, Statement } from '../analysis.ts';

function phaseOf({ history, desired, completed, conditions }: ClusterVersion): Progress['phase'] {
  const [newest] = history;
  const available = conditions.get('Available')?.status;
  if (!newest) return available === 'False' ? 'installing' : undefined;
  if (newest.state === 'Completed') return desired && desired !== newest.version ? 'updating' : 'settled';
  // People cut the history short, so one entry alone does not prove an install.
  const hasCompleted = completed !== undefined || available === 'True' || (history.length > 1 && available !== 'False');
  return hasCompleted ? 'updating' : 'installing';
}

/** What a ClusterVersion object says. */
export function progressOf(manifest: Manifest): Progress {
  const version = readClusterVersion(manifest);
  const { desired, requested, history, conditions, overrides, disabledCapabilities, isMigrating } = version;
  const stated = (type: string, status: string): Statement | undefined => {
    const condition = conditions.get(type);
    return condition?.status === status ? condition : undefined;
  };
  const phase = phaseOf(version);
  const invalid = stated('Invalid', 'True');
  const isRequestInvalid = invalid?.message.includes('spec.desiredUpdate');
  return {
    at: manifest.source.firstLineFrom(manifest.span.start),
    phase,
    from: phase === 'updating' ? history[history[0]?.state === 'Completed' ? 0 : 1]?.version : undefined,
    to: desired ?? history[0]?.version,
    requested,
    hidesRefusal: false,
    isAllHealthy: phase === 'settled' && stated('Failing', 'False') !== undefined,
    times: {
      began: history[0]?.startedTime,
      changed: Array.from(conditions.values(), (each) => each.lastTransitionTime),
    },
    pace: stated('Failing', 'Unknown')?.reason === 'SlowClusterOperator' ? 'slow' : undefined,
    failing: stated('Failing', 'True') ?? (isRequestInvalid ? undefined : invalid),
    refusal: isRequestInvalid ? invalid : stated('ReleaseAccepted', 'False'),
    notUpgradeable: stated('Upgradeable', 'False'),
    isReapplying: phase === 'settled' && stated('Progressing', 'True') !== undefined,
    ...{ overrides, disabledCapabilities, isMigrating },
  };
}
