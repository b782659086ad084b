// What the OLM objects beside a bundle show of the namespaces that it is asked to watch.
import { groupBy } from '../../core/collections.ts';
import { listAt, objectAt, stringAt, valueAt } from '../../core/json.ts';
import type { Manifest, Workspace } from '../../core/workspace.ts';
import { splitCsvName } from '../../platform/inventory/bundle-facts.ts';
import { CSV } from '../../platform/olm/kinds.ts';

export interface OlmObjects {
  groups: Manifest[];
  subscriptions: Manifest[];
  /** The ClusterServiceVersions that come from a cluster, by their name without its version. */
  installed: Map<string, Manifest[]>;
}

export interface Targets {
  /** The operator's own. Empty if the inputs do not say. */
  namespace: string;
  /** Empty for all namespaces. Undefined if the inputs do not show them. */
  watched?: string[];
}

/** Its OperatorGroup comes with OpenShift, and asks for all namespaces. */
export const GLOBAL_NAMESPACE = 'openshift-operators';

/** OLM puts a copy into each namespace that the operator watches. */
function isInstalled({ value }: Manifest): boolean {
  return stringAt(value, 'status', 'phase') !== undefined && stringAt(value, 'status', 'reason') !== 'Copied';
}

/** Those that the user gave. One that a walk finds is a sample, which may be for anything. */
export function findOlmObjects({ manifests, context }: Workspace): OlmObjects {
  const given = [...manifests, ...context].filter(({ source }) => !source.discovered && source.role !== 'previous');
  const ofKind = (kind: string): Manifest[] => given.filter(({ ref }) => ref.kind === kind);
  return {
    groups: ofKind('OperatorGroup'),
    subscriptions: ofKind('Subscription').filter(({ group }) => group === 'operators.coreos.com'),
    installed: groupBy(ofKind(CSV).filter(isInstalled), ({ ref }) => splitCsvName(ref.name).stem),
  };
}

/** A selector that is empty stands for all namespaces. What any other finds is only in the status. */
function targetsOfGroup({ value, ref: { namespace } }: Manifest): Targets {
  const listed = listAt(value, 'spec', 'targetNamespaces');
  const selector = objectAt(value, 'spec', 'selector');
  const terms = [...Object.keys(objectAt(selector, 'matchLabels') ?? {}), ...listAt(selector, 'matchExpressions')];
  const isSelected = listed.length === 0 && terms.length > 0;
  const names = (isSelected ? listAt(value, 'status', 'namespaces') : listed).map(String);
  return isSelected && names.length === 0 ? { namespace } : { namespace, watched: names.filter(Boolean) };
}

/** OLM copies its OperatorGroup's targets into an annotation. */
function targetsOfInstalled({ value, ref }: Manifest): Targets[] {
  const watched = stringAt(value, 'metadata', 'annotations', 'olm.targetNamespaces')?.split(',').filter(Boolean);
  const hasFitted = !watched && valueAt(value, 'status', 'phase') === 'Succeeded';
  return hasFitted ? [] : [{ namespace: ref.namespace, watched }];
}

/** Each install of the operator that the inputs may be about. None if they hold no OLM object that bears on it. */
export function targetsOf(csv: Manifest, packageName: string | undefined, objects: OlmObjects): Targets[] {
  const { stem } = splitCsvName(csv.ref.name);
  // Without its `annotations.yaml`, a bundle does not name its package.
  const isOwn = ({ value }: Manifest): boolean =>
    stringAt(value, 'spec', 'name') === (packageName ?? stem) || (!packageName && objects.subscriptions.length === 1);
  const installed = objects.installed.get(stem) ?? [];
  const installs: Targets[] = [
    ...(installed.includes(csv) ? [csv] : installed).flatMap(targetsOfInstalled),
    ...objects.subscriptions.filter(isOwn).map(({ ref }) => ({ namespace: ref.namespace })),
  ];
  const groups = objects.groups.map(targetsOfGroup);
  if (installs.length === 0) return groups;
  return installs.flatMap((install) => {
    const isThere = ({ namespace }: Targets): boolean =>
      !namespace || !install.namespace || namespace === install.namespace;
    const shown = [groups, installs].map((all) => all.filter((each) => each.watched && isThere(each)));
    return shown.find((some) => some.length > 0) ?? install;
  });
}
