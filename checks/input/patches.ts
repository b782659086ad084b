import type { Remark } from '../core/convention.ts';
import { isObject, type Json, listAt, stringAt, valueAt } from '../core/json.ts';
import type { Source } from '../core/source.ts';
import { code } from '../core/wording.ts';
import type { Manifest } from '../core/workspace.ts';
import { isKustomization } from './file-kinds.ts';
import type { Reading } from './reading.ts';
import { SourceReader } from './source-reader.ts';

const WORKLOAD = ['spec.selector', 'spec.template.spec.containers'];
/** Without these, an object of the kind cannot stand by itself. */
const ESSENTIAL_FIELDS = new Map([
  ['CustomResourceDefinition', ['spec.group', 'spec.names']],
  ['ClusterServiceVersion', ['spec.install']],
  ['Deployment', WORKLOAD],
  ['DaemonSet', WORKLOAD],
  ['StatefulSet', WORKLOAD],
  ['ReplicaSet', WORKLOAD],
  ['Job', ['spec.template.spec.containers']],
  ['CronJob', ['spec.schedule', 'spec.jobTemplate']],
  ['Pod', ['spec.containers']],
  ['Service', ['spec']],
  ['ServiceMonitor', ['spec.selector']],
  ['RoleBinding', ['roleRef']],
  ['ClusterRoleBinding', ['roleRef']],
  ['MutatingWebhookConfiguration', ['webhooks']],
  ['ValidatingWebhookConfiguration', ['webhooks']],
]);

function isIncomplete({ value, ref }: Manifest): boolean {
  const lacks = (field: string): boolean => valueAt(value, ...field.split('.')) == null;
  const anyLacks = (items: Json[], key: string): boolean => items.some((item) => valueAt(item, key) == null);
  return (
    !lacks('$patch') ||
    (lacks('metadata.name') && lacks('metadata.generateName')) ||
    (ESSENTIAL_FIELDS.get(ref.kind) ?? []).some(lacks) ||
    (ref.kind === 'CustomResourceDefinition' && lacks('spec.versions') && lacks('spec.version')) ||
    (ref.kind.endsWith('WebhookConfiguration') && anyLacks(listAt(value, 'webhooks'), 'clientConfig')) ||
    (ESSENTIAL_FIELDS.get(ref.kind) === WORKLOAD &&
      anyLacks(listAt(value, 'spec', 'template', 'spec', 'containers'), 'image'))
  );
}

function resolvePath(folder: string, path: string): string {
  const segments: string[] = [];
  for (const segment of `${folder}${path}`.split('/')) {
    if (segment === '..' && (segments.at(-1) ?? '..') !== '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}

/** A patch to a Namespace or a custom resource can look complete; only the kustomization tells. */
function referencedPatches(kustomization: Source): string[] {
  const { contentStart, text, folder } = kustomization;
  const value = new SourceReader(kustomization).read({ start: contentStart, end: text.length }).document?.value;
  return [...listAt(value, 'patches'), ...listAt(value, 'patchesStrategicMerge')].flatMap((entry) => {
    const path = isObject(entry) ? stringAt(entry, 'path') : entry;
    return typeof path === 'string' ? [resolvePath(folder, path)] : [];
  });
}

function isBelowAny(name: string, folders: Set<string>, mostClimb: number): boolean {
  for (let slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
    if (folders.has(name.slice(0, slash + 1))) return true;
  }
  if (name.startsWith('/')) return false;
  // A relative name is also below the current folder and those above it, as far as it does not climb out of them.
  const climb = /^(?:\.\.\/)*/.exec(name)?.[0].length ?? 0;
  return mostClimb >= climb;
}

export function skippedPatch({ source, span, ref }: Manifest): Remark {
  const text = `a kustomize patch to a ${code(ref.kind)}: check the output of \`kustomize build\``;
  return { at: source.firstLineFrom(span.start), text };
}

function skipPatchesAmong(readings: Reading[]): void {
  const kustomizations = readings.filter(({ source }) => isKustomization(source.name));
  if (kustomizations.length === 0) return;
  const folders = new Set(kustomizations.map(({ source }) => source.folder));
  const mostClimb = Math.max(
    ...[...folders].filter((folder) => /^(?:\.\.\/)*$/.test(folder)).map(({ length }) => length),
  );
  const referenced = new Set(
    kustomizations.flatMap(({ source, faults }) => (faults.length > 0 ? [] : referencedPatches(source))),
  );
  for (const reading of readings) {
    const { source } = reading;
    const isReferenced = referenced.has(resolvePath('', source.name));
    if (!isReferenced && !isBelowAny(source.name, folders, mostClimb)) continue;
    reading.manifests = reading.manifests.filter((manifest) => {
      const isSettings = manifest.group === 'kustomize.config.k8s.io';
      manifest.kustomized = true;
      if (!isSettings && !isReferenced && !isIncomplete(manifest)) return true;
      reading.skipped.push({ ...skippedPatch(manifest), ...(isSettings && { text: 'settings for kustomize' }) });
      return false;
    });
  }
}

/** Moves kustomize's patches from the manifests to what is skipped. An old tree has its own kustomizations. */
export function skipPatches(readings: Reading[]): void {
  for (const role of [undefined, 'previous']) skipPatchesAmong(readings.filter(({ source }) => source.role === role));
}
