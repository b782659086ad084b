import { isObject, type Json } from '../../../core/json.ts';
import type { Reason } from '../crd/cause.ts';
import type { FailureDetail } from '../crd/failure-codes.ts';
import type { Schema } from '../crd/schema.ts';

type Breach = [reason: Reason, detail: FailureDetail];

function* boundBreaches(value: number, node: Schema): Generator<Breach> {
  // The server compares a whole number with the whole part of a bound.
  const bound = (limit: number): number => (Number.isInteger(value) ? Math.trunc(limit) : limit);
  const [least, most] = [bound(node.minimum ?? -Infinity), bound(node.maximum ?? Infinity)];
  if (node.exclusiveMaximum ? value >= most : value > most) {
    yield ['FieldValueInvalid', { code: 'bound', value, limit: most, comparison: node.exclusiveMaximum ? '<' : '<=' }];
  }
  if (node.exclusiveMinimum ? value <= least : value < least) {
    yield ['FieldValueInvalid', { code: 'bound', value, limit: least, comparison: node.exclusiveMinimum ? '>' : '>=' }];
  }
}

function* sizeBreaches(of: 'string' | 'list' | 'mapping', size: number, least = 0, most = Infinity): Generator<Breach> {
  const reason = of === 'string' ? 'FieldValueTooLong' : 'FieldValueTooMany';
  if (size > most) yield [reason, { code: 'size', of, size, limit: most }];
  if (size < least) yield ['FieldValueInvalid', { code: 'size', of, size, limit: least }];
}

/** The node's own bounds, lengths and counts that the value breaks. */
export function* breaches(value: Json, node: Schema): Generator<Breach> {
  if (typeof value === 'number') yield* boundBreaches(value, node);
  else if (typeof value === 'string' && (node.minLength ?? node.maxLength) !== undefined) {
    yield* sizeBreaches('string', [...value].length, node.minLength, node.maxLength);
  } else if (Array.isArray(value)) yield* sizeBreaches('list', value.length, node.minItems, node.maxItems);
  else if (isObject(value)) {
    yield* sizeBreaches('mapping', Object.keys(value).length, node.minProperties, node.maxProperties);
  }
}
