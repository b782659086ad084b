// Follows ClusterVersion's version through assignments, returns and calls, to where it is compared.
// It is a heuristic: it goes by names, and knows no types.
import { memoised } from '../../../core/collections.ts';
import { type Call, callOf } from '../../../platform/cluster-operators/go/syntax.ts';
import { stringOf } from '../../../platform/go/literals.ts';
import type { GoCode, GoNode } from '../../../platform/go/tree.ts';
import type { GoUse } from '../../analysis.ts';
import { comparisonAt, namesRelease, ONLY_PRINTS } from './comparisons.ts';
import { readAt, selectsVersion, wantsOnlyProgress } from './reads.ts';
import { assignmentOf, type GoFunction, lastName, operatorOf } from './syntax.ts';
import { isVisible, type Key, NAMES_VERSION, nameIn, SymbolTable } from './visibility.ts';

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
const KEEPS_VALUE = ['ParenthesizedExpr', 'TypeAssertion', 'UnaryExp', 'Element'];
// A helper may be declared after its caller, so what it returns is known only on the next pass.
const PASSES = 4;

function firstTracked(nodes: (GoNode | undefined)[], evaluate: Evaluate): Tracked | undefined {
  const values = nodes.flatMap((node) => evaluate(node) ?? []);
  return values.find(({ isVersion }) => isVersion) ?? values[0];
}

const keyOf = ({ name, isMethod }: GoFunction): Key => (isMethod ? `.${name}` : name);

/** `a.b()` may be a method, or a function of the package `a`. */
function keysOf({ name, receiver }: Call): Key[] {
  return receiver ? [`.${name}`, name] : [name];
}

function fieldKey(field: GoNode): Key | undefined {
  const name = lastName(field);
  if (NAMES_VERSION.test(name)) return `.${name}`;
  return field.kind === 'SelectorExpr' && /^version$/i.test(name)
    ? `${lastName(field.children[0])}.${name}`
    : undefined;
}

/** Its result is a condition, so it is no conversion, whatever it is called. */
function decides({ node: { parent: user } }: Call): boolean {
  return user?.kind === 'IfStatement' || user?.kind === 'Case' || /^(?:!|&&|\|\|)$/.test(user ? operatorOf(user) : '');
}

function namesClusterVersion(node: GoNode): boolean {
  if (node.kind === 'String') return /^clusterversions?$/i.test(stringOf(node) ?? '');
  return node.kind.endsWith('Name') && /^cv$|clusterversion/i.test(node.text);
}

