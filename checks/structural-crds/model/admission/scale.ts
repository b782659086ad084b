import { isObject, type Json, type JsonObject, valueAt } from '../../../core/json.ts';
import type { ServedVersion } from '../crd/served.ts';
import type { Failure } from '../values/failure.ts';

function isReplicaCount(value: Json): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < 2 ** 31;
}

function check(object: JsonObject, field: string, isSound: (value: Json) => boolean, expected: string): Failure[] {
  const path = field.slice(1).split('.');
  const fail = (fault: string): Failure[] => [{ path, field, reason: 'FieldValueInvalid', fault }];
  const holders = path.map((_, end) => valueAt(object, ...path.slice(0, end)) ?? {});
  if (!holders.every(isObject)) return fail('is not inside a mapping');
  const value = valueAt(object, ...path);
  return value === undefined || isSound(value) ? [] : fail(`is read by the scale subresource, and must be ${expected}`);
}

/** The fields that the scale subresource reads are checked on every write. */
export function scaleFailures(object: JsonObject, { scale }: ServedVersion): Failure[] {
  if (!scale) return [];
  const { specReplicasPath, statusReplicasPath, labelSelectorPath } = scale;
  return [
    ...[specReplicasPath, statusReplicasPath].flatMap((field) =>
      check(object, field, isReplicaCount, 'an integer from 0 to 2147483647'),
    ),
    ...(labelSelectorPath ? check(object, labelSelectorPath, (value) => typeof value === 'string', 'a string') : []),
  ];
}
