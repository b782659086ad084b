import { isObject } from '../../../../core/json.ts';
import type { Schema } from '../../crd/schema.ts';
import type { Dialect } from '../language/dialect.ts';
import { isBuiltIn } from '../language/from-schema.ts';
import { product } from './arithmetic.ts';
import { Estimate } from './estimate.ts';
import { EXPRESSION_LIMIT, type Expense, type Ledger, timesOf } from './ledger.ts';
import { type Bounds, boundKeywordOf, boundOf, collectionsAbove, longestInEnum, REQUEST_BYTES } from './sizes.ts';

// The search for bounds that bring an expression under a cost.

const MOST_CANDIDATES = 40;
const MOST_STARTS = 8;

/** The least bound for a string, and for a list or a map. */
type Floor = { length: number; size: number };

/** Bounds that people can live with, best first: strings as long as a host name, or else as a DNS label. */
// biome-ignore format: a plain list
const USABLE: Floor[] = [{ length: 253, size: 64 }, { length: 253, size: 16 }, { length: 63, size: 16 }, { length: 63, size: 8 }];
const ANY: Floor[] = [{ length: 1, size: 1 }];

/** The least bound that contradicts nothing else in the node. */
function leastBound(node: Schema): number {
  const given = node.default;
  const size =
    typeof given === 'string' || Array.isArray(given) ? given.length : isObject(given) ? Object.keys(given).length : 0;
  return Math.max(1, size, node.minItems ?? 0, node.minLength ?? 0, node.minProperties ?? 0, longestInEnum(node));
}

function allAt(nodes: Schema[], floor: Floor, value = 1): Map<Schema, number> {
  const least = (node: Schema): number => (boundKeywordOf(node) === 'maxLength' ? floor.length : floor.size);
  return new Map(
    nodes.map((node) => [
      node,
      Math.min(boundOf(node) ?? REQUEST_BYTES, Math.max(leastBound(node), least(node), value)),
    ]),
  );
}

/** The largest value from `low` on that fits. `low` does. */
function largestFitting(low: number, fits: (value: number) => boolean): number {
  for (let high = REQUEST_BYTES; low < high; ) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function smallestOf(bounds: Bounds): number {
  return Math.min(...bounds.values());
}

export class BoundSearch {
  /** The nodes whose bounds may matter to the expression. */
  readonly #candidates: Schema[];
  /** The other rules that run for each item of the same lists. A new bound can make the server count more of them. */
  readonly #neighbours: Expense[];
  readonly #expense: Expense;
  readonly #dialect: Dialect;
  readonly #allowance: number;

  constructor(expense: Expense, { expenses, dialect }: Ledger, allowance: number) {
    const { program, node, self, key } = expense.of;
    const above = key === 'rule' ? collectionsAbove(node) : [];
    const nodes = [...new Estimate(program, self, dialect).sized, ...above];
    this.#candidates = nodes.filter((each) => boundKeywordOf(each) && !isBuiltIn(each)).slice(0, MOST_CANDIDATES);
    const open = this.#candidates.filter((each) => boundOf(each) === undefined);
    this.#neighbours = expenses.filter(
      (other) =>
        other.cost <= EXPRESSION_LIMIT &&
        other !== expense &&
        collectionsAbove(other.of.node).some((each) => open.includes(each)),
    );
    this.#expense = expense;
    this.#dialect = dialect;
    this.#allowance = allowance;
  }

  /** The fewest nodes that need a bound, with the largest values that fit. More bounds are better than useless ones. */
  fewest({ mayLower }: { mayLower: boolean }): Bounds | undefined {
    const missing = this.#candidates.filter((node) => boundOf(node) === undefined);
    const present = this.#candidates.filter((node) => boundOf(node) !== undefined);
    const choices = [missing, ...(mayLower ? [[...present, ...missing]] : [])];
    const attempts = [USABLE, ANY].flatMap((floors) =>
      choices.flatMap((nodes) => floors.map((floor) => ({ nodes, floor }))),
    );
    const { nodes, floor } = attempts.find((each) => this.#fits(allAt(each.nodes, each.floor))) ?? {};
    if (!nodes || !floor) return undefined;
    // What is left depends on the order of dropping, so each in turn is kept to the last.
    const sets = nodes
      .slice(-MOST_STARTS)
      .map((last) => this.#pruned([...nodes.filter((node) => node !== last), last], floor));
    const least = Math.min(...sets.map((set) => set.length));
    const options = sets.filter((set) => set.length === least).map((set) => this.#widened(set, floor));
    return options.sort((a, b) => smallestOf(b) - smallestOf(a))[0];
  }

  #fits(bounds: Bounds): boolean {
    const costOf = ({ of }: Expense): number =>
      product(new Estimate(of.program, of.self, this.#dialect, bounds).cost, timesOf(of, bounds));
    const staysWithin = (other: Expense): boolean =>
      other.each * timesOf(other.of, bounds) <= EXPRESSION_LIMIT || costOf(other) <= EXPRESSION_LIMIT;
    return costOf(this.#expense) <= this.#allowance && this.#neighbours.every(staysWithin);
  }

  #pruned(nodes: Schema[], floor: Floor): Schema[] {
    return nodes.reduce((kept, node) => {
      const others = kept.filter((each) => each !== node);
      return this.#fits(allAt(others, floor)) ? others : kept;
    }, nodes);
  }

  /** All grow together, and then each takes what room is left. */
  #widened(nodes: Schema[], floor: Floor): Bounds {
    const common = largestFitting(1, (value) => this.#fits(allAt(nodes, floor, value)));
    const bounds = allAt(nodes, floor, common);
    for (const [node, value] of nodes.length > 1 ? bounds : []) {
      const most = boundOf(node) ?? REQUEST_BYTES;
      bounds.set(
        node,
        largestFitting(value, (wider) => wider <= most && this.#fits(new Map(bounds).set(node, wider))),
      );
    }
    return bounds;
  }
}
