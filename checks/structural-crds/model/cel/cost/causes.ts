import { type Cause, forbidden, inNode, type Place } from '../../crd/cause.ts';
import type { CostAdvice } from '../../crd/cause-codes.ts';
import { KEYWORD } from '../language/keys.ts';
import { dearestFirst, EXPRESSION_LIMIT, type Expense, type Ledger, SCHEMA_LIMIT, totalOf } from './ledger.ts';

const MOST_CONTRIBUTORS = 4;
const LEAST_CONTRIBUTION = SCHEMA_LIMIT / 100;

/** What has to get cheaper. */
export interface Excess {
  /** Each is refused by itself. */
  overLimit: Expense[];
  /** The dearest of the others, as many as keep the schema over its limit. */
  overTotal: Expense[];
  /** What each of them may cost, so that both limits are met. */
  allowance: number;
}

export type Advice = CostAdvice & Pick<Cause, 'within' | 'rewrites'>;

/** Gives advice for an expression that is over its limit, or for those of `overTotal` together. */
export type Adviser = (ledger: Ledger, excess: Excess) => (expenses: Expense[]) => Advice;

export function placeOf({ of: { node, index, key } }: Expense): Place {
  return inNode(node, KEYWORD, index, key);
}

function excessOf(ranked: Expense[], limitsEach: boolean): Excess {
  const overLimit = limitsEach ? ranked.filter(({ cost }) => cost > EXPRESSION_LIMIT) : [];
  // The cheapest stay as they are. Those that have to change are left at least a hundredth of their own limit each.
  let [changed, rest] = [ranked.length, 0];
  for (const { cost } of ranked.slice(overLimit.length).reverse()) {
    const reserve = Math.min(SCHEMA_LIMIT / 10, (changed - 1) * (EXPRESSION_LIMIT / 100));
    if (rest + cost + reserve > SCHEMA_LIMIT) break;
    [changed, rest] = [changed - 1, rest + cost];
  }
  const allowance = Math.min(EXPRESSION_LIMIT, Math.floor((SCHEMA_LIMIT - rest) / changed));
  return { overLimit, overTotal: ranked.slice(overLimit.length, changed), allowance };
}

/** The server's causes for one schema's cost. Those that only follow from another get no finding. */
export function costCauses(ledger: Ledger, adviser?: Adviser): Cause[] {
  const { expenses, limitsEach } = ledger;
  const total = totalOf(expenses);
  if (total <= SCHEMA_LIMIT && !(limitsEach && expenses.some(({ cost }) => cost > EXPRESSION_LIMIT))) return [];
  const ranked = dearestFirst(expenses);
  const excess = excessOf(ranked, limitsEach);
  const advise = adviser?.(ledger, excess);
  const causes = excess.overLimit.map((each) =>
    forbidden(placeOf(each), { code: 'expression-cost', share: each.cost / EXPRESSION_LIMIT, ...advise?.([each]) }),
  );
  const [dearest] = ranked;
  if (!dearest || total <= SCHEMA_LIMIT) return causes;

  const contributors = ranked.slice(0, MOST_CONTRIBUTORS).filter(({ cost }) => cost >= LEAST_CONTRIBUTION);
  const [next] = excess.overTotal;
  const [share, othersOverLimit] = [total / SCHEMA_LIMIT, causes.length > 0];
  const detail = { code: 'schema-cost', share, expressions: expenses.length, othersOverLimit } as const;
  const atRoot = { ...placeOf(next ?? dearest), field: dearest.of.node.origin.field };
  return [
    ...causes,
    ...contributors.map((expense) => forbidden(placeOf(expense), { ...detail, secondary: true })),
    forbidden(atRoot, { ...detail, secondary: !next, ...advise?.(excess.overTotal) }),
  ];
}
