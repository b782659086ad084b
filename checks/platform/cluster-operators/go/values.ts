import { memoised } from '../../../core/collections.ts';
import type { GoNode } from '../../go/tree.ts';
import type { GoProgram } from './program.ts';
import {
  assignmentsByTarget,
  type Call,
  callOf,
  callsByName,
  elementOf,
  enclosing,
  functionAround,
  literalsByType,
  returnsOf,
  sidesOf,
} from './syntax.ts';

/** Past these, a value counts as one that cannot be followed. */
const [DEEPEST, MOST_VALUES] = [40, 200];

const isLiteral = ({ kind }: GoNode): boolean => kind === 'TypedLiteral' || kind === 'LiteralValue';
const isExported = (name: string): boolean => /^[A-Z]/.test(name);

/** `T` of `new(T)`. */
function newType(node: GoNode): GoNode | undefined {
  const call = callOf(node);
  return call?.name === 'new' ? call.args[0] : undefined;
}

/**
 * Follows expressions back through constants, variables, parameters, struct fields and calls. It does not know in
 * which order the code runs, so a variable has every value that is ever given to it.
 */
export class GoValues {
  readonly program: GoProgram;
  readonly #known = new Map<GoNode, GoNode[]>();
  readonly #trail = new Set<GoNode>();
  readonly #literalsOf = memoised((type: GoNode) =>
    this.program
      .mentioning(type.text, (folder) => isExported(type.text) || folder === type.source.folder)
      .flatMap((root) => literalsByType(root).get(type.text) ?? [])
      .filter(({ children }) => this.#struct(children[0]) === type),
  );

  constructor(program: GoProgram) {
    this.program = program;
  }

