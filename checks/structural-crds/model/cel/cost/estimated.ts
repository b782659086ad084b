import type { Dialect } from '../language/dialect.ts';
import type { Expr } from '../language/expr.ts';
import type { CelType } from '../language/type.ts';
import type { Size } from './arithmetic.ts';
import type { Trail } from './trail.ts';

/** What the estimate knows of one part of an expression. */
export interface Estimated {
  expr: Expr;
  /** With all that is inside it. */
  cost: number;
  trail?: Trail;
  /** Where it does not come from the trail. */
  size?: Size;
  /** Of the items of a list, or the values of a map, that the expression builds. */
  itemSize?: Size;
}

/** For each variable of a macro, the trail that a use of it gets. */
export type Variables = ReadonlyMap<string, () => Trail | undefined>;

/** What the estimate of a macro needs from that of the whole expression. */
export interface Estimating {
  dialect: Dialect;
  visit(expr: Expr, variables: Variables): Estimated;
  typeOf(expr: Expr): CelType;
  sizeOf(part: Estimated): Size;
  /** Takes note of a cost that arises from these parts' sizes, and returns it. */
  charge(cost: number, parts: Estimated[]): number;
}
