import { listAt, stringAt, valueAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { Step } from '../../platform/inventory/index.ts';
import type { InstallModes } from '../analysis.ts';
import { siteOf } from '../sites.ts';
import { GLOBAL_NAMESPACE, type Targets } from './operator-groups.ts';

const PATH = ['spec', 'installModes'];
export const MODES = ['OwnNamespace', 'SingleNamespace', 'MultiNamespace', 'AllNamespaces'];

/** Without `installModes` OLM supports none, but a ClusterServiceVersion that has no Deployment either is an excerpt. */
function supportedBy({ value }: Manifest): string[] | undefined {
  const isExcerpt = listAt(value, 'spec', 'install', 'spec', 'deployments').length === 0;
  if (valueAt(value, ...PATH) == null && isExcerpt) return undefined;
  const entries = listAt(value, ...PATH).filter((entry) => valueAt(entry, 'supported') === true);
  return MODES.filter((mode) => entries.some((entry) => stringAt(entry, 'type') === mode));
}

/** Each item lists modes of which the operator must support one. There are two where its namespace is unknown. */
function askedBy(namespace: string, watched: string[]): string[][] {
  if (watched.length === 0) return [['AllNamespaces']];
  const own = watched.includes(namespace) ? [['OwnNamespace']] : [];
  if (watched.length > 1) return [['MultiNamespace'], ...own];
  if (namespace === '') return [['OwnNamespace', 'SingleNamespace']];
  return own.length > 0 ? own : [['SingleNamespace']];
}

function fitTargets(
  targets: Targets[],
  lacks: (mode: string) => boolean,
): Pick<InstallModes, 'refused' | 'isGroupUnknown'> {
  const refusals = targets.map(
    ({ namespace, watched }) => watched && askedBy(namespace, watched).find((modes) => modes.every(lacks)),
  );
  if (refusals.every(Boolean)) return { refused: refusals[0] };
  const mayRefuse = ({ namespace, watched }: Targets): boolean => {
    if (watched) return askedBy(namespace, watched).flat().some(lacks);
    return namespace !== GLOBAL_NAMESPACE && MODES.some(lacks);
  };
  return { isGroupUnknown: targets.some(mayRefuse) };
}

export function readInstallModes(csv: Manifest, steps: Step[], targets: Targets[]): InstallModes {
  const supported = supportedBy(csv);
  const lacks = (mode: string): boolean => supported?.includes(mode) === false;
  const losses = steps.map(({ from, via }) => ({
    isCertain: via !== 'version' || from.csv.source.role !== undefined,
    from: from.csv.ref.name,
    modes: supportedBy(from.csv)?.filter(lacks) ?? [],
  }));
  return {
    site: siteOf(csv, PATH),
    supported,
    isAbsent: valueAt(csv.value, ...PATH) == null,
    ...fitTargets(targets, lacks),
    dropped: losses.filter(({ modes }) => modes.length > 0),
  };
}
