import { isObject, type Json, type JsonObject, valueAt } from '../../../core/json.ts';
import type { BareFailure } from '../crd/failure-codes.ts';
import type { ServedVersion } from '../crd/served.ts';
import type { Failure } from '../values/failure.ts';

function isReplicaCount(value: Json): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < 2 ** 31;
}

function check(object: JsonObject, field: string, isSound: (value: Json) => boolean, unsound: BareFailure): Failure[] {
  const path = field.slice(1).split('.');
  const fail = (code: BareFailure): Failure[] => [{ path, field, reason: 'FieldValueInvalid', detail: { code } }];
  const holders = path.map((_, end) => valueAt(object, ...path.slice(0, end)) ?? {});
  if (!holders.every(isObject)) return fail('scale-outside-mapping');
  const value = valueAt(object, ...path);
  return value === undefined || isSound(value) ? [] : fail(unsound);
}

/** The fields that the scale subresource reads are checked on every write. */
export function scaleFailures(object: JsonObject, { scale }: ServedVersion): Failure[] {
  if (!scale) return [];
  const { specReplicasPath, statusReplicasPath, labelSelectorPath } = scale;
  return [
    ...[specReplicasPath, statusReplicasPath].flatMap((field) =>
      check(object, field, isReplicaCount, 'scale-replicas'),
    ),
    ...(labelSelectorPath
      ? check(object, labelSelectorPath, (value) => typeof value === 'string', 'scale-selector')
      : []),
  ];
}
