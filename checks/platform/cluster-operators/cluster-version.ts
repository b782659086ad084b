import { listAt, stringAt, valueAt } from '../../core/json.ts';
import type { Document } from '../../core/workspace.ts';
import { type Condition, conditionsOf } from './conditions.ts';

export interface HistoryEntry {
  version: string | undefined;
  /** `Completed` or `Partial`. */
  state: string | undefined;
  startedTime: string | undefined;
}

/** An object that `spec.overrides` takes away from the cluster-version operator. */
export interface Override {
  group: string;
  kind: string;
  namespace: string;
  name: string;
}

/** The one object in which the cluster-version operator reports on installs and updates. */
export interface ClusterVersion {
  /** What the cluster is heading for, or has reached. */
  desired: string | undefined;
  /** The last version that was applied in full. */
  completed: string | undefined;
  /** What an administrator last asked for. The cluster may have refused it. */
  requested: string | undefined;
  /** Newest first. */
  history: HistoryEntry[];
  conditions: Map<string, Condition>;
  overrides: Override[];
  /** The optional components that this cluster does without. */
  disabledCapabilities: string[];
  /** It is moving to the multi-architecture build of the version that it runs. */
  isMigrating: boolean;
}

function overridesOf({ value }: Document): Override[] {
  return listAt(value, 'spec', 'overrides')
    .filter((entry) => valueAt(entry, 'unmanaged') === true)
    .map((entry) => {
      const field = (key: string): string => stringAt(entry, key) ?? '';
      return { group: field('group'), kind: field('kind'), namespace: field('namespace'), name: field('name') };
    });
}

function disabledCapabilitiesOf({ value }: Document): string[] {
  const listed = (key: string): string[] =>
    listAt(value, 'status', 'capabilities', key).filter((name) => typeof name === 'string');
  const enabled = new Set(listed('enabledCapabilities'));
  return listed('knownCapabilities').filter((name) => !enabled.has(name));
}

export function readClusterVersion(document: Document): ClusterVersion {
  const { value } = document;
  const history = listAt(value, 'status', 'history').map((entry) => ({
    version: stringAt(entry, 'version') || undefined,
    state: stringAt(entry, 'state'),
    startedTime: stringAt(entry, 'startedTime'),
  }));
  const [newest, previous] = history;
  const architecture =
    stringAt(value, 'spec', 'desiredUpdate', 'architecture') ?? stringAt(value, 'status', 'desired', 'architecture');
  return {
    desired: stringAt(value, 'status', 'desired', 'version') || undefined,
    completed: history.find(({ state }) => state === 'Completed')?.version,
    requested: stringAt(value, 'spec', 'desiredUpdate', 'version') || undefined,
    history,
    conditions: conditionsOf(document),
    overrides: overridesOf(document),
    disabledCapabilities: disabledCapabilitiesOf(document),
    isMigrating: architecture === 'Multi' && newest?.state === 'Partial' && newest.version === previous?.version,
  };
}

/** An update was asked for, and the cluster-version operator will not start it. */
export function isRefused({ conditions }: ClusterVersion): boolean {
  return conditions.get('ReleaseAccepted')?.status === 'False';
}
