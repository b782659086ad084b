import { listAt, objectAt, stringAt } from '../../../core/json.ts';
import { code, list } from '../../../core/wording.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { isCsv, mayShipInBundle } from '../../../platform/olm/kinds.ts';
import { eachMap, merged, NO_KEYS, without } from '../key-maps.ts';
import { submit } from '../server/submit.ts';
import type { ApplierModel, Keys, Sent, SentMap, Stored, Write } from '../types.ts';

// Operator Lifecycle Manager (v0) writes each object over the old one.

/** Of the kinds that a bundle can ship, those of these groups were only read from source. */
const UNRECORDED_GROUPS = ['monitoring.coreos.com', 'autoscaling.k8s.io', 'console.openshift.io'];

/** OLM's own keys, and the one that the Deployment controller puts back at once. */
const OWN_KEY =
  /^(?:olm\.(?:managed|owner(?:\.kind|\.namespace)?|deployment-spec-hash|operatorGroup|operatorNamespace|targetNamespaces)$|operatorframework\.io\/(?:properties$|installed-alongside-)|operators\.coreos\.com\/|olmcahash$|deployment\.kubernetes\.io\/revision$)/;

/** The ServiceAccounts that OLM writes last, from the ClusterServiceVersion. */
export function accountsWithPermissions(csv: Manifest | undefined): (string | undefined)[] {
  return ['permissions', 'clusterPermissions']
    .flatMap((field) => listAt(csv?.value, 'spec', 'install', 'spec', field))
    .map((permission) => stringAt(permission, 'serviceAccountName'));
}

function losesLabels({ kind, csv, manifest }: Sent): boolean {
  return kind === 'ServiceAccount' && accountsWithPermissions(csv).includes(manifest.ref.name);
}

/** Those of OLM's labels whose values do not depend on the cluster. */
function ownLabels({ csv, pathInCsv }: Sent): Keys {
  const owner = csv && pathInCsv && { 'olm.owner': csv.ref.name, 'olm.owner.kind': csv.ref.kind };
  return new Map(Object.entries({ 'olm.managed': 'true', ...owner }));
}

function caveatsOf(sent: Sent): string[] {
  const written = Object.entries(objectAt(sent.manifest.value, 'spec', 'template', 'metadata', 'annotations') ?? {});
  const sentKeys = sent.maps.find(({ name }) => name === 'templateAnnotations')?.strings;
  const overruled = written.filter(([key, value]) => value && sentKeys?.has(key) && sentKeys.get(key) !== value);
  return [
    overruled.length > 0 &&
      `For ${list(overruled.map(([key]) => code(key)))}, the ClusterServiceVersion's annotation wins over the pod template's.`,
    losesLabels(sent) &&
      "The ClusterServiceVersion's `permissions` name this ServiceAccount too, so it loses its labels.",
  ].filter((caveat) => caveat !== false);
}

function overwrite(before: Stored | undefined, sent: Sent): Write {
  const keysOf = ({ name, strings }: SentMap): Keys => {
    const old = before?.maps[name] ?? NO_KEYS;
    if (sent.kind === 'ServiceAccount' && name === 'annotations') return merged(old, strings);
    const own = without(old, (key) => !OWN_KEY.test(key));
    if (name !== 'labels') return merged(own, strings);
    return merged(merged(own, losesLabels(sent) ? NO_KEYS : strings), ownLabels(sent));
  };
  return { ...submit(sent, { maps: eachMap(sent, keysOf) }, before), caveats: caveatsOf(sent) };
}

export const olm: ApplierModel = {
  handling({ kind, manifest, csv, pathInCsv }) {
    if (kind === 'ServiceAccount') return { basis: 'recorded', merged: ['annotations'] };
    const isOperator = kind === 'Deployment.apps' && (pathInCsv || !csv);
    if (isOperator || isCsv(manifest)) return { basis: 'recorded' };
    if (mayShipInBundle(manifest)) return { basis: UNRECORDED_GROUPS.includes(manifest.group) ? 'read' : 'recorded' };
    const caveat = `A bundle cannot ship a ${code(manifest.ref.kind)}. This shows what OLM does to the kinds that it can.`;
    return { basis: 'unknown', caveat };
  },
  create: (sent) => overwrite(undefined, sent),
  update: overwrite,
  isOwnKey: (key) => OWN_KEY.test(key),
  // A bundle around the manifest would have shown it.
  isUnlikely: () => true,
};
