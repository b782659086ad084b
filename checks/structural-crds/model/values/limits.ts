import { isObject, type Json } from '../../../core/json.ts';
import { count } from '../../../core/wording.ts';
import type { Reason } from '../crd/cause.ts';
import type { Schema } from '../crd/schema.ts';
import { shown } from './failure.ts';

type Breach = [reason: Reason, fault: string];

function* boundBreaches(value: number, node: Schema): Generator<Breach> {
  // The server compares a whole number with the whole part of a bound.
  const bound = (limit: number): number => (Number.isInteger(value) ? Math.trunc(limit) : limit);
  const [least, most] = [bound(node.minimum ?? -Infinity), bound(node.maximum ?? Infinity)];
  const breach = (must: string, limit: number): Breach => [
    'FieldValueInvalid',
    `is ${shown(value)}, and must be ${must} ${Number.isInteger(limit) ? BigInt(limit) : limit}`,
  ];
  if (node.exclusiveMaximum ? value >= most : value > most) {
    yield breach(node.exclusiveMaximum ? 'less than' : 'at most', most);
  }
  if (node.exclusiveMinimum ? value <= least : value < least) {
    yield breach(node.exclusiveMinimum ? 'greater than' : 'at least', least);
  }
}

function* sizeBreaches(size: number, least = 0, most = Infinity, noun: string, plural?: string): Generator<Breach> {
  const has = `has ${count(size, noun, plural)}`;
  const reason = noun === 'character' ? 'FieldValueTooLong' : 'FieldValueTooMany';
  if (size > most) yield [reason, `${has}, and may have at most ${most}`];
  if (size < least) yield ['FieldValueInvalid', `${has}, and must have at least ${least}`];
}

/** The node's own bounds, lengths and counts that the value breaks. */
export function* breaches(value: Json, node: Schema): Generator<Breach> {
  if (typeof value === 'number') yield* boundBreaches(value, node);
  else if (typeof value === 'string' && (node.minLength ?? node.maxLength) !== undefined) {
    yield* sizeBreaches([...value].length, node.minLength, node.maxLength, 'character');
  } else if (Array.isArray(value)) yield* sizeBreaches(value.length, node.minItems, node.maxItems, 'item');
  else if (isObject(value)) {
    yield* sizeBreaches(Object.keys(value).length, node.minProperties, node.maxProperties, 'entry', 'entries');
  }
}
