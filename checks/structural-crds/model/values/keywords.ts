import { type Json, jsonEqual } from '../../../core/json.ts';
import type { FailureDetail } from '../crd/failure-codes.ts';
import type { Schema } from '../crd/schema.ts';

// The keywords whose meaning on the server differs from JSON Schema's. Each gives what is wrong, or undefined.

export function jsonTypeOf(value: Json): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  if (typeof value === 'number') return Number.isInteger(value) && Math.abs(value) < 2 ** 63 ? 'integer' : 'number';
  return typeof value;
}

/** The server allows a rounding error just above a positive whole number, and nowhere else. */
function isNearlyWhole(value: number): boolean {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return false;
  const whole = Math.trunc(value);
  return whole === value || (whole > 0 && (value - whole) / (value + whole) < 1e-9);
}

function hasType(value: Json, types: string[], format: string): boolean {
  const type = jsonTypeOf(value);
  if (types.includes(type)) return true;
  if (typeof value === 'number') return types.includes('number') || (types.includes('integer') && isNearlyWhole(value));
  // A format switches the type check off for strings and lists, unless a number is expected.
  const expectsNumber = types.includes('integer') || types.includes('number');
  return format !== '' && !expectsNumber && (type === 'string' || type === 'array');
}

export function typeFault(value: Json, types: string[], format: string, nullable: boolean): FailureDetail | undefined {
  if (value === null ? nullable || types.length === 0 : hasType(value, types, format)) return undefined;
  if (types.length > 0) return { code: 'type', value, types };
  return format === '' ? undefined : { code: 'format-type', value, format };
}

/** The server converts the value to the type of each choice, as Go would: 1.5 equals 1, and 65 equals "A". */
function isChoice(value: Json, choice: Json): boolean {
  if (value === null) return false;
  if (typeof value !== 'number') return jsonEqual(value, choice);
  if (typeof choice === 'number') return choice === (Number.isInteger(choice) ? Math.trunc(value) : value);
  return typeof choice === 'string' && choice.codePointAt(0) === value && [...choice].length === 1;
}

export function enumFault(value: Json, { enum: choices }: Schema): FailureDetail | undefined {
  if (!choices?.length || choices.some((choice) => isChoice(value, choice))) return undefined;
  return { code: 'enum', value, choices };
}

const FLOAT_MAX = 3.4028234663852886e38;

export function rangeFault(value: Json, { type, format }: Schema): FailureDetail | undefined {
  if (typeof value !== 'number') return undefined;
  const overflows =
    type === 'integer'
      ? format === 'int32' && (value >= 2 ** 31 || value < -(2 ** 31))
      : type === 'number' && format === 'float' && Math.abs(value) > FLOAT_MAX;
  return overflows ? { code: 'overflow', value, format } : undefined;
}

export function multipleFault(value: Json, { multipleOf }: Schema): FailureDetail | undefined {
  if (typeof value !== 'number' || multipleOf === undefined) return undefined;
  const isWhole = jsonTypeOf(value) === 'integer';
  const factor = isWhole ? Math.trunc(multipleOf) : multipleOf;
  if (factor <= 0) return { code: 'unusable-multiple', multipleOf };
  const fits = isWhole ? value % factor === 0 : isNearlyWhole(factor < 1 ? (1 / factor) * value : value / factor);
  return fits ? undefined : { code: 'not-a-multiple', factor };
}
