import { isObject, stringAt } from '../../core/json.ts';
import { Source, type Span } from '../../core/source.ts';
import type { Manifest } from '../../core/workspace.ts';
import { type Budget, LimitExceeded } from '../../input/limits.ts';
import { manifestsOf } from '../../input/manifests.ts';
import { readDocument } from '../../input/read-document.ts';
import type { DiffGap } from '../analysis.ts';
import type { Excerpt } from './excerpts.ts';

// Three lines of context often begin below `apiVersion`. These kinds have only one that is still served.
const API_VERSIONS = new Map(
  Object.entries({
    v1: ['Namespace', 'ConfigMap', 'Secret', 'Service', 'ServiceAccount'],
    'apps/v1': ['Deployment', 'DaemonSet', 'StatefulSet'],
    'batch/v1': ['Job', 'CronJob'],
    'rbac.authorization.k8s.io/v1': ['Role', 'RoleBinding', 'ClusterRole', 'ClusterRoleBinding'],
    'apiextensions.k8s.io/v1': ['CustomResourceDefinition'],
    'monitoring.coreos.com/v1': ['ServiceMonitor', 'PrometheusRule'],
  }).flatMap(([apiVersion, kinds]) => kinds.map((kind): [string, string] => [kind, apiVersion])),
);

/** Points the manifest's spans into the diff. It has no places, so no fix is made for it. */
function relocated(manifest: Manifest, { lines, unplaced }: Excerpt, diff: Source): Manifest {
  const offsetOf = (offset: number): number => {
    const { line, column } = manifest.source.position(offset);
    const shown = lines[Math.min(line, lines.length) - 1];
    return shown ? shown.start + Math.min(column - 1, shown.text.length) : 0;
  };
  const locate = ({ start, end }: Span): Span => diff.span(offsetOf(start), offsetOf(end));
  const { ref, group, version } = manifest;
  // Lines that cannot be placed still tell one side's body from the other's.
  const unseen = unplaced.length > 0 && { unplacedLines: unplaced.map(({ text }) => text) };
  return {
    source: diff,
    value: { ...manifest.value, ...unseen },
    ref,
    group,
    version,
    span: locate(manifest.span),
    keySpan: (path) => locate(manifest.keySpan(path)),
    valueSpan: (path) => locate(manifest.valueSpan(path)),
    place: () => undefined,
    at: () => undefined,
  };
}

/** The objects in an excerpt, or what it lacks. */
export function manifestsIn(excerpt: Excerpt, diff: Source, budget: Budget): Manifest[] | DiffGap['missing'] {
  const text = excerpt.lines.map((line) => `${line.text}\n`).join('');
  try {
    const { document } = readDocument(new Source({ name: diff.name, text }, diff.index), 0, text, budget);
    if (!document) return /^kind:/m.test(text) ? 'yaml' : 'kind';
    const kind = stringAt(document.value, 'kind');
    if (!kind || !isObject(document.value)) return 'kind';
    if (excerpt.unplacedInMetadata) return 'parents';
    const manifests = manifestsOf(document, { kind, apiVersion: API_VERSIONS.get(kind) ?? '' });
    return manifests.length > 0 ? manifests.map((manifest) => relocated(manifest, excerpt, diff)) : 'api-version';
  } catch (error) {
    if (error instanceof LimitExceeded) return 'yaml';
    throw error;
  }
}
