// Before OLM v0 updates a CRD, it lists the existing objects and validates them against the new schemas.
import type { JsonObject } from '../../../../core/json.ts';
import type { ServedVersion } from '../../crd/served.ts';
import { type Failure, Spot } from '../../values/failure.ts';
import { validateValue } from '../../values/validate.ts';
import type { Change } from '../changes/versions.ts';
import { converted, heldBefore, type Sides } from '../objects/fate.ts';

/** With a webhook, OLM only records an event: the webhook that could put things right is not yet running. */
function checkedVersions({ before, after }: Sides, hasWebhook: boolean): ServedVersion[] {
  const wasServed = new Set(before.versions.flatMap(({ name, served }) => (served ? name : [])));
  return hasWebhook ? [] : after.versions.filter(({ name, served }) => served && wasServed.has(name));
}

/** It applies no new default, runs no CEL rule and forgives nothing. */
export function olmV0Failures(object: JsonObject, sides: Sides, hasWebhook: boolean): Failure[] {
  return checkedVersions(sides, hasWebhook).flatMap(({ name, schema }) => {
    const listed = converted(heldBefore(object, sides), sides.before, name);
    return schema
      ? validateValue(listed, schema, Spot.root(), { subject: 'resource', server: sides.after.server })
      : [];
  });
}

/** The changes for which some object could stop the upgrade. */
export function olmV0Risks(changes: Change[], sides: Sides, hasWebhook: boolean): Change[] {
  const checked = new Set(checkedVersions(sides, hasWebhook).map(({ name }) => name));
  return changes.filter(
    ({ failsBareValidation, version, from }) => failsBareValidation && version === from && checked.has(version),
  );
}
