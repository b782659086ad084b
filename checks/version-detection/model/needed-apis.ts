import { isObject, type Json, listAt, stringAt } from '../../core/json.ts';
import type { Edit } from '../../core/types.ts';
import type { Manifest } from '../../core/workspace.ts';
import { setField } from '../../input/edits.ts';
import { hasPlaceholder } from '../../input/placeholders.ts';
import { CRD, isAppliedAsWritten, olmSupportOf } from '../../platform/olm/kinds.ts';
import { type Api, apiName, apiVersionOf, isServedOn } from '../../platform/releases/apis.ts';
import { firstReleaseWith, RELEASES, type Release } from '../../platform/releases/releases.ts';
import type { NeededApi, Site } from '../analysis.ts';
import { siteOf } from '../sites.ts';
import { type ApiAvailability, availabilityOf } from './native-apis.ts';

function releasesFor(availability: ApiAvailability): Release[] | undefined {
  if (availability.type === 'unlisted') return undefined;
  return availability.type === 'built-in'
    ? RELEASES.filter(({ kubernetes }) => isServedOn(availability.api, kubernetes))
    : [];
}

export function neededApi(
  via: NeededApi['via'],
  site: Site,
  api: Api,
  rename?: (other: Api) => Edit[] | undefined,
): NeededApi {
  const availability = availabilityOf(api);
  const removed = availability.type === 'built-in' ? availability.api.removed : undefined;
  const other =
    availability.type === 'nonexistent'
      ? availability.meant
      : 'successor' in availability
        ? availability.successor
        : undefined;
  return {
    via,
    site,
    api,
    name: apiName(api),
    availability,
    releases: releasesFor(availability),
    olm: via === 'manifest' ? olmSupportOf(api) : undefined,
    goneFrom: removed === undefined ? undefined : firstReleaseWith(removed),
    instead: other && { name: apiName(other), from: firstReleaseWith(other.introduced), edits: rename?.(other) },
  };
}

const API_FIELDS = ['group', 'version', 'kind'] as const;

/** An entry of `nativeAPIs`. */
export function apiOf(entry: Json): Api {
  const [group = '', version = '', kind = ''] = API_FIELDS.map((field) => stringAt(entry, field));
  return { group, version, kind };
}

function nativeApis(csv: Manifest): NeededApi[] {
  return listAt(csv.value, 'spec', 'nativeAPIs').flatMap((entry, index) => {
    if (!isObject(entry) || Object.values(entry).some(hasPlaceholder)) return [];
    const path = ['spec', 'nativeAPIs', index];
    const api = apiOf(entry);
    const rename = (other: Api): Edit[] | undefined => {
      const changed = API_FIELDS.filter((field) => other[field] !== api[field]);
      const edits = changed.map((field) => setField(csv, [...path, field], other[field]));
      return edits.every((edit) => edit !== undefined) ? edits.flat() : undefined;
    };
    return [neededApi('nativeAPIs', { ...siteOf(csv, path), at: csv.valueSpan([...path, 'kind']) }, api, rename)];
  });
}

function shippedApi(manifest: Manifest): NeededApi {
  const { group, version, ref } = manifest;
  // A v1 CRD has another shape, so a new `apiVersion` alone would break it.
  const rename = (other: Api): Edit[] | undefined =>
    ref.kind === CRD ? undefined : setField(manifest, ['apiVersion'], apiVersionOf(other));
  return neededApi('manifest', siteOf(manifest, ['apiVersion']), { group, version, kind: ref.kind }, rename);
}

export function readNeededApis(csv: Manifest, manifests: Manifest[]): NeededApi[] {
  const shipped = manifests.filter((each) => isAppliedAsWritten(each.ref.kind) && !hasPlaceholder(each.ref.apiVersion));
  return [...nativeApis(csv), ...shipped.map(shippedApi)];
}

/** One for each API: a bundle may ship hundreds of CRDs. */
export function distinctApis(needs: NeededApi[]): NeededApi[] {
  const seen = new Set<string>();
  return needs.filter(({ via, name }) => !seen.has(via + name) && seen.add(via + name));
}

export function isMisspelt({ availability }: NeededApi): boolean {
  return availability.type === 'nonexistent' && !availability.couldBeNewer;
}
