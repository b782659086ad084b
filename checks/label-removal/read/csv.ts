import { isObject, listAt, type Path, stringAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';

// The objects that OLM makes from a ClusterServiceVersion. Each manifest is rooted at its entry there.

export interface MadeObject {
  manifest: Manifest;
  pathInCsv: Path;
}

export function isCsv({ ref }: Manifest): boolean {
  return ref.kind === 'ClusterServiceVersion';
}

function madeFrom(csv: Manifest, field: string, nameField: string, group: string, kind: string): MadeObject[] {
  const list = ['spec', 'install', 'spec', field];
  return (isCsv(csv) ? listAt(csv.value, ...list) : []).flatMap((value, index) => {
    const pathInCsv = [...list, index];
    const entry = csv.at(pathInCsv);
    if (!entry || !isObject(value)) return [];
    const manifest: Manifest = {
      source: csv.source,
      value,
      span: entry.span,
      ref: { apiVersion: group ? `${group}/v1` : 'v1', kind, namespace: '', name: stringAt(value, nameField) ?? '' },
      group,
      version: 'v1',
      place: (path) => entry.place(path),
      keySpan: (path) => entry.keySpan(path),
      valueSpan: (path) => entry.valueSpan(path),
      at: (path) => entry.at(path),
    };
    return [{ manifest, pathInCsv }];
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
