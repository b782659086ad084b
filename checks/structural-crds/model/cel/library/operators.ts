import { code } from '../../../../core/wording.ts';
import type { Budget } from '../language/budget.ts';
import { compare, contains, equal, identifierOf } from '../language/compare.ts';
import { fail, NoSuchKey } from '../language/errors.ts';
import {
  BOOL,
  BYTES,
  type CelType,
  DOUBLE,
  DURATION,
  INT,
  listType,
  mapType,
  STRING,
  TIMESTAMP,
  UINT,
} from '../language/type.ts';
import { duration, int, kindOf, type List, listOf, timestamp, uint, type Value } from '../language/value.ts';
import { A, B, func, method, type Overload } from './overload.ts';

const NUMBERS: CelType[] = [INT, UINT, DOUBLE];
export const COMPARABLE: CelType[] = [...NUMBERS, BOOL, DURATION, TIMESTAMP, STRING, BYTES];

const RELATIONS: Record<string, (order: number) => boolean> = {
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

const ON_INTEGERS: Record<string, (a: bigint, b: bigint) => bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0n ? fail('division by zero') : a / b),
  '%': (a, b) => (b === 0n ? fail('modulus by zero') : a % b),
};

/** A set gains only new items, and a map list has its items replaced by key. */
function concatenate(a: List, b: List, budget: Budget): List {
  budget.spend(a.items.length + b.items.length);
  const [items, identify] = [a.items.concat(b.items), identifierOf(a)];
  if (a.items.length === 0 && !a.schema) return b;
  return identify ? { ...a, items: [...new Map(items.map((item) => [identify(item), item])).values()] } : listOf(items);
}

function joinBytes(a: Uint8Array, b: Uint8Array): Uint8Array {
  const joined = new Uint8Array(a.length + b.length);
  joined.set(a);
  joined.set(b, a.length);
  return joined;
}

function present(found: Value | undefined, key: Value): Value {
  if (found !== undefined) return found;
  throw new NoSuchKey(`no such key: ${code(typeof key === 'object' ? kindOf(key) : String(key))}`);
}

export const ARITHMETIC: Overload[] = [
  func('+', [DOUBLE, DOUBLE], DOUBLE, ([a, b]) => a + b),
  func('+', [DURATION, DURATION], DURATION, ([a, b]) => duration(a.nanos + b.nanos)),
  ...Object.entries(ON_INTEGERS).flatMap(([name, apply]) => [
    func(name, [INT, INT], INT, ([a, b]) => int(apply(a, b))),
    func(name, [UINT, UINT], UINT, ([a, b]) => uint(apply(a.value, b.value))),
  ]),
];

export const OPERATORS: Overload[] = [
  // The evaluator runs these three itself, since they do not evaluate every operand.
  func('?:', [BOOL, A, A], A, ([condition, a, b]) => (condition ? a : b)),
  func('&&', [BOOL, BOOL], BOOL, ([a, b]) => a && b),
  func('||', [BOOL, BOOL], BOOL, ([a, b]) => a || b),
  func('!_', [BOOL], BOOL, ([a]) => !a),
  func('==', [A, A], BOOL, ([a, b], budget) => equal(a, b, budget)),
  func('!=', [A, A], BOOL, ([a, b], budget) => !equal(a, b, budget)),
  ...Object.entries(RELATIONS).flatMap(([name, holds]) =>
    COMPARABLE.flatMap((left) =>
      (NUMBERS.includes(left) ? NUMBERS : [left]).map(
        (right): Overload => ({
          ...func(name, [left, right], BOOL, ([a, b]) => holds(compare(a, b))),
          feature: left === right ? undefined : 'mixedNumbers',
        }),
      ),
    ),
  ),
  ...ARITHMETIC,
  func('-', [DOUBLE, DOUBLE], DOUBLE, ([a, b]) => a - b),
  func('*', [DOUBLE, DOUBLE], DOUBLE, ([a, b]) => a * b),
  func('/', [DOUBLE, DOUBLE], DOUBLE, ([a, b]) => a / b),
  func('-_', [DOUBLE], DOUBLE, ([a]) => -a),
  func('-_', [INT], INT, ([a]) => int(-a)),
  func('+', [STRING, STRING], STRING, ([a, b]) => a + b),
  func('+', [BYTES, BYTES], BYTES, ([a, b]) => joinBytes(a, b)),
  func('+', [listType(A), listType(A)], listType(A), ([a, b], budget) => concatenate(a, b, budget)),
  func('+', [TIMESTAMP, DURATION], TIMESTAMP, ([a, b]) => timestamp({ ...a, nanos: a.nanos + b.nanos })),
  func('+', [DURATION, TIMESTAMP], TIMESTAMP, ([a, b]) => timestamp({ ...b, nanos: a.nanos + b.nanos })),
  func('-', [TIMESTAMP, DURATION], TIMESTAMP, ([a, b]) => timestamp({ ...a, nanos: a.nanos - b.nanos })),
  func('-', [TIMESTAMP, TIMESTAMP], DURATION, ([a, b]) => duration(a.nanos - b.nanos)),
  func('-', [DURATION, DURATION], DURATION, ([a, b]) => duration(a.nanos - b.nanos)),
  func('[]', [listType(A), INT], A, ([{ items }, index]) =>
    index >= 0 && index < items.length ? (items[Number(index)] ?? null) : fail(`index out of bounds: ${index}`),
  ),
  func('[]', [mapType(A, B), A], B, ([map, key]) => present(map.find(key), key)),
  func('in', [A, listType(A)], BOOL, ([item, list], budget) => contains(list, item, budget)),
  func('in', [A, mapType(A, B)], BOOL, ([key, map]) => map.find(key) !== undefined),
  ...[func, method].flatMap((declare) => [
    declare('size', [STRING], INT, ([text]) => BigInt([...text].length)),
    declare('size', [BYTES], INT, ([bytes]) => BigInt(bytes.length)),
    declare('size', [listType(A)], INT, ([{ items }]) => BigInt(items.length)),
    declare('size', [mapType(A, B)], INT, ([{ size }]) => BigInt(size)),
  ]),
];