  /** The expressions at which the trail ends: literals, and those that cannot be followed further. */
  of(node: GoNode): GoNode[] {
    const known = this.#known.get(node);
    if (known) return known;
    // A value that comes back round to itself adds nothing.
    if (this.#trail.has(node)) return [];
    if (this.#trail.size >= DEEPEST) return [node];
    this.#trail.add(node);
    const found = new Set(this.#follow(node));
    this.#trail.delete(node);
    const isCircular = node.kind === 'VariableName' && this.#trail.has(this.program.declarationOf(node) ?? node);
    if (isCircular) return [];
    const values = found.size > 0 && found.size <= MOST_VALUES ? [...found] : [node];
    this.#known.set(node, values);
    return values;
  }

  /** The values of `holder.field`. Empty if they are not among the inputs. */
  ofField(holder: GoNode, field: string): GoNode[] {
    const type = this.#structOf(holder);
    const direct = this.of(holder);
    const literals = [...direct.filter(isLiteral), ...(type && !direct.every(isLiteral) ? this.#literalsOf(type) : [])];
    const assignments = type
      ? this.program
          .mentioning(`.${field}`, (folder) => folder === type.source.folder)
          .flatMap((root) => assignmentsByTarget(root).get(`.${field}`) ?? [])
      : [];
    if (literals.length + assignments.length > MOST_VALUES) return [];
    const position = type?.parent?.find('FieldName').findIndex(({ text }) => text === field) ?? -1;
    const given = literals.flatMap((literal) => {
      const unkeyed = literal.child('LiteralValue')?.children[position];
      return elementOf(literal, field) ?? (unkeyed?.children.length === 1 ? unkeyed.children : []);
    });
    const assigned = assignments.filter(
      ({ target: { children } }) => children[0] && this.#structOf(children[0]) === type,
    );
    return [
      ...given.flatMap((value) => this.of(value)),
      ...assigned.flatMap(({ value, result }) => this.#result(value, result)),
    ];
  }

  /** An expression's type as it is written: in its declaration, or in a literal that it is given. */
  typeOf(node: GoNode): GoNode | undefined {
    const [, operand] = node.children;
    if (node.kind === 'UnaryExp' && operand) return this.typeOf(operand);
    const declaration = this.#declarationOf(node)?.parent;
    const written = declaration && sidesOf(declaration).left.at(-1);
    if (written && written.kind !== 'DefName') return written;
    return this.of(node)
      .map((value) => (value.kind === 'TypedLiteral' ? value.children[0] : newType(value)))
      .find((type) => type !== undefined);
  }

  /** The function or method among the inputs that a call goes to. */
  calleeOf({ node, name, receiver }: Call): GoNode | undefined {
    const callee = node.children[0];
    if (receiver && !this.program.isPackage(receiver)) {
      const type = this.#structOf(receiver);
      const methods = type ? this.program.mentioning(name, (folder) => folder === type.source.folder) : [];
      return methods
        .flatMap((root) => root.childrenOf('MethodDecl'))
        .find(
          (method) =>
            method.child('FieldName')?.text === name &&
            method.child('Parameters')?.find('TypeName')[0]?.text === type?.text,
        );
    }
    const named = receiver ? callee?.children.at(-1) : callee;
    const declaration = named && this.program.declarationOf(named, receiver)?.parent;
    return declaration?.kind === 'FunctionDecl' ? declaration : undefined;
  }

  #declarationOf(node: GoNode): GoNode | undefined {
    const [holder, field] = node.children;
    if (node.kind === 'VariableName') return this.program.declarationOf(node);
    const fields = node.kind === 'SelectorExpr' && holder ? this.#structOf(holder)?.parent?.find('FieldName') : [];
    return fields?.find(({ text }) => text === field?.text);
  }

  #follow(node: GoNode): GoNode[] {
    const [first, second] = node.children;
    switch (node.kind) {
      case 'ParenthesizedExpr':
        return first ? this.of(first) : [];
      case 'UnaryExp':
        return second && /^[&*]$/.test(first?.text ?? '') ? this.of(second) : [];
      case 'VariableName':
      case 'TypeName':
        return this.#declared(this.program.declarationOf(node));
      case 'SelectorExpr':
        if (!first || !second) return [];
        return this.program.isPackage(first)
          ? this.#declared(this.program.declarationOf(second, first))
          : this.ofField(first, second.text);
      case 'DefName':
        return node.parent?.kind === 'Parameter' ? this.#passed(node) : this.#given(node);
      default:
        return this.#returned(node, 0);
    }
  }

  #declared(name: GoNode | undefined): GoNode[] {
    return name ? this.of(name) : [];
  }

  #result(node: GoNode, index: number): GoNode[] {
    const values = index === 0 ? this.of(node) : this.#returned(node, index);
    return values.length > 0 ? values : [node];
  }

  #returned(node: GoNode, index: number): GoNode[] {
    const call = callOf(node);
    if (call?.name === 'string' && call.args[0]) return this.of(call.args[0]);
    const callee = call && this.calleeOf(call);
    const results = callee ? returnsOf(callee).map((values) => values[index] ?? callee) : [];
    return results.filter(({ kind }) => kind !== 'Nil').flatMap((value) => this.of(value));
  }

  /** What a constant or variable is declared with, and what is assigned to it later. */
  #given(name: GoNode): GoNode[] {
    const { left, right } =
      name.parent && name.parent.kind !== 'RangeClause' ? sidesOf(name.parent) : { left: [], right: [] };
    const index = left.indexOf(name);
    const isSpread = right.length < left.filter(({ kind }) => kind === 'DefName').length;
    const first = right[isSpread ? 0 : index];
    const around = functionAround(name);
    const scopes = around
      ? [around]
      : enclosing(name, 'ConstDecl')
        ? []
        : this.program.mentioning(name.text, (folder) => folder === name.source.folder);
    const later = scopes
      .flatMap((scope) => assignmentsByTarget(scope).get(name.text) ?? [])
      .filter(({ target }) => this.program.declarationOf(target) === name);
    return [
      ...(first ? this.#result(first, isSpread ? index : 0) : []),
      ...later.flatMap(({ value, result }) => this.#result(value, result)),
    ];
  }

  /** What the callers of a function pass for one of its parameters. */
  #passed(parameter: GoNode): GoNode[] {
    const declaration = functionAround(parameter);
    const isMethod = declaration?.kind === 'MethodDecl';
    const name = declaration?.child(isMethod ? 'FieldName' : 'DefName')?.text;
    const listed = declaration?.childrenOf('Parameters')[isMethod ? 1 : 0]?.children ?? [];
    const index = listed.flatMap((each) => each.childrenOf('DefName')).indexOf(parameter);
    if (!name || index < 0) return [];
    return this.program
      .mentioning(`${name}(`, (folder) => isExported(name) || folder === parameter.source.folder)
      .flatMap((root) => callsByName(root).get(name) ?? [])
      .filter((call) => this.calleeOf(call) === declaration)
      .flatMap(({ args }) => args.slice(index, index + 1).flatMap((value) => this.of(value)));
  }

  /** The name of the type among the inputs that a written type refers to. */
  #struct(written: GoNode | undefined): GoNode | undefined {
    if (written?.kind === 'PointerType') return this.#struct(written.children[1]);
    const [name, qualifier] = written?.kind === 'QualifiedType' ? written.children.toReversed() : [written];
    const declared = name?.kind === 'TypeName' ? this.program.declarationOf(name, qualifier) : undefined;
    return declared?.parent?.child('StructType') && declared.parent.kind === 'TypeSpec' ? declared : undefined;
  }

  #structOf(node: GoNode): GoNode | undefined {
    return this.#struct(this.typeOf(node));
  }
}
