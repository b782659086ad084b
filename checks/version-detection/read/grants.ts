// Finds the bundles that may read ClusterVersion, and keeps one place for each operator.

import { groupBy } from '../../core/collections.ts';
import { type Json, listAt, type Path } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { Bundle, Grant, Site } from '../analysis.ts';
import { siteOf } from '../sites.ts';

const RESOURCE = 'clusterversions';
const GROUPS: Json[] = ['config.openshift.io', '*'];
const READ_VERBS: Json[] = ['get', 'list', 'watch', '*'];

function grantsRead(groups: Json[], resources: Json[], verbs: Json[]): boolean {
  return (
    resources.includes(RESOURCE) &&
    groups.some((group) => GROUPS.includes(group)) &&
    verbs.some((verb) => READ_VERBS.includes(verb))
  );
}

function inRules(manifest: Manifest, path: Path): Site[] {
  return listAt(manifest.value, ...path).flatMap((rule, index) => {
    const resources = listAt(rule, 'resources');
    if (!grantsRead(listAt(rule, 'apiGroups'), resources, listAt(rule, 'verbs'))) return [];
    return [siteOf(manifest, [...path, index, 'resources', resources.indexOf(RESOURCE)])];
  });
}

function inRole(manifest: Manifest): Site[] {
  return manifest.ref.kind === 'ClusterRole' || manifest.ref.kind === 'Role' ? inRules(manifest, ['rules']) : [];
}

function inBundle({ csv, manifests }: Bundle): Site[] {
  const inCsv = ['clusterPermissions', 'permissions'].flatMap((section) => {
    const path = ['spec', 'install', 'spec', section];
    return listAt(csv.value, ...path).flatMap((_, index) => inRules(csv, [...path, index, 'rules']));
  });
  return [...inCsv, ...manifests.flatMap(inRole)];
}

/** Outside a bundle, the role may be for a built-in operator or an update tool, and those must read it. */
export function findGrants(bundles: Bundle[]): Grant[] {
  const operators = groupBy(bundles, (bundle) => (bundle.csv.source.discovered && bundle.packageName) || bundle);
  return [...operators.values()]
    .map((versions) => versions.flatMap(inBundle))
    .flatMap(([site, ...others]) => (site ? [{ site, others: others.length }] : []));
}
