import { isObject, type Json, objectAt, valueAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import { DELETE } from '../../platform/annotations.ts';
import { ANNOTATIONS_LIMIT_BYTES, labelValueFaults, qualifiedNameFaults } from '../../platform/names.ts';
import { isActiveRunLevel } from '../model/keys.ts';
import {
  claimPlaces,
  groupKind,
  holdsLabels,
  mapPlaces,
  PLACES_IN_CSV,
  selectedLabelsPath,
  selectsItsTemplate,
} from '../model/maps.ts';
import { versionedKeys } from '../model/versioned-keys.ts';
import { deploymentsOf } from './csv.ts';

// Nearly every manifest has labels, and nearly all are fine. This first look spares those the simulation.

// One character of text takes at most six bytes once it is copied into last-applied.
const SURELY_FITS = ANNOTATIONS_LIMIT_BYTES / 6;

function isPlainMap(map: Json | undefined, ofLabels: boolean): boolean {
  if (!isObject(map)) return map === undefined || map === null;
  let length = 0;
  return Object.entries(map).every(([key, value]) => {
    if (typeof value !== 'string' || key === DELETE || isActiveRunLevel(key, value)) return false;
    length += key.length + value.length;
    return length < SURELY_FITS && !qualifiedNameFaults(key).length && !(ofLabels && labelValueFaults(value).length);
  });
}

function plainlySelectsTemplate({ value }: Manifest): boolean {
  const selected = Object.entries(objectAt(value, 'spec', 'selector', 'matchLabels') ?? {});
  return (
    valueAt(value, 'spec', 'selector', 'matchExpressions') === undefined &&
    selected.every(([key, wanted]) => valueAt(value, 'spec', 'template', 'metadata', 'labels', key) === wanted)
  );
}

/** True when no rule can find anything in the manifest without an old object to compare it with. */
export function isUnremarkable(manifest: Manifest, places = mapPlaces(groupKind(manifest))): boolean {
  const { value, source, span, ref } = manifest;
  const kind = groupKind(manifest);
  const selected = selectedLabelsPath(kind);
  return (
    [...places, ...claimPlaces(kind, value)].every(({ name, path }) =>
      isPlainMap(valueAt(value, ...path), holdsLabels(name)),
    ) &&
    (!selected || isPlainMap(valueAt(value, ...selected), true)) &&
    (!selectsItsTemplate(kind) || plainlySelectsTemplate(manifest)) &&
    versionedKeys(kind, value, ref.name).length === 0 &&
    (!source.applier || span.end - span.start < SURELY_FITS) &&
    deploymentsOf(manifest).every((deployment) => isUnremarkable(deployment.manifest, PLACES_IN_CSV))
  );
}
