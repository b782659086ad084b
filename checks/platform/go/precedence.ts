// The grammar binds `.`, `[]` and calls more loosely than operators, and so reads `a == b.C` as `(a == b).C`.
import type { GoKind, GoNode } from './tree.ts';

const POSTFIX = new Set<GoKind>([
  'SelectorExpr',
  'IndexExpr',
  'SliceExpr',
  'TypeAssertion',
  'CallExpr',
  'ParameterizedExpr',
]);
const LOOSEST_FIRST = ['||', '&&', '== != < <= > >=', '+ - | ^', '* / % << >> & &^'].map((operators) =>
  operators.split(' '),
);

/** Undefined for what is no operation. */
function precedenceOf(node: GoNode): number | undefined {
  if (node.kind === 'BinaryExp')
    return LOOSEST_FIRST.findIndex((operators) => operators.includes(node.children[1]?.text ?? ''));
  if (node.kind === 'UnaryExp') return LOOSEST_FIRST.length;
  return POSTFIX.has(node.kind) ? LOOSEST_FIRST.length + 1 : undefined;
}

/** Regroups a node whose children are right already: it moves below a first operand that binds more loosely. */
export function withGoPrecedence(node: GoNode): GoNode {
  const first = node.children[0];
  const operand = first?.children.at(-1);
  if (!first || !operand || node.kind === 'UnaryExp') return node;
  const [own, inner] = [precedenceOf(node), precedenceOf(first)];
  if (own === undefined || inner === undefined || inner >= own) return node;
  return first.around(
    [...first.children.slice(0, -1), withGoPrecedence(node.around([operand, ...node.children.slice(1)]))],
    node.end,
  );
}
