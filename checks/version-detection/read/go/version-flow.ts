// Follows ClusterVersion's version through one file's assignments, returns and calls, to where it is compared.
// It is a heuristic: it knows no types, and nothing of other files.
import { memoised } from '../../../core/collections.ts';
import type { GoNode } from '../../../platform/go/tree.ts';
import type { GoUse } from '../../analysis.ts';
import { comparisonAt, namesRelease } from './comparisons.ts';
import { readAt, selectsVersion, wantsOnlyProgress } from './reads.ts';
import { assignmentOf, type Call, callOf, type GoFunction, lastName, operatorOf } from './syntax.ts';

/** A value that is the version, or that holds it: the history, one of its entries, or `Status.Desired`. */
interface Tracked {
  use: GoUse;
  isVersion: boolean;
}

type Evaluate = (node: GoNode | undefined) => Tracked | undefined;

const NEVER_A_VERSION = /^(?:_|err\w*|ok|found|exists|ctx)$/;
/** Calls whose result is still the version, in another form. */
const CONVERSION =
  /pars|version|semver|split|trim|atoi|cut|sprint|sscan|major|minor|string|^u?int\d*$|float|replace|^make$|^new$|canonical|submatch|join|fields|segments|^nested/i;
/** A field called just `Version` belongs to too many types to follow by name. */
const VERSION_FIELD = /.version|ocp|openshift/i;
const KEEPS_VALUE = ['ParenthesizedExpr', 'TypeAssertion', 'UnaryExp', 'Element'];
// A helper may be declared after its caller, so what it returns is known only on the next pass.
const PASSES = 4;

function firstTracked(nodes: (GoNode | undefined)[], evaluate: Evaluate): Tracked | undefined {
  const values = nodes.flatMap((node) => evaluate(node) ?? []);
  return values.find(({ isVersion }) => isVersion) ?? values[0];
}

class Flow {
  /** One for each function that reads the version. */
  readonly uses = new Map<GoFunction, GoUse>();
  readonly #locals = memoised((_: GoFunction) => new Map<string, Tracked>());
  /** Struct fields, package variables and what functions return, by name. */
  readonly #shared = new Map<string, Tracked>();
  readonly #limits = new Set<string>();
  readonly #byName: Map<string, GoFunction>;
  readonly #isProgressOnly = memoised(wantsOnlyProgress);

  constructor(functions: GoFunction[]) {
    this.#byName = new Map(functions.map((each) => [each.name, each]));
  }

  follow(owner: GoFunction): void {
    const evaluate: Evaluate = memoised((node) => node && this.#evaluate(owner, node, evaluate));
    for (const node of owner.nodes) {
      let compared: Tracked | undefined;
      const isVersion = (operand: GoNode): boolean => {
        const value = evaluate(operand);
        if (value?.isVersion) compared = value;
        return value?.isVersion ?? false;
      };
      const comparison = comparisonAt(node, { isVersion, limits: this.#limits });
      if (comparison && compared) compared.use.comparison ??= comparison;
      this.#assign(owner, node, evaluate);
      evaluate(node);
    }
  }

  #evaluate(owner: GoFunction, node: GoNode, evaluate: Evaluate): Tracked | undefined {
    const read = readAt(node);
    if (read && (read.isVersion || !this.#isProgressOnly(owner))) {
      const use = this.uses.get(owner) ?? { read: read.at, field: read.field };
      this.uses.set(owner, use);
      return { use, isVersion: read.isVersion };
    }
    const value = this.#operandOf(owner, node, evaluate);
    return value && selectsVersion(node) ? { ...value, isVersion: true } : value;
  }

  #operandOf(owner: GoFunction, node: GoNode, evaluate: Evaluate): Tracked | undefined {
    const { kind, children } = node;
    const call = callOf(node);
    if (call) return this.#resultOf(call, evaluate);
    if (kind === 'VariableName') return this.#locals(owner).get(node.text) ?? this.#shared.get(node.text);
    if (kind === 'SelectorExpr') {
      const parent = evaluate(children[0]);
      return parent && (parent.isVersion || selectsVersion(node)) ? parent : this.#shared.get(lastName(node));
    }
    if (kind === 'TypedLiteral') {
      const held = firstTracked(node.child('LiteralValue')?.children ?? [], evaluate);
      return held && { ...held, isVersion: false };
    }
    if (kind === 'IndexExpr' || kind === 'SliceExpr') return evaluate(children[0]);
    return KEEPS_VALUE.includes(kind) || (kind === 'BinaryExp' && operatorOf(node) === '+')
      ? firstTracked(children, evaluate)
      : undefined;
  }

  #resultOf({ name, callee, arguments: given }: Call, evaluate: Evaluate): Tracked | undefined {
    const receiver = callee?.kind === 'SelectorExpr' ? callee.children[0] : undefined;
    return this.#shared.get(name) ?? (CONVERSION.test(name) ? firstTracked([receiver, ...given], evaluate) : undefined);
  }

  #store(owner: GoFunction, target: GoNode, value: Tracked): void {
    const name = lastName(target);
    if (NEVER_A_VERSION.test(name) || name === '') return;
    const isField = target.kind === 'SelectorExpr' || target.parent?.kind === 'Key';
    if (!isField) this.#locals(owner).set(name, value);
    else if (VERSION_FIELD.test(name)) this.#shared.set(name, value);
  }

  #assign(owner: GoFunction, node: GoNode, evaluate: Evaluate): void {
    const call = callOf(node);
    if (call) this.#passArguments(owner, call, evaluate);
    const returned = node.kind === 'ReturnStatement' && firstTracked(node.children, evaluate);
    if (returned) this.#shared.set(owner.name, returned);
    const key = node.kind === 'Element' && node.child('Key')?.children[0];
    const { targets = [], values = [] } = key
      ? { targets: [key], values: node.children.slice(1) }
      : (assignmentOf(node) ?? {});
    // The first name of a `range` is the index.
    for (const [at, target] of targets.slice(node.kind === 'RangeClause' ? 1 : 0).entries()) {
      const source = values[at] ?? values[0];
      const value = evaluate(source);
      if (value) this.#store(owner, target, value);
      else if (source && !key && namesRelease(source, this.#limits) && !NEVER_A_VERSION.test(target.text))
        this.#limits.add(lastName(target));
    }
    this.#limits.delete('');
  }

  /** Into the parameters of a function in this file, or the variables that `Sscanf` fills. */
  #passArguments(owner: GoFunction, { name, arguments: given }: Call, evaluate: Evaluate): void {
    const scanned = name === 'Sscanf' && evaluate(given[0]);
    if (scanned) for (const pointer of given.slice(2)) this.#store(owner, pointer.children.at(-1) ?? pointer, scanned);
    const callee = this.#byName.get(name);
    for (const [at, parameter] of callee?.parameters.entries() ?? []) {
      const value = evaluate(given[at]);
      if (callee && value) this.#locals(callee).set(parameter, value);
    }
  }
}

export function findVersionUses(functions: GoFunction[]): GoUse[] {
  const flow = new Flow(functions);
  for (let pass = 0; pass < PASSES; pass++) for (const each of functions) flow.follow(each);
  return [...flow.uses.values()];
}
