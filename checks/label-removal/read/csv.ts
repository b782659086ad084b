import { isObject, listAt, type Path, stringAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import { isCsv } from '../../platform/olm/kinds.ts';

// The objects that OLM makes from a ClusterServiceVersion. Each manifest is rooted at its entry there.

export interface MadeObject {
  manifest: Manifest;
  pathInCsv: Path;
}

function madeFrom(csv: Manifest, field: string, nameField: string, group: string, kind: string): MadeObject[] {
  const list = ['spec', 'install', 'spec', field];
  return (isCsv(csv) ? listAt(csv.value, ...list) : []).flatMap((value, index) => {
    const pathInCsv = [...list, index];
    const entry = csv.at(pathInCsv);
    if (!entry || !isObject(value)) return [];
    const apiVersion = group ? `${group}/v1` : 'v1';
    const ref = { apiVersion, kind, namespace: '', name: stringAt(value, nameField) ?? '' };
    return [{ manifest: Object.assign(entry, { value, ref, group, version: 'v1' }), pathInCsv }];
  });
}

/** An entry's `spec` is a Deployment's. */
export function deploymentsOf(csv: Manifest): MadeObject[] {
  return madeFrom(csv, 'deployments', 'name', 'apps', 'Deployment');
}

export function serviceAccountsOf(csv: Manifest): Manifest[] {
  const entries = ['clusterPermissions', 'permissions'].flatMap((field) =>
    madeFrom(csv, field, 'serviceAccountName', '', 'ServiceAccount'),
  );
  return [...new Map(entries.map(({ manifest }) => [manifest.ref.name, manifest])).values()];
}
