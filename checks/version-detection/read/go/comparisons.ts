import { callOf } from '../../../platform/cluster-operators/go/syntax.ts';
import { stringOf } from '../../../platform/go/literals.ts';
import type { GoNode } from '../../../platform/go/tree.ts';
import { lastName, operatorOf } from './syntax.ts';

const ORDERING_CALL = /^(?:Compare\w*|(?:Less|Greater)Than\w*|[LG]TE?|[LG]E|AtLeast|Check|HasPrefix|\w*Range)$/;
export const ONLY_PRINTS =
  /^(?:Info|Error|Warn|Warning|Debug|Fatal|Print|Sprint|Fprint|Log|Skip|Event|Wrap|WithValues)(?:f|ln|S)?$/;

export interface Operands {
  isVersion(node: GoNode): boolean;
  /** The names of constants and variables that hold a release. */
  limits: Set<string>;
}

/** `"4.12"`, `"v4.12.0"` or `">= 4.12"`, also inside a call that parses it. */
export function namesRelease(node: GoNode, limits: Set<string>): boolean {
  if (node.kind === 'String') return /^[\s<>=~^!v]{0,8}[3-9]\.(?:\d|$)/.test(stringOf(node) ?? '');
  return callOf(node)?.args.some((each) => namesRelease(each, limits)) ?? limits.has(lastName(node));
}

const isComparison = (node: GoNode): boolean =>
  node.kind === 'BinaryExp' && /^(?:[<>]=?|[=!]=)$/.test(operatorOf(node));

/** The expression or `case` at `node` that orders the version, or sets it against a release. */
export function comparisonAt(node: GoNode, { isVersion, limits }: Operands): GoNode | undefined {
  const isRelease = (operand: GoNode): boolean => namesRelease(operand, limits);
  if (node.kind === 'SwitchStatement') {
    const cases = node.children.some(isVersion) ? node.child('SwitchBlock')?.childrenOf('Case') : [];
    return cases?.find(({ children }) => children.some(isRelease));
  }
  if (isComparison(node) && node.children.some(isVersion)) {
    const isLimit = (operand: GoNode): boolean =>
      isRelease(operand) || (operand.kind === 'Number' && operand.text !== '0');
    return /[<>]/.test(operatorOf(node)) || node.children.some(isLimit) ? node : undefined;
  }
  const call = callOf(node);
  if (!call || ONLY_PRINTS.test(call.name)) return undefined;
  // `HasPrefix(version, "v")` asks how it is spelt.
  if (call.args.some((each) => stringOf(each) === 'v')) return undefined;
  // The callee may be a parsed range, as in `MustParseRange(r)(version)`.
  const operands = [...(call.receiver ? [call.receiver] : node.children.slice(0, 1)), ...call.args];
  if (!operands.some(isVersion) || !(ORDERING_CALL.test(call.name) || operands.some(isRelease))) return undefined;
  return node.parent && isComparison(node.parent) ? node.parent : node;
}
