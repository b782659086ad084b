import { groupBy, memoised } from '../core/collections.ts';
import { type Claim, notJudged } from '../core/coverage.ts';
import { isObject, type Json, listAt, stringAt, valueAt } from '../core/json.ts';
import type { Memory } from '../core/memory.ts';
import type { Source, Span } from '../core/source.ts';
import { code } from '../core/wording.ts';
import type { Manifest } from '../core/workspace.ts';
import { isKustomization } from './file-kinds.ts';
import type { Reading } from './reading.ts';
import { SourceReader } from './source-reader.ts';

type SourceTest = (source: Source) => boolean;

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

export function skippedPatch({ span, ref }: Manifest): Claim {
  const reason = `a kustomize patch to a ${code(ref.kind)}: check the output of \`kustomize build\``;
  return notJudged(span, 'kustomize-patch', reason);
}

function kustomizationAt(at: Span): Claim {
  return notJudged(at, 'kustomization', 'settings for kustomize: check the output of `kustomize build`');
}

/** A copy, as a session reuses the reading beside other kustomizations. */
function withoutPatches(reading: Reading, isPatch: (manifest: Manifest) => boolean): Reading {
  const isSettings = ({ group }: Manifest): boolean => group === 'kustomize.config.k8s.io';
  const unbuilt = new Set(reading.manifests.filter((manifest) => isSettings(manifest) || isPatch(manifest)));
  const claims = [...unbuilt].map((each) => (isSettings(each) ? kustomizationAt(each.span) : skippedPatch(each)));
  const manifests = reading.manifests.filter((manifest) => !unbuilt.has(manifest));
  return { ...reading, manifests, claims: [...reading.claims, ...claims] };
}

function treeOf(readings: Reading[], { remember }: Memory): { isPatch: SourceTest; isBelow: SourceTest } {
  const kustomizations = readings.filter(({ source }) => isKustomization(source.name));
  const folders = new Set(kustomizations.map(({ source }) => source.folder));
  const mostClimb = Math.max(
    ...[...folders].filter((folder) => /^(?:\.\.\/)*$/.test(folder)).map(({ length }) => length),
  );
  const referenced = new Set(
    kustomizations.flatMap(({ source, faults }) =>
      faults.length > 0 ? [] : remember(source, 'patches', () => referencedPatches(source)),
    ),
  );
  return {
    isPatch: ({ name }) => referenced.size > 0 && referenced.has(resolvePath('', name)),
    isBelow: ({ name }) => folders.size > 0 && isBelowAny(name, folders, mostClimb),
  };
}

/** Keeps what only kustomize can make sense of from the models. An old tree has its own kustomizations. */
export function setPatchesAside(all: Reading[], memory: Memory): { readings: Reading[]; kustomized: Set<Source> } {
  const byRole = groupBy(all, ({ source }) => source.role);
  const treeFor = memoised((role: Source['role']) => treeOf(role === 'live' ? [] : (byRole.get(role) ?? []), memory));
  const kustomized = new Set<Source>();
  const readings = all.map((reading): Reading => {
    const { source, manifests } = reading;
    const { isPatch, isBelow } = treeFor(source.role);
    const asAWhole = (claim: Claim): Reading => ({ ...reading, manifests: [], passages: [], claims: [claim] });
    if (isKustomization(source.name)) return asAWhole(kustomizationAt(source.whole));
    if (isPatch(source) && manifests.length === 0) {
      const reason = 'a kustomize patch: check the output of `kustomize build`';
      return asAWhole(notJudged(source.whole, 'kustomize-patch', reason));
    }
    if (isPatch(source) || isBelow(source)) kustomized.add(source);
    return withoutPatches(reading, (manifest) => kustomized.has(source) && (isPatch(source) || isIncomplete(manifest)));
  });
  return { readings, kustomized };
}
