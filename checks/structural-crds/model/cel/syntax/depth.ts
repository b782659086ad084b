// How deep the server's parser goes into an expression. It gives up past 250 levels, counted in several ways.
import type { ASTNode } from '@marcbachmann/cel-js';

export const DEEPEST = 250;

const RELATIONS = ['<', '<=', '>', '>=', '==', '!=', 'in'];
const ARITHMETIC = ['+', '-', '*', '/', '%'];
const COUNTED = [...RELATIONS, ...ARITHMETIC, '?:', '.', '.?', '[]', '[?]', 'rcall'];
/** The rules of the grammar that open on their last operand without a bracket. */
const RIGHT_RECURSIVE = [RELATIONS, ARITHMETIC, ['?:']];
/** Each counted operator is written with one of these. */
const OPERATOR_MARK = /[<>=+*/%?.[!-]|in/g;
const TEXT_OR_BRACKET = /\/\/.*|r(?:"[^"]*"|'[^']*')|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|([([{])|([)\]}])/gi;

/** How many brackets are open at each offset. The tree keeps no parentheses. */
function bracketDepths(text: string): Int32Array {
  const depths = new Int32Array(text.length + 1);
  for (const { 1: opens, 2: closes, index } of text.matchAll(TEXT_OR_BRACKET))
    depths[index + 1] = opens ? 1 : closes ? -1 : 0;
  let open = 0;
  return depths.map((step) => {
    open += step;
    return open;
  });
}

/** The most brackets that are open at once. */
export function deepestBrackets(text: string): number {
  let [open, most] = [0, 0];
  for (const token of text.match(TEXT_OR_BRACKET) ?? []) {
    if ('([{'.includes(token)) most = Math.max(most, ++open);
    else if (')]}'.includes(token)) open--;
  }
  return most;
}

function childrenOf({ op, args }: ASTNode): ASTNode[] {
  const parts: unknown[] = op === 'value' ? [] : [args].flat(3);
  return parts.filter((part): part is ASTNode => typeof part === 'object' && part !== null);
}

/** `older` is the count before Kubernetes 1.28, to which each pair of brackets added six levels. */
function depthOf(root: ASTNode, text: string): { current: number; older: number } {
  const brackets = bracketDepths(text);
  const deepest = { current: 0, older: 0 };
  // A chain of operators can be far deeper than the call stack.
  const queue = [{ node: root, operators: 0, older: 0, rules: [1, 1, 1] }];
  for (const { node, operators, older, rules } of queue) {
    const [children, open] = [childrenOf(node), brackets[node.start] ?? 0];
    deepest.current = Math.max(deepest.current, operators, open + Math.max(...rules));
    deepest.older = Math.max(deepest.older, 7 + older + 6 * open);
    for (const child of children) {
      const isLast = child === children.at(-1);
      queue.push({
        node: child,
        operators: operators + Number(COUNTED.includes(node.op)),
        older: older + Number(node.op === '?:' ? isLast : [...COUNTED, '!_', '-_'].includes(node.op)),
        rules: rules.map((depth, rule) => depth + Number(isLast && RIGHT_RECURSIVE[rule]?.includes(node.op))),
      });
    }
  }
  return deepest;
}

/** Which parsers give up on the expression. */
export function tooDeepFor(root: ASTNode, text: string): 'all' | 'older' | 'none' {
  // Nearly every expression would pass even if all its operators were nested, which spares the walk.
  const operators = text.match(OPERATOR_MARK)?.length ?? 0;
  if (7 + operators + 6 * deepestBrackets(text) <= DEEPEST) return 'none';
  const { current, older } = depthOf(root, text);
  return current > DEEPEST ? 'all' : older > DEEPEST ? 'older' : 'none';
}
