import { isObject, type Json, listAt, stringAt, valueAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { FieldManager } from './managers.ts';
import { isConditionType, isStatusWord, newSighting, type Sighting } from './status.ts';

/** The `operator` entry of `status.versions`; empty without one. */
export function operatorVersionOf({ value }: Manifest): string {
  const entry = listAt(value, 'status', 'versions').find((each) => stringAt(each, 'name') === 'operator');
  const version = valueAt(entry, 'version');
  return typeof version === 'string' || typeof version === 'number' ? String(version) : '';
}

function managerOf(entry: Json): FieldManager[] {
  const name = stringAt(entry, 'manager');
  return name ? [{ name, ownsConditions: isObject(valueAt(entry, 'fieldsV1', 'f:status', 'f:conditions')) }] : [];
}

const ELISION = /^[> \t]{0,40}(?:# ?)?[[<(]?(?:\.{3}|…|snip)[\]>)]?\r?$/m;

/** Someone marked lines as left out, in the object or directly below it. */
function isShortened({ source, span }: Manifest): boolean {
  return ELISION.test(source.text.slice(span.start, span.end + 20));
}

/** The status of a live ClusterOperator. A status that is none of the three strings cannot be told. */
export function readObject(manifest: Manifest): Sighting {
  const absent = isShortened(manifest) ? null : '';
  const sighting = newSighting('object', manifest.ref.name, manifest.valueSpan(['metadata', 'name']), absent);
  for (const [index, entry] of listAt(manifest.value, 'status', 'conditions').entries()) {
    const type = stringAt(entry, 'type');
    if (!isConditionType(type)) continue;
    const status = valueAt(entry, 'status');
    sighting.conditions[type] = {
      status: isStatusWord(status) ? status : null,
      at: manifest.valueSpan(['status', 'conditions', index, 'status']),
      reason: stringAt(entry, 'reason') ?? '',
      message: stringAt(entry, 'message') ?? '',
    };
  }
  const managers = listAt(manifest.value, 'metadata', 'managedFields').flatMap(managerOf);
  return { ...sighting, version: operatorVersionOf(manifest) || absent, managers, manifest };
}
