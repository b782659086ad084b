import { isObject, type Json, type JsonObject, listAt, stringAt, valueAt } from '../core/json.ts';
import type { Span } from '../core/source.ts';
import type { ObjectRef } from '../core/types.ts';
import type { Manifest } from '../core/workspace.ts';
import { YamlDocument } from './yaml/document.ts';

interface TypeMeta {
  apiVersion: string;
  kind: string;
}

class YamlManifest extends YamlDocument<JsonObject> implements Manifest {
  readonly ref: ObjectRef;
  readonly group: string;
  readonly version: string;

  constructor(document: YamlDocument, { apiVersion, kind }: TypeMeta) {
    super(document.origin, document.root);
    const slash = apiVersion.indexOf('/');
    this.group = apiVersion.slice(0, Math.max(0, slash));
    this.version = apiVersion.slice(slash + 1);
    this.ref = {
      apiVersion,
      kind,
      namespace: stringAt(this.value, 'metadata', 'namespace') ?? '',
      name: stringAt(this.value, 'metadata', 'name') ?? '',
    };
  }
}

function itemsOf(list: YamlDocument | undefined, implied?: TypeMeta): Manifest[] {
  return listAt(list?.value).flatMap((_, index) => {
    const item = list?.at([index]);
    return item ? manifestsOf(item, implied) : [];
  });
}

/** The Kubernetes objects in a document: itself, or the items of a `List` or of a bare array. */
export function manifestsOf(document: YamlDocument, implied?: TypeMeta): Manifest[] {
  const { value } = document;
  if (Array.isArray(value)) return itemsOf(document);
  if (!isObject(value)) return [];
  const kind = stringAt(value, 'kind') || implied?.kind;
  const apiVersion = stringAt(value, 'apiVersion') || implied?.apiVersion || '';
  // OLM goes by `kind` alone, and published bundles do leave out a ClusterServiceVersion's apiVersion.
  if (!kind || (!apiVersion && kind !== 'ClusterServiceVersion')) return [];
  if (kind.endsWith('List') && Array.isArray(valueAt(value, 'items'))) {
    // The API server leaves the type off the items of a typed list.
    return itemsOf(document.at(['items']), { apiVersion, kind: kind.slice(0, -'List'.length) });
  }
  return [new YamlManifest(document, { apiVersion, kind })];
}

/** A mapping with `least` of a manifest's own keys. If it gave no manifest, kubectl refuses it for lack of a type. */
export function isUntyped(value: Json | undefined, least = 2): boolean {
  const keys = ['apiVersion', 'kind', 'metadata'].filter((key) => valueAt(value, key) !== undefined);
  const isList = valueAt(value, 'items') !== undefined;
  return keys.length > 0 && keys.length + Number(isList) >= least && listAt(value, 'items').length >= Number(isList);
}

/** What a `List` has around its items. */
export function listEnvelope(document: YamlDocument, [first]: Manifest[]): Span[] {
  const items = first?.value === document.value ? undefined : document.place(['items'])?.value;
  const { source, start, end } = document.span;
  return items ? [source.span(start, items.start), source.span(items.end, end)] : [];
}
