import { isObject, type Json, objectAt, valueAt } from '../core/json.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { DELETE } from '../platform/annotations.ts';
import { ANNOTATIONS_LIMIT_BYTES, labelValueFaults, qualifiedNameFaults } from '../platform/names.ts';
import { isActiveRunLevel } from './keys.ts';
import { groupKind, holdsLabels, mapPlaces, selectedLabelsPath, selectsItsTemplate } from './maps.ts';

// Nearly every manifest has labels, and nearly all are fine. This first look spares those the simulation.

const MAY_BE_REFUSAL =
  /Invalid value|updates to statefulset|Too long|cannot unmarshal|expected string|Apply failed|invalid delete annotation/;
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
export function isUnremarkable(manifest: Manifest): boolean {
  const { value, source, span } = manifest;
  const kind = groupKind(manifest);
  const selected = selectedLabelsPath(kind);
  return (
    mapPlaces(kind).every(({ name, path }) => isPlainMap(valueAt(value, ...path), holdsLabels(name))) &&
    (!selected || isPlainMap(valueAt(value, ...selected), true)) &&
    (!selectsItsTemplate(kind) || plainlySelectsTemplate(manifest)) &&
    (source.applier !== 'client-side' || span.end - span.start < SURELY_FITS)
  );
}

export function needsSimulation({ options, context, manifests, passages }: Workspace): boolean {
  return (
    options.applier !== undefined ||
    context.length > 0 ||
    passages.some(({ source, isDiff, text }) => !source.discovered && (isDiff || MAY_BE_REFUSAL.test(text))) ||
    !manifests.every(isUnremarkable)
  );
}
