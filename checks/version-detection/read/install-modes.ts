import { listAt, stringAt, valueAt } from '../../core/json.ts';
import type { Manifest, Workspace } from '../../core/workspace.ts';
import type { Step } from '../../platform/inventory/index.ts';
import type { InstallModes } from '../analysis.ts';
import { siteOf } from '../sites.ts';

const PATH = ['spec', 'installModes'];
export const MODES = ['OwnNamespace', 'SingleNamespace', 'MultiNamespace', 'AllNamespaces'];

/** Without `installModes` OLM supports none, but a ClusterServiceVersion that has no Deployment either is an excerpt. */
function supportedBy({ value }: Manifest): string[] | undefined {
  const isExcerpt = listAt(value, 'spec', 'install', 'spec', 'deployments').length === 0;
  if (valueAt(value, ...PATH) == null && isExcerpt) return undefined;
  const entries = listAt(value, ...PATH).filter((entry) => valueAt(entry, 'supported') === true);
  return MODES.filter((mode) => entries.some((entry) => stringAt(entry, 'type') === mode));
}

/** The one OperatorGroup that the user gave. One that a walk finds is a sample, which may be for anything. */
export function findOperatorGroup({ manifests, context }: Workspace): Manifest | undefined {
  const [group, second] = [...manifests, ...context].filter(
    ({ ref, source }) => ref.kind === 'OperatorGroup' && !source.discovered && source.role !== 'previous',
  );
  return second ? undefined : group;
}

/** Each item lists modes of which the operator must support one. There are two where the group's namespace is unknown. */
function askedBy({ value, ref }: Manifest): string[][] {
  const listed = listAt(value, 'spec', 'targetNamespaces');
  const isSelected = listed.length === 0 && valueAt(value, 'spec', 'selector') != null;
  const targets = isSelected ? listAt(value, 'status', 'namespaces') : listed;
  if (isSelected && targets.length === 0) return [];
  if (targets.every((target) => target === '')) return [['AllNamespaces']];
  const own = targets.includes(ref.namespace) ? [['OwnNamespace']] : [];
  if (targets.length > 1) return [['MultiNamespace'], ...own];
  if (ref.namespace === '') return [['OwnNamespace', 'SingleNamespace']];
  return own.length > 0 ? own : [['SingleNamespace']];
}

export function readInstallModes(csv: Manifest, steps: Step[], group: Manifest | undefined): InstallModes {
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
    refused: group && askedBy(group).find((modes) => modes.every(lacks)),
    dropped: losses.filter(({ modes }) => modes.length > 0),
  };
}
