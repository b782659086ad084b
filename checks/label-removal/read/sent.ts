import { isObject, type Json, objectAt, type Path, valueAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import { mayBeReplaced } from '../../input/placeholders.ts';
import { LAST_APPLIED } from '../../platform/annotations.ts';
import { labelValueFaults, qualifiedNameFaults } from '../../platform/names.ts';
import { merged, readKeys, without } from '../model/key-maps.ts';
import { isDashed } from '../model/keys.ts';
import {
  claimPlaces,
  groupKind,
  holdsLabels,
  isOnJobTemplate,
  MAP_NOUNS,
  mapPlaces,
  PLACES_IN_CSV,
  perMap,
  selectedLabelsPath,
  selectsItsTemplate,
} from '../model/maps.ts';
import { readLastApplied } from '../model/server/last-applied.ts';
import { readOwners } from '../model/server/managed-fields.ts';
import { readSelector } from '../model/server/selector.ts';
import type { Cause, Sent, SentMap, Setting, Stored } from '../model/types.ts';
import type { MapName } from '../verdict.ts';

interface CheckedMap {
  path: Path;
  noun: string;
  ofLabels: boolean;
  map?: MapName;
  /** The server checks its keys only in the objects of this kind that are made from it. */
  refuses?: string;
}

function causesIn(manifest: Manifest, { path, noun, ofLabels, map, refuses }: CheckedMap): Cause[] {
  const isReplaced = (text: string): boolean => mayBeReplaced(text, manifest.source);
  const written = valueAt(manifest.value, ...path) ?? null;
  if (written === null || (typeof written === 'string' && isReplaced(written))) return [];
  if (!isObject(written)) return [{ type: 'non-string', path, map, noun, value: written, isWholeMap: true }];
  return Object.entries(written).flatMap(([key, value]): Cause[] => {
    const entry = { path: [...path, key], map, key, noun };
    if (value !== null && typeof value !== 'string')
      return [{ ...entry, type: 'non-string', value, isWholeMap: false }];
    if (map && !refuses && isDashed(key)) return [{ ...entry, type: 'dash', map }];
    if (key === '$patch') return [];
    const text = value ?? '';
    const keyReasons = isReplaced(key) ? [] : qualifiedNameFaults(ofLabels ? key : key.toLowerCase());
    const valueReasons = ofLabels && !isReplaced(text) ? labelValueFaults(text) : [];
    return [
      ...(keyReasons.length > 0 ? [{ ...entry, type: 'key' as const, text: key, reasons: keyReasons, refuses }] : []),
      ...(valueReasons.length > 0 ? [{ ...entry, type: 'value' as const, text, reasons: valueReasons, refuses }] : []),
    ];
  });
}

function checkedMaps(kind: string, { value }: Manifest, maps: SentMap[]): CheckedMap[] {
  const selected = selectedLabelsPath(kind);
  return [
    ...maps.map(({ name: map, path }) => ({
      path,
      map,
      noun: MAP_NOUNS[map],
      ofLabels: holdsLabels(map),
      ...(isOnJobTemplate(map) && { refuses: 'Job' }),
    })),
    ...claimPlaces(kind, value).map(({ name, path }) => ({
      path,
      noun: `claim template ${MAP_NOUNS[name]}`,
      ofLabels: holdsLabels(name),
      refuses: 'PersistentVolumeClaim',
    })),
    ...(selected ? [{ path: selected, noun: 'selector label', ofLabels: true }] : []),
  ];
}

export function readSent(manifest: Manifest, setting: Setting): Sent {
  const kind = groupKind(manifest);
  const { csv, pathInCsv } = setting;
  // OLM copies a ClusterServiceVersion's annotations over those of its Deployments' pod templates.
  const copied = without(
    readKeys(pathInCsv && objectAt(csv?.value, 'metadata', 'annotations')),
    (key) => key === LAST_APPLIED,
  );
  const maps = (pathInCsv ? PLACES_IN_CSV : mapPlaces(kind)).map((place): SentMap => {
    const written = objectAt(manifest.value, ...place.path);
    const strings = place.name === 'templateAnnotations' ? merged(readKeys(written), copied) : readKeys(written);
    const entries = Object.entries<Json>(written ?? {});
    // Nearly always the two are the same, and one map serves.
    const isSame = entries.length === strings.size && entries.every(([key, value]) => strings.get(key) === value);
    return { name: place.name, path: place.path, entries: isSame ? strings : new Map(entries), strings };
  });
  return {
    ...setting,
    manifest,
    kind,
    maps,
    selector: selectsItsTemplate(kind) ? readSelector(manifest.value) : undefined,
    entryCauses: checkedMaps(kind, manifest, maps).flatMap((map) => causesIn(manifest, map)),
  };
}

export function readLive({ value }: Manifest, kind: string): Stored {
  const places = mapPlaces(kind);
  const maps = perMap((map) => {
    const place = places.find(({ name }) => name === map);
    return readKeys(place && objectAt(value, ...place.path));
  });
  return {
    maps,
    selector: selectsItsTemplate(kind) ? readSelector(value) : undefined,
    object: value,
    isLive: true,
    lastApplied: readLastApplied(maps.annotations),
    owners: readOwners(value, places),
  };
}
