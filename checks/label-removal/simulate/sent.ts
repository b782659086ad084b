import { isObject, type Json, type Path, valueAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import { mayBeReplaced } from '../../input/placeholders.ts';
import { labelValueFaults, qualifiedNameFaults } from '../../platform/names.ts';
import type { Extent, Fault, Keys, Maps, Sent, SentMap } from '../analysis.ts';
import { isDashed } from '../keys.ts';
import { groupKind, holdsLabels, mapPlaces, selectedLabelsPath, selectsItsTemplate } from '../maps.ts';
import type { MapName } from '../verdict.ts';
import { readKeys } from './key-maps.ts';
import { readSelector } from './selector.ts';

const NO_KEYS: Keys = new Map();

function faultsOfMap(manifest: Manifest, path: Path, map: MapName | undefined): Fault[] {
  const isReplaced = (text: string): boolean => mayBeReplaced(text, manifest.source);
  const written = valueAt(manifest.value, ...path) ?? null;
  if (written === null || (typeof written === 'string' && isReplaced(written))) return [];
  if (!isObject(written)) return [{ type: 'non-string', path, map, value: written, isWholeMap: true }];
  const ofLabels = !map || holdsLabels(map);
  return Object.entries(written).flatMap(([key, value]): Fault[] => {
    const entry = { path: [...path, key], map, key };
    if (value !== null && typeof value !== 'string')
      return [{ ...entry, type: 'non-string', value, isWholeMap: false }];
    if (map && isDashed(key)) return [{ ...entry, type: 'dash', map }];
    if (key === '$patch') return [];
    const text = value ?? '';
    const keyReasons = isReplaced(key) ? [] : qualifiedNameFaults(ofLabels ? key : key.toLowerCase());
    const valueReasons = ofLabels && !isReplaced(text) ? labelValueFaults(text) : [];
    return [
      ...(keyReasons.length > 0 ? [{ ...entry, type: 'key' as const, text: key, reasons: keyReasons }] : []),
      ...(valueReasons.length > 0 ? [{ ...entry, type: 'value' as const, text, reasons: valueReasons }] : []),
    ];
  });
}

export function readSent(manifest: Manifest, extent: Extent): Sent {
  const kind = groupKind(manifest);
  const maps = mapPlaces(kind).map((place): SentMap => {
    const written = valueAt(manifest.value, ...place.path);
    const entries = new Map<string, Json>(isObject(written) ? Object.entries(written) : []);
    return { ...place, written, entries, strings: readKeys(written) };
  });
  const selected = selectedLabelsPath(kind);
  return {
    manifest,
    kind,
    extent,
    maps,
    selector: selectsItsTemplate(kind) ? readSelector(manifest.value) : undefined,
    entryFaults: [
      ...maps.flatMap(({ name, path }) => faultsOfMap(manifest, path, name)),
      ...(selected ? faultsOfMap(manifest, selected, undefined) : []),
    ],
  };
}

/** Works out each map that the kind has; the others are empty. */
export function eachMap(sent: Sent, keysOf: (map: SentMap) => Keys): Maps {
  const maps = { labels: NO_KEYS, annotations: NO_KEYS, templateLabels: NO_KEYS, templateAnnotations: NO_KEYS };
  for (const map of sent.maps) maps[map.name] = keysOf(map);
  return maps;
}
