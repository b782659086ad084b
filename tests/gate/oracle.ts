// Says what an edit did from the objects before and after it, with none of the product's code.
import { isDeepStrictEqual } from 'node:util';
import { parseAllDocuments } from 'yaml';

const WORKLOADS = new Set(['Deployment', 'DaemonSet', 'StatefulSet']);

/** Undefined if a document does not parse, or is no object that an applier would take. */
export function objectsOf(text) {
  const documents = [...parseAllDocuments(text, { uniqueKeys: false })];
  if (documents.some(({ errors }) => errors.length > 0)) return undefined;
  const objects = documents.map((document) => document.toJS({ maxAliasCount: -1 })).filter((value) => value !== null);
  return objects.every((object) => object.apiVersion && object.kind) ? objects : undefined;
}

/** By identity, with the Deployments of a ClusterServiceVersion as objects of their own. */
function indexOf(objects) {
  const all = objects.flatMap((object) =>
    object.kind === 'ClusterServiceVersion'
      ? (object.spec?.install?.spec?.deployments ?? []).map(({ name, spec }) => ({
          kind: 'Deployment',
          metadata: { name },
          spec,
        }))
      : object,
  );
  return new Map(
    all.map((object) => [`${object.kind} ${object.metadata?.namespace} ${object.metadata?.name}`, object]),
  );
}

function fieldsOf(schema, path = '') {
  const children = [...Object.entries(schema?.properties ?? {}), ...(schema?.items ? [['[]', schema.items]] : [])];
  return [`${path}: ${schema?.type}`, ...children.flatMap(([name, child]) => fieldsOf(child, `${path}.${name}`))];
}

function servedFields({ spec }) {
  const served = (spec.versions ?? []).filter((version) => version.served);
  return new Set(served.flatMap(({ name, schema }) => fieldsOf(schema?.openAPIV3Schema, name)));
}

function breakage(before, after) {
  const labels = (object) => object.metadata?.labels ?? {};
  if (Object.values(labels(after)).some((value) => typeof value === 'number')) return 'a label is no string';
  if (WORKLOADS.has(after.kind)) {
    const [selected, pod] = [after.spec?.selector?.matchLabels ?? {}, labels(after.spec?.template ?? {})];
    if (!isDeepStrictEqual(before.spec?.selector, after.spec?.selector)) return 'a selector changed';
    if (Object.entries(selected).some(([key, value]) => pod[key] !== value)) return 'a selector misses its pods';
  }
  if (after.kind === 'CustomResourceDefinition') {
    const remaining = servedFields(after);
    if (before.spec.scope !== after.spec.scope) return "a CRD's scope changed";
    if ([...servedFields(before)].some((field) => !remaining.has(field)))
      return 'a CRD lost a field, its type or a version';
  }
  // The cluster-version operator merges labels, so one that leaves the manifest stays on the cluster.
  const isInRelease = Object.keys(after.metadata?.annotations ?? {}).some((key) => key.startsWith('include.release.'));
  return isInRelease && Object.keys(labels(before)).some((key) => !(key in labels(after))) && 'a label stays behind';
}

/** All that `before` says is still said, apart from values that any cluster lets change. */
function isOnlyExtended(before, after, key = '') {
  if (/^(?:image|replicas|description|cpu|memory)$/.test(key) && typeof before !== 'object')
    return typeof before === typeof after;
  if (typeof before !== 'object' || before === null || typeof after !== 'object' || after === null)
    return before === after;
  const isOpen = /^(?:labels|annotations|properties)$/.test(key);
  if (!isOpen && Object.keys(before).length !== Object.keys(after).length) return false;
  return Object.entries(before).every(([name, value]) => isOnlyExtended(value, after[name], name));
}

/** Each side has, for each way to deploy the repository, its objects or undefined. Neither answer is given where these checks cannot tell. */
export function effectOf(before, after) {
  if (after.some((objects, index) => !objects && before[index])) return { breaks: 'a build or a manifest is broken' };
  const pairs = before.flatMap((objects, index) => (objects ? [[indexOf(objects), indexOf(after[index])]] : []));
  for (const [old, now] of pairs) {
    for (const [identity, object] of now) {
      const breaks = old.has(identity) && breakage(old.get(identity), object);
      if (breaks) return { breaks };
    }
  }
  const isHarmless = pairs.every(
    ([old, now]) =>
      old.size === now.size && [...old].every(([identity, object]) => isOnlyExtended(object, now.get(identity))),
  );
  return { isHarmless };
}
