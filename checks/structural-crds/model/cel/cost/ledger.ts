import { memoisedWeakly } from '../../../../core/collections.ts';
import type { Schema } from '../../crd/schema.ts';
import { ByDialect, type Dialect } from '../language/dialect.ts';
import type { ExpressionKey } from '../language/keys.ts';
import type { Program } from '../types/program.ts';
import { product, sum } from './arithmetic.ts';
import { Estimate } from './estimate.ts';
import { type Bounds, occurrences } from './sizes.ts';

export const EXPRESSION_LIMIT = 10_000_000;
export const SCHEMA_LIMIT = 100_000_000;
/** From this share on, a cost is close to its limit. */
export const NEAR = 0.75;

/** One compiled expression in its place. */
export interface Placed {
  node: Schema;
  self: Schema;
  index: number;
  key: ExpressionKey;
  program: Program;
}

export interface Expense {
  of: Placed;
  /** Of one evaluation. */
  each: number;
  times: number;
  cost: number;
}

/** What the expressions of one schema cost on one server. */
export interface Ledger {
  expenses: Expense[];
  dialect: Dialect;
  /** The limit for one expression applies, beside that for the schema. */
  limitsEach: boolean;
}

/** A rule is charged for each value that its node can have, but a message only once. */
export function timesOf({ key, node, self }: Placed, bounds?: Bounds): number {
  return key === 'rule' ? occurrences(node, self, bounds) : 1;
}

// A program is shared only among schemas whose sizes are equal, too.
const estimates = memoisedWeakly((_: Program) => new ByDialect<number>());

export function expenseOf(placed: Placed, dialect: Dialect): Expense {
  const { program, self } = placed;
  const each = estimates(program).get(dialect, (asked) => new Estimate(program, self, asked).cost);
  const times = timesOf(placed);
  return { of: placed, each, times, cost: product(each, times) };
}

export function totalOf(expenses: Expense[]): number {
  return expenses.reduce((total, { cost }) => sum(total, cost), 0);
}

function depthOf(node: Schema): number {
  return node.parent ? depthOf(node.parent) + 1 : 0;
}

/** Among equals the server keeps the one that it met first. It meets inner nodes first, and siblings in random order. */
export function dearestFirst(expenses: Expense[]): Expense[] {
  return expenses.toSorted((a, b) => b.cost - a.cost || depthOf(b.of.node) - depthOf(a.of.node));
}
