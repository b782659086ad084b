import { groupBy } from '../../core/collections.ts';
import type { Path } from '../../core/json.ts';
import type { Span } from '../../core/source.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { InputCrd } from '../analysis.ts';
import { dearestFirst, EXPRESSION_LIMIT, type Expense, NEAR, SCHEMA_LIMIT, totalOf } from '../model/cel/cost/ledger.ts';
import { KEYWORD } from '../model/cel/language/keys.ts';
import { pathOf, resourcePathOf } from '../model/crd/schema.ts';
import type { CrdVerdict, ExpressionCost } from '../verdict.ts';
import { linesOf } from './lines.ts';

const LONGEST_SHOWN = 300;

function shortened(text: string): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}

/** From the key to the end of the value, however many lines that takes. */
function wholeSpan(manifest: Manifest, path: Path): Span {
  const place = manifest.place(path);
  if (!place?.key) return manifest.valueSpan(path);
  return { ...place.value, start: Math.min(place.key.start, place.value.start) };
}

function expressionCost({ of, ...figures }: Expense, manifest: Manifest, schemas: Path[]): ExpressionCost {
  const { node, index, key, program } = of;
  const below = pathOf(node, KEYWORD, index, key).slice(node.origin.path.length);
  const paths = schemas.map((schema) => [...schema, ...below]);
  return {
    field: resourcePathOf(node),
    key,
    expression: shortened(program.text.trim()),
    ...figures,
    at: paths.map((path) => linesOf(wholeSpan(manifest, path))),
  };
}

/** Versions with equal schemas share one outcome. */
export function costsOf({ manifest, definition, creation }: InputCrd): CrdVerdict['cost'] {
  const byOutcome = groupBy(definition.versions, ({ schema }) => schema?.tree && creation.schemas.get(schema.tree));
  return [...byOutcome].flatMap(([outcome, versions]) => {
    const expenses = dearestFirst(outcome?.ledger?.expenses ?? []);
    const [dearest] = expenses;
    if (!dearest) return [];
    const schemas = versions.map(({ path }) => [...path, 'schema', 'openAPIV3Schema']);
    return {
      schema: dearest.of.node.origin.field,
      expressionLimit: EXPRESSION_LIMIT,
      totalLimit: SCHEMA_LIMIT,
      near: NEAR,
      total: totalOf(expenses),
      expressions: expenses.map((expense) => expressionCost(expense, manifest, schemas)),
      ...(byOutcome.size > 1 && { versions: versions.map(({ name }) => name) }),
    };
  });
}
