import type { Loop, Outcome } from '../language/expr.ts';
import { either, exactly, product, sum, upTo } from './arithmetic.ts';
import type { Estimated, Estimating, Variables } from './estimated.ts';
import { LIST_COST, MAP_COST, sorting } from './prices.ts';
import { ELEMENT, extended, KEY, type Trail } from './trail.ts';

/**
 * The server expands a macro into a loop with an accumulator. These are the units that the accumulator costs: once,
 * to make and read it, and in each round, to test and update it.
 */
const OVERHEADS: Record<Exclude<Outcome, 'optMap' | 'optFlatMap'>, [once: number, eachRound: number]> = {
  all: [1, 3],
  exists: [1, 4],
  one: [2, 2],
  filter: [LIST_COST + 1, LIST_COST + 3],
  list: [LIST_COST + 1, LIST_COST + 2],
  sort: [2 * LIST_COST + 3, LIST_COST + 2],
  map: [MAP_COST + 1, 3],
  entries: [MAP_COST + 1, 2],
};

function withVariables(
  { variables: names }: Loop,
  range: Estimated,
  outer: Variables,
  estimator: Estimating,
): Variables {
  const { kind } = estimator.typeOf(range.expr);
  const steps = names.length === 2 ? [KEY, ELEMENT] : [kind === 'list' ? ELEMENT : KEY];
  const variables = new Map(outer);
  for (const [index, name] of names.entries()) {
    const trailOf = (): Trail => extended(range.trail, steps[index] ?? KEY);
    if (estimator.dialect('sizesEagerly')) {
      const trail = trailOf();
      variables.set(name, () => trail);
    } else if (index === 0) {
      variables.set(name, () =>
        kind === 'list' || kind === 'map' ? extended(range.trail, kind === 'list' ? ELEMENT : KEY) : undefined,
      );
    }
  }
  return variables;
}

/** `a.optMap(v, b)` becomes `a.hasValue() ? optional.of(b with v as a.value()) : optional.none()`, so `a` counts twice. */
function optionalMacro(loop: Loop, outer: Variables, estimator: Estimating): Estimated {
  const { cost } = estimator.visit(loop.over, outer);
  const variables = new Map(outer);
  if (estimator.dialect('sizesEagerly')) for (const name of loop.variables) variables.set(name, () => undefined);
  const body = estimator.visit(loop.body, variables);
  const part: Estimated = {
    expr: loop,
    cost: sum(2 * (cost + 1), LIST_COST, body.cost, loop.outcome === 'optMap' ? 1 : 0),
  };
  return loop.outcome === 'optMap' ? part : { ...part, size: either(estimator.sizeOf(part), estimator.sizeOf(body)) };
}

export function estimateMacro(loop: Loop, outer: Variables, estimator: Estimating): Estimated {
  const { outcome } = loop;
  if (outcome === 'optMap' || outcome === 'optFlatMap') return optionalMacro(loop, outer, estimator);
  const { dialect } = estimator;
  const range = estimator.visit(loop.over, outer);
  const variables = withVariables(loop, range, outer, estimator);
  const condition = loop.condition ? estimator.visit(loop.condition, variables).cost : 0;
  const body = estimator.visit(loop.body, variables);
  const item =
    outcome === 'filter'
      ? estimator.visit({ ...loop.nameAt, form: 'name', name: loop.variables[0] ?? '' }, variables)
      : body;
  const buildsList = outcome === 'filter' || outcome === 'list';
  const itemSize = buildsList ? upTo(estimator.sizeOf(item).max) : undefined;
  // Only now, when the body may have overwritten its trail.
  const rounds = estimator.sizeOf(range);
  const [once, eachRound] = OVERHEADS[outcome];
  const cost = sum(
    range.cost,
    once,
    estimator.charge(product(rounds.max, sum(eachRound, condition, body.cost)), [range]),
  );
  if (outcome === 'sort') {
    const { kind } = estimator.typeOf(loop.body);
    const price = sorting(rounds, kind === 'dyn' ? 'string' : kind);
    return { expr: loop, cost: sum(cost, price.cost), size: price.size };
  }
  return {
    expr: loop,
    cost,
    itemSize,
    // Seldom read, and an estimate that does not ask about it serves more dialects.
    get size() {
      if (!dialect('sizesLoopResults')) return undefined;
      return estimator.typeOf(loop).kind === 'bool' && dialect('sizesEagerly') ? exactly(1) : rounds;
    },
  };
}
