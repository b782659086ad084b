import { type Cause, forbidden } from '../../crd/cause.ts';
import type { Bound } from '../../crd/cause-codes.ts';
import type { Schema } from '../../crd/schema.ts';
import type { Dialect } from '../language/dialect.ts';
import { isReserved } from '../language/from-schema.ts';
import { BoundSearch } from './bounds.ts';
import { type Advice, type Excess, placeOf } from './causes.ts';
import { Estimate } from './estimate.ts';
import { dearestFirst, EXPRESSION_LIMIT, type Expense, type Ledger, NEAR } from './ledger.ts';
import { type Bounds, boundKeywordOf } from './sizes.ts';

/** The search costs some hundred estimates, so one schema gets it for this many expressions. */
const MOST_SEARCHES = 50;

function listed(bounds: Bounds): Bound[] {
  return Array.from(bounds, ([node, value]) => ({ node, keyword: boundKeywordOf(node) ?? 'maxItems', value }));
}

/** For an expression that no bounds bring under the limit. */
function adviceWithoutBounds({ of: { program, self } }: Expense, dialect: Dialect): Advice {
  const { unsized: part } = new Estimate(program, self, dialect);
  if (!part) return { bounds: [] };
  const text = program.text.slice(part.start, part.end);
  const field = part.form === 'select' ? part.field : undefined;
  const about = (form: NonNullable<Advice['unsized']>['form']): Advice => ({
    within: part,
    unsized: { form, text, field },
  });
  if (part.form === 'select') {
    const holder = program.types.get(part.operand)?.kind;
    if (holder === 'map') return about('map-field');
    const rewrites = [{ ...part.fieldAt, text: `__${part.field}__` }];
    if (holder === 'object' && isReserved(part.field)) return { ...about('reserved-field'), rewrites };
  }
  const name = part.form === 'call' ? part.name : '';
  if (name === 'string') return about(dialect('formatting') ? 'string-or-format' : 'string');
  return about(part.form === 'loop' ? 'loop' : ['orValue', 'value'].includes(name) ? 'optional' : 'other');
}

/** Where several expressions need a bound on one node, the least of their values serves all. */
function merged(all: Bounds[]): Map<Schema, number> {
  const least = new Map<Schema, number>();
  for (const [node, value] of all.flatMap((bounds) => [...bounds]))
    least.set(node, Math.min(value, least.get(node) ?? value));
  return least;
}

export function adviceFor(
  ledger: Ledger,
  { overLimit, overTotal, allowance }: Excess,
): (expenses: Expense[]) => Advice {
  const searched = [...overLimit, ...overTotal].slice(0, MOST_SEARCHES);
  const plans = new Map(
    searched.map((each) => [each, new BoundSearch(each, ledger, allowance).fewest({ mayLower: true })]),
  );
  const least = merged([...plans.values()].filter((plan) => plan !== undefined));
  return (expenses) => {
    const [first] = expenses;
    if (!first || !expenses.every((expense) => plans.has(expense))) return {};
    const hopeless = expenses.find((expense) => !plans.get(expense));
    if (hopeless) return hopeless === first ? adviceWithoutBounds(first, ledger.dialect) : {};
    const needed = new Set(expenses.flatMap((expense) => [...(plans.get(expense)?.keys() ?? [])]));
    return { bounds: listed(new Map([...least].filter(([node]) => needed.has(node)))) };
  };
}

/** For accepted expressions that missing bounds bring close to the limit. */
export function nearLimitNotes(ledger: Ledger): Cause[] {
  const near = ledger.expenses.filter(({ cost }) => cost >= NEAR * EXPRESSION_LIMIT && cost <= EXPRESSION_LIMIT);
  return dearestFirst(near)
    .slice(0, MOST_SEARCHES)
    .flatMap((expense) => {
      const bounds = new BoundSearch(expense, ledger, EXPRESSION_LIMIT / 10).fewest({ mayLower: false });
      const share = expense.cost / EXPRESSION_LIMIT;
      return bounds ? forbidden(placeOf(expense), { code: 'cost-near-limit', share, bounds: listed(bounds) }) : [];
    });
}
