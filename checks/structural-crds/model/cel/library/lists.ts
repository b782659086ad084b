import type { Budget } from '../language/budget.ts';
import { compare, contains, equal } from '../language/compare.ts';
import type { Dialect } from '../language/dialect.ts';
import { fail } from '../language/errors.ts';
import { BOOL, type CelType, DOUBLE, DURATION, DYN, INT, listType, UINT } from '../language/type.ts';
import { duration, kindOf, type List, uint, type Value } from '../language/value.ts';
import { ARITHMETIC, COMPARABLE } from './operators.ts';
import { A, func, method, needing, type Overload } from './overload.ts';

const ZEROS: [CelType, Value][] = [
  [INT, 0n],
  [UINT, uint(0n)],
  [DOUBLE, 0],
  [DURATION, duration(0n)],
];

function walked({ items }: List, budget: Budget): Value[] {
  budget.spend(items.length);
  return items;
}

function sum(items: Value[], zero: Value, budget: Budget, dialect: Dialect): Value {
  const add = ARITHMETIC.find(({ name, result }) => name === '+' && result.kind === kindOf(zero));
  return items.reduce<Value>(
    (total, item) =>
      add && kindOf(item) === kindOf(zero)
        ? add.run([total, item], budget, dialect)
        : fail(`${kindOf(item)} cannot be summed`),
    zero,
  );
}

/** The server passes over a pair that has no order, such as an int and a string. */
function outranks(a: Value, b: Value, direction: number): boolean {
  return kindOf(a) === kindOf(b) && compare(a, b) === direction;
}

function extreme(items: Value[], direction: number): Value {
  return items.length === 0
    ? fail('the list is empty')
    : items.reduce((best, item) => (outranks(item, best, direction) ? item : best));
}

function containsAll(list: List, wanted: List, budget: Budget): boolean {
  return wanted.items.every((item) => contains(list, item, budget));
}

const TWO_LISTS = [listType(A), listType(A)] as const;

export const LISTS: Overload[] = [
  ...COMPARABLE.flatMap((type) => [
    method('isSorted', [listType(type)], BOOL, ([list], budget) =>
      walked(list, budget).every((item, index, items) => !outranks(items[index - 1] ?? item, item, 1)),
    ),
    method('min', [listType(type)], type, ([list], budget) => extreme(walked(list, budget), -1)),
    method('max', [listType(type)], type, ([list], budget) => extreme(walked(list, budget), 1)),
  ]),
  ...ZEROS.map(([type, zero]) =>
    method('sum', [listType(type)], type, ([list], budget, dialect) =>
      sum(walked(list, budget), zero, budget, dialect),
    ),
  ),
  method('indexOf', [listType(A), A], INT, ([{ items }, wanted], budget) =>
    BigInt(items.findIndex((item) => equal(item, wanted, budget))),
  ),
  method('lastIndexOf', [listType(A), A], INT, ([{ items }, wanted], budget) =>
    BigInt(items.findLastIndex((item) => equal(item, wanted, budget))),
  ),
  ...needing('includes', [
    method('includes', [DYN, DYN], BOOL, ([target, wanted], budget) =>
      kindOf(target) === 'list' ? contains(target as List, wanted, budget) : equal(target, wanted, budget),
    ),
  ]),
  ...needing('sets', [
    func('sets.contains', TWO_LISTS, BOOL, ([a, b], budget) => containsAll(a, b, budget)),
    func(
      'sets.equivalent',
      TWO_LISTS,
      BOOL,
      ([a, b], budget) => containsAll(a, b, budget) && containsAll(b, a, budget),
    ),
    func('sets.intersects', TWO_LISTS, BOOL, ([a, b], budget) =>
      walked(a, budget).some((item) => contains(b, item, budget)),
    ),
  ]),
];
