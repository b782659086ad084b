// The limits in an `olm.bundle`. From 4.17 on they are in `olm.csv.metadata`; before, whole manifests are there in base64.
import { memoised } from '../../core/collections.ts';
import { type Json, listAt, stringAt, valueAt } from '../../core/json.ts';
import { type Catalog, type ListedBundle, propertiesOf } from '../../platform/inventory/catalog.ts';
import { textIn } from '../../platform/inventory/catalog-fields.ts';
import { CSV, isAppliedAsWritten } from '../../platform/olm/kinds.ts';
import { splitApiVersion } from '../../platform/releases/apis.ts';
import type { ListedLimits } from '../catalog.ts';
import { apiOf, distinctApis, neededApi } from '../model/needed-apis.ts';
import { nameSite } from '../sites.ts';
import { judgeMinKube, readMinKube } from './min-kube.ts';
import { readMaxInProperties } from './properties.ts';

interface EncodedObject {
  apiVersion: string;
  kind: string;
  /** Of a ClusterServiceVersion. */
  limits?: Json;
}

// opm writes the keys in order, so the start of a CRD of a megabyte says all that is needed.
const START = /^\{"apiVersion":"([^"]*)","kind":"([^"]*)"/;
const START_LENGTH = 240;

function decode(data: string): EncodedObject | undefined {
  try {
    const [, apiVersion = '', kind = CSV] = START.exec(atob(data.slice(0, START_LENGTH))) ?? [];
    if (kind !== CSV) return { apiVersion, kind };
    const object: Json = JSON.parse(atob(data));
    const limits = {
      minKubeVersion: valueAt(object, 'spec', 'minKubeVersion') ?? '',
      nativeAPIs: listAt(object, 'spec', 'nativeAPIs'),
    };
    return { apiVersion: stringAt(object, 'apiVersion') ?? '', kind: stringAt(object, 'kind') ?? '', limits };
  } catch {
    // Damaged base64 or JSON tells nothing about the limits.
    return undefined;
  }
}

function limitsOf({ name, field }: ListedBundle, decoded: typeof decode): ListedLimits {
  const site = nameSite(field);
  const [metadata] = propertiesOf(field, 'olm.csv.metadata');
  const objects = propertiesOf(field, 'olm.bundle.object').flatMap((each) => decoded(textIn(each, 'data')) ?? []);
  const encoded = objects.find(({ kind }) => kind === CSV)?.limits;
  const value = valueAt(encoded, 'minKubeVersion');
  const minKube = metadata
    ? readMinKube(field.document, [...metadata.path, 'minKubeVersion'])
    : value === undefined
      ? undefined
      : judgeMinKube(value, { site, text: String(value), rewrite: () => undefined });
  const neededApis = [
    ...listAt(metadata?.value ?? encoded, 'nativeAPIs').map((entry) => neededApi('nativeAPIs', site, apiOf(entry))),
    ...objects
      .filter(({ kind }) => isAppliedAsWritten(kind))
      .map(({ apiVersion, kind }) => neededApi('manifest', site, { ...splitApiVersion(apiVersion), kind })),
  ];
  return { name, minKube, neededApis: distinctApis(neededApis), max: readMaxInProperties(field.document) };
}

/** The catalogs of several releases repeat the same manifests, so one reader decodes each only once. */
export function listedLimitsReader(): (catalog: Catalog) => ListedLimits[] {
  const decoded = memoised(decode);
  return ({ form, bundles }) => (form === 'catalog' ? bundles.map((bundle) => limitsOf(bundle, decoded)) : []);
}