export class VersionFlow {
  /** One for each function that reads the version. */
  readonly uses = new Map<GoFunction, GoUse>();
  readonly #locals = memoised((_: GoFunction) => new Map<string, Tracked>());
  /** Struct fields, package variables and what functions return. */
  readonly #shared = new SymbolTable<Tracked>();
  /** The functions that are given the version, and are in no file that has been added. */
  readonly #wanted = new SymbolTable<Tracked>();
  readonly #declarations = new SymbolTable<GoFunction>();
  readonly #functions: GoFunction[] = [];
  /** In any other file, `Status.Desired` is another type's. */
  readonly #filesWithClusterVersion = new Set<GoCode>();
  readonly #limitsIn = memoised((_folder: string) => new Set<string>());
  readonly #isProgressOnly = memoised(wantsOnlyProgress);
  readonly #declaredIn = memoised(
    ({ name, nodes }: GoFunction) =>
      new Set(nodes.flatMap(({ kind, text }) => (name && kind === 'DefName' ? text : []))),
  );

  /** Follows the version through these functions and those that were added before. */
  add(functions: GoFunction[]): void {
    for (const each of functions) {
      this.#functions.push(each);
      this.#declarations.set(keyOf(each), each.file, each);
      if (each.nodes.some(namesClusterVersion)) this.#filesWithClusterVersion.add(each.file);
    }
    for (let pass = 0; pass < PASSES; pass++) for (const each of this.#functions) this.#follow(each);
  }

  /** Whether a version that has not been compared yet may go on in that file. */
  leadsTo(file: GoCode): boolean {
    const mayReach = ({ entries }: SymbolTable<Tracked>, isIn: (key: Key, origin: GoCode) => boolean): boolean =>
      [...entries].some(([key, byFile]) =>
        [...byFile].some(([origin, { use }]) => !use.comparison && isIn(key, origin)),
      );
    const declares = (key: Key): boolean => file.text.includes(`${key.startsWith('.') ? ')' : 'func'} ${nameIn(key)}(`);
    return (
      mayReach(this.#shared, (key, origin) => isVisible(key, origin, file) && file.text.includes(key)) ||
      mayReach(this.#wanted, (key, caller) => isVisible(key, file, caller) && declares(key))
    );
  }

  #limitsOf({ file }: GoFunction): Set<string> {
    return this.#limitsIn(file.span.source.folder);
  }

  #follow(owner: GoFunction): void {
    const evaluate: Evaluate = memoised((node) => node && this.#evaluate(owner, node, evaluate));
    for (const node of owner.nodes) {
      let compared: Tracked | undefined;
      const isVersion = (operand: GoNode): boolean => {
        const value = evaluate(operand);
        if (value?.isVersion) compared = value;
        return value?.isVersion ?? false;
      };
      const comparison = comparisonAt(node, { isVersion, limits: this.#limitsOf(owner) });
      if (comparison && compared) compared.use.comparison ??= comparison;
      this.#assign(owner, node, evaluate);
      evaluate(node);
    }
  }

  #evaluate(owner: GoFunction, node: GoNode, evaluate: Evaluate): Tracked | undefined {
    const read = this.#filesWithClusterVersion.has(owner.file) && readAt(node);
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
    if (call) return this.#resultOf(owner, call, evaluate);
    if (kind === 'VariableName') {
      const local = this.#locals(owner).get(node.text);
      return local || this.#declaredIn(owner).has(node.text) ? local : this.#shared.get([node.text], owner.file);
    }
    if (kind === 'SelectorExpr') {
      const parent = evaluate(children[0]);
      if (parent && (parent.isVersion || selectsVersion(node))) return parent;
      const key = fieldKey(node);
      return key ? this.#shared.get([key, nameIn(key)], owner.file) : undefined;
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

  #resultOf(owner: GoFunction, call: Call, evaluate: Evaluate): Tracked | undefined {
    const { name, receiver } = call;
    const returned = this.#shared.get(keysOf(call), owner.file);
    return returned ?? (CONVERSION.test(name) ? firstTracked([receiver, ...call.args], evaluate) : undefined);
  }

  #store(owner: GoFunction, target: GoNode, value: Tracked): void {
    const name = lastName(target);
    if (NEVER_A_VERSION.test(name) || name === '') return;
    const isField = target.kind === 'SelectorExpr' || target.parent?.kind === 'Key';
    if (!isField) this.#locals(owner).set(name, value);
    if (!isField && (owner.name === '' || this.#declaredIn(owner).has(name))) return;
    value.use.isHandedOn = true;
    const key = isField ? fieldKey(target) : name;
    if (key) this.#shared.set(key, owner.file, value);
  }

  #assign(owner: GoFunction, node: GoNode, evaluate: Evaluate): void {
    const call = callOf(node);
    if (call) this.#passArguments(owner, call, evaluate);
    const returned = node.kind === 'ReturnStatement' && firstTracked(node.children, evaluate);
    if (returned) returned.use.isHandedOn = true;
    if (returned && owner.name) this.#shared.set(keyOf(owner), owner.file, returned);
    const limits = this.#limitsOf(owner);
    const key = node.kind === 'Element' && node.child('Key')?.children[0];
    const { targets = [], values = [] } = key
      ? { targets: [key], values: node.children.slice(1) }
      : (assignmentOf(node) ?? {});
    // The first name of a `range` is the index.
    for (const [at, target] of targets.slice(node.kind === 'RangeClause' ? 1 : 0).entries()) {
      const source = values[at] ?? values[0];
      const value = evaluate(source);
      if (value) this.#store(owner, target, value);
      else if (source && !key && namesRelease(source, limits) && !NEVER_A_VERSION.test(target.text))
        limits.add(lastName(target));
    }
    limits.delete('');
  }

  /** Into the parameters of a function, or the variables that `Sscanf` fills. */
  #passArguments(owner: GoFunction, call: Call, evaluate: Evaluate): void {
    const { name, args: given } = call;
    const value = firstTracked(given, evaluate);
    if (!value) return;
    if (name === 'Sscanf')
      for (const pointer of given.slice(2)) this.#store(owner, pointer.children.at(-1) ?? pointer, value);
    const callee = this.#declarations.get(keysOf(call), owner.file);
    for (const [at, parameter] of callee?.parameters.entries() ?? []) {
      const passed = evaluate(given[at]);
      if (callee && passed) this.#locals(callee).set(parameter, passed);
    }
    if (callee || name === 'len' || ONLY_PRINTS.test(name)) return;
    for (const key of keysOf(call)) this.#wanted.set(key, owner.file, value);
    if (!CONVERSION.test(name) || decides(call)) value.use.isHandedOn = true;
  }
}
