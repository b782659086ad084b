import type { Path } from '../../../../core/json.ts';
import { fieldOf, pathOf, resourcePathOf } from '../../crd/schema.ts';
import { KEYWORD } from '../language/keys.ts';
import type { CelCost, ExpressionCost } from './figures.ts';
import { dearestFirst, EXPRESSION_LIMIT, type Ledger, NEAR, rootOf, SCHEMA_LIMIT, totalOf } from './ledger.ts';

const LONGEST_SHOWN = 300;

/** In place of its lines, each expression has its path below the schema's root. */
export type SchemaCost = CelCost<Omit<ExpressionCost, 'at'> & { below: Path }>;

export function sharesOf({ expenses }: Ledger): SchemaCost | undefined {
  const [first] = expenses;
  if (!first) return undefined;
  return {
    schema: fieldOf(rootOf(first.of.node)),
    expressionLimit: EXPRESSION_LIMIT,
    totalLimit: SCHEMA_LIMIT,
    near: NEAR,
    total: totalOf(expenses),
    expressions: dearestFirst(expenses).map(({ of: { node, index, key, program }, ...figures }) => {
      const text = program.text.trim();
      const expression =
        text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
      return {
        field: resourcePathOf(node),
        key,
        expression,
        below: pathOf(node, KEYWORD, index, key).slice(node.origin.path.length),
        ...figures,
      };
    }),
  };
}
