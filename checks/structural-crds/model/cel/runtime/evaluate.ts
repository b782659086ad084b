import { code } from '../../../../core/wording.ts';
import type { Budget } from '../language/budget.ts';
import type { Dialect } from '../language/dialect.ts';
import { caught, EvaluationError, fail, NoSuchKey } from '../language/errors.ts';
import type { Aggregate, Call, Expr, Select } from '../language/expr.ts';
import { is, kindOf, listOf, mappingOf, optional, type Value } from '../language/value.ts';
import { accepts } from '../library/overload.ts';
import { decide, runLoop } from './loops.ts';
import type { Evaluating, Resolution, Variables } from './resolution.ts';

const STEPS_FOR_AN_ERROR = 50;

export class Evaluator implements Evaluating {
  readonly budget: Budget;
  readonly #resolution: Resolution;
  readonly #dialect: Dialect;

  constructor(resolution: Resolution, budget: Budget, dialect: Dialect) {
    this.#dialect = dialect;
    this.#resolution = resolution;
    this.budget = budget;
  }

  /** Throws an `EvaluationError` or `Undecided`. */
  run(expr: Expr, variables: Variables): Value {
    this.budget.spend(1);
    const constant = this.#resolution.constants.get(expr);
    if (constant) return constant;
    switch (expr.form) {
      case 'literal':
        return expr.value;
      case 'name': {
        const value = variables.get(expr.name) ?? null;
        if (value instanceof EvaluationError) throw value;
        return value;
      }
      case 'select':
        return select(this.run(expr.operand, variables), expr);
      case 'call':
        return this.#call(expr, variables);
      case 'loop':
        return runLoop(expr, variables, this);
      default:
        return this.#aggregate(expr, variables);
    }
  }

  test(expr: Expr, variables: Variables): boolean {
    const value = this.run(expr, variables);
    return typeof value === 'boolean' ? value : fail(`a condition is ${kindOf(value)}, not bool`);
  }

  /** For `&&`, `||`, `all` and `exists`, where a later operand can outweigh an error. */
  tryTest(expr: Expr, variables: Variables): boolean | EvaluationError {
    const result = caught(() => this.test(expr, variables));
    if (result instanceof EvaluationError) this.budget.spend(STEPS_FOR_AN_ERROR);
    return result;
  }

  #call(call: Call, variables: Variables): Value {
    const { overloads = [], args = [] } = this.#resolution.calls.get(call) ?? {};
    const [first, second, third] = args;
    if (call.name === '&&' || call.name === '||') {
      return decide(args, call.name === '||', (operand) => this.tryTest(operand, variables));
    }
    if (call.name === '?:' && first && second && third) {
      return this.run(this.test(first, variables) ? second : third, variables);
    }
    if (call.name === 'in' && first && second?.form === 'list') {
      // The server folds a test against an empty list away, and so never meets an error on its left.
      if (second.entries.length === 0) return false;
      const missesErrors =
        this.#dialect('missesErrorsBeforeIn') && second.entries.every(({ value }) => value.form === 'literal');
      if (missesErrors && caught(() => this.run(first, variables)) instanceof EvaluationError) return false;
    }
    const values: Value[] = [];
    for (const arg of args) {
      const value = this.run(arg, variables);
      const isSettled = values.length === 0 && is(value, 'optional') && value.value !== undefined;
      if (isSettled && call.name === 'or') return value;
      if (isSettled && call.name === 'orValue') return value.value ?? null;
      if (typeof value === 'string' || value instanceof Uint8Array) this.budget.spend(value.length / 10);
      values.push(value);
    }
    const overload = overloads.find(({ params }) => params.every((type, at) => accepts(type, values[at] ?? null)));
    if (!overload) return fail(`${code(call.name.replace('_', ''))} cannot take ${values.map(kindOf).join(' and ')}`);
    return overload.run(values, this.budget, this.#dialect);
  }

  #aggregate({ form, entries }: Aggregate, variables: Variables): Value {
    const pairs = entries.flatMap(({ key, value, isOptional }): [Value, Value][] => {
      const [name, given] = [key ? this.run(key, variables) : null, this.run(value, variables)];
      if (!isOptional) return [[name, given]];
      if (!is(given, 'optional')) return fail(`an entry with \`?\` is ${kindOf(given)}, not optional`);
      return given.value === undefined ? [] : [[name, given.value]];
    });
    this.budget.spend(form === 'list' ? 10 : 30);
    return form === 'list' ? listOf(pairs.map(([, item]) => item)) : mappingOf(pairs);
  }
}

function select(operand: Value, { field, mode }: Select): Value {
  const holder = is(operand, 'optional') ? (operand.value ?? null) : operand;
  const found = is(holder, 'map') ? holder.find(field) : undefined;
  if (mode === 'presence') return found !== undefined;
  if (mode === 'optional' || is(operand, 'optional')) return optional(found);
  if (found === undefined) throw new NoSuchKey(`no such key: ${code(field)}`);
  return found;
}
