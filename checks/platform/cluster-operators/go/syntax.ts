import { groupBy, memoisedWeakly } from '../../../core/collections.ts';
import type { GoKind, GoNode } from '../../go/tree.ts';

// The parts of Go's calls, literals and assignments.

export interface Call {
  node: GoNode;
  /** `F` of `F(…)` and of `x.F(…)`. */
  name: string;
  /** `x` of `x.F(…)`: a package or a value. */
  receiver: GoNode | undefined;
  args: GoNode[];
}

/** The parser may take a call with one argument for a conversion. */
export function callOf(node: GoNode | undefined): Call | undefined {
  if (node?.kind !== 'CallExpr' && node?.kind !== 'Conversion') return undefined;
  const [callee, ...rest] = node.children;
  if (!callee) return undefined;
  const isQualified = callee.kind === 'SelectorExpr' || callee.kind === 'QualifiedType';
  return {
    node,
    name: (isQualified ? callee.children.at(-1) : callee)?.text ?? '',
    receiver: isQualified ? callee.children[0] : undefined,
    args: node.child('Arguments')?.children ?? rest,
  };
}

export function callsIn(node: GoNode): Call[] {
  return node.find('CallExpr', 'Conversion').flatMap((each) => callOf(each) ?? []);
}

/** The value of a key in a composite literal. */
export function elementOf(literal: GoNode, key: string): GoNode | undefined {
  const elements = (literal.child('LiteralValue') ?? literal).childrenOf('Element');
  return elements.find((element) => element.child('Key')?.text === key)?.children[1];
}

/** The two sides of a declaration or an assignment. The left of a declaration may end in a type. */
export function sidesOf({ children }: GoNode): { left: GoNode[]; right: GoNode[] } {
  const sign = children.findIndex(({ kind }) => kind === 'Operator');
  return sign < 0 ? { left: children, right: [] } : { left: children.slice(0, sign), right: children.slice(sign + 1) };
}

/** Each `target = value` below a node. Where one call fills several targets, `result` counts them. */
export function assignmentsIn(node: GoNode): { target: GoNode; value: GoNode; result: number }[] {
  return node.find('Assignment').flatMap((assignment) => {
    const { left, right } = sidesOf(assignment);
    const isSpread = right.length < left.length;
    return left.flatMap((target, index) => {
      const value = assignment.child('Operator')?.text === '=' ? right[isSpread ? 0 : index] : assignment;
      return value ? { target, value, result: isSpread ? index : 0 } : [];
    });
  });
}

export function enclosing(node: GoNode, ...kinds: GoKind[]): GoNode | undefined {
  let above = node.parent;
  while (above && !kinds.includes(above.kind)) above = above.parent;
  return above;
}

export function functionAround(node: GoNode): GoNode | undefined {
  return enclosing(node, 'FunctionDecl', 'MethodDecl', 'FunctionLiteral');
}

/** The values of each `return` of a function itself, and not of the functions inside it. */
export const returnsOf = memoisedWeakly((declaration: GoNode): GoNode[][] => {
  const own = declaration.find('ReturnStatement').filter((statement) => functionAround(statement) === declaration);
  return own.map(({ children }) => children.slice(1));
});

// A function or a file is asked for one name after another, so each is indexed once.

export const callsByName = memoisedWeakly((scope: GoNode) => groupBy(callsIn(scope), ({ name }) => name));

/** By the variable that is assigned to, or by `.field`. */
export const assignmentsByTarget = memoisedWeakly((scope: GoNode) =>
  groupBy(assignmentsIn(scope), ({ target }) =>
    target.kind === 'SelectorExpr' ? `.${target.children[1]?.text}` : target.text,
  ),
);

/** By the name of their type, without its package. */
export const literalsByType = memoisedWeakly((scope: GoNode) =>
  groupBy(scope.find('TypedLiteral'), ({ children: [type] }) => type?.find('TypeName')[0]?.text),
);
