import type { Path } from '../core/json.ts';
import type { Manifest } from '../core/workspace.ts';
import type { MapName } from './verdict.ts';

// Where each kind keeps its labels, annotations and selector.

export interface MapPlace {
  name: MapName;
  path: Path;
}

export const MAP_NOUNS: Record<MapName, string> = {
  labels: 'label',
  annotations: 'annotation',
  templateLabels: 'pod template label',
  templateAnnotations: 'pod template annotation',
};

const OWN_MAPS: MapPlace[] = [
  { name: 'labels', path: ['metadata', 'labels'] },
  { name: 'annotations', path: ['metadata', 'annotations'] },
];

function withTemplateAt(...template: string[]): MapPlace[] {
  return [
    ...OWN_MAPS,
    { name: 'templateLabels', path: [...template, 'metadata', 'labels'] },
    { name: 'templateAnnotations', path: [...template, 'metadata', 'annotations'] },
  ];
}

const SELECT_THEIR_TEMPLATE = new Set(['Deployment.apps', 'DaemonSet.apps', 'StatefulSet.apps', 'ReplicaSet.apps']);
const SELECT_BY_PLAIN_MAP = new Set(['Service', 'ReplicationController', 'DeploymentConfig.apps.openshift.io']);
const WORKLOAD_MAPS = new Map<string, MapPlace[]>([
  ...[...SELECT_THEIR_TEMPLATE, 'Job.batch', 'ReplicationController', 'DeploymentConfig.apps.openshift.io'].map(
    (kind): [string, MapPlace[]] => [kind, withTemplateAt('spec', 'template')],
  ),
  ['CronJob.batch', withTemplateAt('spec', 'jobTemplate', 'spec', 'template')],
]);

/** `Deployment.apps`, or `Namespace` in the core group. */
export function groupKind({ group, ref }: Manifest): string {
  return group ? `${ref.kind}.${group}` : ref.kind;
}

export function mapPlaces(kind: string): MapPlace[] {
  return WORKLOAD_MAPS.get(kind) ?? OWN_MAPS;
}

/** Its `spec.selector` cannot change, and must match its pod template. */
export function selectsItsTemplate(kind: string): boolean {
  return SELECT_THEIR_TEMPLATE.has(kind);
}

/** The map of labels that a selector asks for. */
export function selectedLabelsPath(kind: string): Path | undefined {
  if (selectsItsTemplate(kind)) return ['spec', 'selector', 'matchLabels'];
  return SELECT_BY_PLAIN_MAP.has(kind) ? ['spec', 'selector'] : undefined;
}

export function holdsLabels(map: MapName): boolean {
  return map === 'labels' || map === 'templateLabels';
}

export function isOnTemplate(map: MapName): boolean {
  return map === 'templateLabels' || map === 'templateAnnotations';
}
