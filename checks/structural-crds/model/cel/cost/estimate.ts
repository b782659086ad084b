import { byteLength } from '../../../../core/utf8.ts';
import type { Schema } from '../../crd/schema.ts';
import type { Dialect } from '../language/dialect.ts';
import type { Aggregate, Call, Expr, Literal, Select } from '../language/expr.ts';
import { type CelType, DYN, paramOf } from '../language/type.ts';
import type { Program } from '../types/program.ts';
import { either, exactly, LARGEST, type Size, sum, UNKNOWN, upTo } from './arithmetic.ts';
import type { Estimated, Estimating, Variables } from './estimated.ts';
import { estimateMacro } from './macros.ts';
import { LIST_COST, MAP_COST, type Operand, priceOf } from './prices.ts';
import { type Bounds, largestSize } from './sizes.ts';
import { ELEMENT, extended, follow, KEY, stepsOf } from './trail.ts';

const SCALARS = new Set(['bool', 'int', 'uint', 'double', 'duration', 'timestamp']);
/** No size that a schema gives comes near it, even squared. */
const BOUNDLESS = LARGEST / 1000;

function eitherItem(a: Estimated | undefined, b: Estimated | undefined): Size | undefined {
  return a?.itemSize && b?.itemSize && either(a.itemSize, b.itemSize);
}

/** The server's worst case for one evaluation of a program, in its own units. */
export class Estimate implements Estimating {
  readonly cost: number;
  /** The nodes whose sizes were asked for. */
  readonly sized = new Set<Schema>();
  /** The first part that makes the cost boundless, because the server cannot tell its size. */
  unsized: Expr | undefined;
  readonly dialect: Dialect;
  readonly #program: Program;
  readonly #self: Schema;
  readonly #bounds: Bounds | undefined;

  constructor(program: Program, self: Schema, dialect: Dialect, bounds?: Bounds) {
    this.#program = program;
    this.#self = self;
    this.dialect = dialect;
    this.#bounds = bounds;
    this.cost = this.visit(program.expr, new Map()).cost;
  }

  typeOf(expr: Expr): CelType {
    return this.#program.types.get(expr) ?? DYN;
  }

  sizeOf({ expr, size, trail }: Estimated): Size {
    return (
      size ?? (trail && this.#sizeAt(stepsOf(trail))) ?? (this.#isScalar(this.typeOf(expr)) ? exactly(1) : UNKNOWN)
    );
  }

  charge(cost: number, parts: Estimated[]): number {
    // Failing a part of unknown size, it is the items of the first.
    if (cost >= BOUNDLESS)
      this.unsized ??= (parts.find((part) => this.sizeOf(part).max >= BOUNDLESS) ?? parts[0])?.expr;
    return cost;
  }

  visit(expr: Expr, variables: Variables): Estimated {
    if (expr.form === 'name' && variables.has(expr.name)) return { expr, cost: 1, trail: variables.get(expr.name)?.() };
    if (expr.form === 'name' || this.#program.constants.has(expr))
      return { expr, cost: 1, trail: extended(undefined, 'self') };
    switch (expr.form) {
      case 'literal':
        return { expr, cost: 0, size: exactly(this.#lengthOf(expr)) };
      case 'select':
        return this.#select(expr, variables);
      case 'call':
        return this.#call(expr, variables);
      case 'loop':
        return estimateMacro(expr, variables, this);
      default:
        return this.#aggregate(expr, variables);
    }
  }

  #isScalar(type: CelType): boolean {
    return type.kind === 'optional'
      ? this.#isScalar(paramOf(type)) && this.dialect('sizesEagerly')
      : SCALARS.has(type.kind);
  }

  #sizeAt(steps: string[]): Size | undefined {
    const node = follow(this.#self, steps);
    // The server gives a map's keys no length at all.
    if (!node || node === KEY) return node && exactly(0);
    this.sized.add(node);
    return upTo(largestSize(node, this.dialect, this.#bounds));
  }

  #lengthOf({ value }: Literal): number {
    if (typeof value !== 'string') return value instanceof Uint8Array ? value.length : 1;
    if (!/[^\0-~]/.test(value)) return value.length;
    return this.dialect('sizesLiteralsInRunes') ? [...value].length : byteLength(value);
  }

  #operand(expr: Expr, variables: Variables): Estimated {
    const part = this.visit(expr, variables);
    // Only in a loop can a trail change later.
    if (variables.size > 0 && part.trail && this.dialect('sizesEagerly')) part.size = this.sizeOf(part);
    return part;
  }

  #select(expr: Select, variables: Variables): Estimated {
    if (expr.mode === 'presence' && !this.dialect('pricesPresenceOperand')) return { expr, cost: 0 };
    const { cost, trail } = this.visit(expr.operand, variables);
    if (expr.mode === 'presence') return { expr, cost: sum(cost, Number(this.dialect('pricesPresenceTest'))) };
    if (expr.mode === 'optional') return { expr, cost: sum(cost, 1) };
    const { kind } = this.typeOf(expr.operand);
    return { expr, cost: sum(cost, Number(kind === 'map' || kind === 'object')), trail: extended(trail, expr.field) };
  }

  #aggregate(expr: Aggregate, variables: Variables): Estimated {
    let cost = expr.form === 'list' ? LIST_COST : MAP_COST;
    let itemSize: Size | undefined;
    for (const { key, value } of expr.entries) {
      if (key) cost = sum(cost, this.visit(key, variables).cost);
      const item = this.visit(value, variables);
      const size = this.sizeOf(item);
      cost = sum(cost, item.cost);
      itemSize = either(itemSize ?? size, size);
    }
    return { expr, cost, size: exactly(expr.entries.length), itemSize: itemSize ?? exactly(0) };
  }

  #priced(part: Estimated): Operand {
    const { expr, trail } = part;
    return {
      type: this.typeOf(expr),
      size: this.sizeOf(part),
      itemSize: () => (trail && this.#sizeAt([...stepsOf(trail), ELEMENT])) ?? UNKNOWN,
      literal: expr.form === 'literal' && typeof expr.value === 'bigint' ? Number(expr.value) : undefined,
    };
  }

  #call(expr: Call, variables: Variables): Estimated {
    const { overloads = [], args = [] } = this.#program.calls.get(expr) ?? {};
    // A receiver is visited last, which matters to trails.
    const receiver = overloads[0]?.isMethod ? args[0] : undefined;
    const parts = args.slice(receiver ? 1 : 0).map((arg) => this.#operand(arg, variables));
    if (receiver) parts.unshift(this.#operand(receiver, variables));
    const { cost, size } = priceOf(overloads, () => parts.map((part) => this.#priced(part)), this.dialect);
    const [first, second, third] = parts;
    const operands = expr.name === '?:' ? [first, (second?.cost ?? 0) > (third?.cost ?? 0) ? second : third] : parts;
    const whole: Estimated = {
      expr,
      cost: operands.reduce((total, part) => sum(total, part?.cost ?? 0), this.charge(cost, parts)),
      size,
    };
    if (expr.name === '?:') whole.itemSize = eitherItem(second, third);
    else if (expr.name === '+') whole.itemSize = eitherItem(first, second);
    else if (first && expr.name === 'dyn' && this.dialect('sizesEagerly')) {
      return { ...whole, size: this.sizeOf(first), itemSize: first.itemSize };
    } else if (expr.name === '[]' && overloads.some(({ feature }) => !feature)) {
      whole.trail = extended(first?.trail, ELEMENT);
      if (first?.itemSize && this.dialect('sizesEagerly')) whole.size = first.itemSize;
    }
    return whole;
  }
}
