import { callOf, returnsOf } from '../../platform/cluster-operators/go/syntax.ts';
import type { GoValues } from '../../platform/cluster-operators/go/values.ts';
import type { GoNode } from '../../platform/go/tree.ts';

// The Go that runs when `managementState` is Removed.

const REMOVED = /^(?:string\()?(?:(?:\w+\.)?(?:ManagementState)?Removed|"Removed")\)?$/;
const DEEPEST = 8;

/** What a variable holds, or what a function returns, if that is one expression. */
function meaningOf(node: GoNode, values: GoValues): GoNode | undefined {
  const call = callOf(node);
  const callee = call && /Removed/.test(call.name) && values.calleeOf(call);
  const [meaning, other] = callee ? returnsOf(callee).flat() : node.kind === 'VariableName' ? values.of(node) : [];
  return meaning !== node && !other ? meaning : undefined;
}

/** The result of a condition that is there for Removed. Undefined if it is about something else. */
function resultForRemoved(node: GoNode | undefined, values: GoValues, depth = 0): boolean | undefined {
  if (!node || depth > DEEPEST) return undefined;
  const resultOf = (part: GoNode | undefined): boolean | undefined => resultForRemoved(part, values, depth + 1);
  const [first, second, third] = node.children;
  if (node.kind === 'ParenthesizedExpr') return resultOf(first);
  if (node.kind === 'UnaryExp' && first?.text === '!') {
    const inner = resultOf(second);
    return inner === undefined ? undefined : !inner;
  }
  if (node.kind !== 'BinaryExp') return resultOf(meaningOf(node, values));
  const sign = second?.text;
  if (sign === '&&' || sign === '||') return resultOf(first) ?? resultOf(third);
  const comparesRemoved = [first, third].some((side) => REMOVED.test(side?.text ?? ''));
  return comparesRemoved && (sign === '==' || sign === '!=') ? sign === '==' : undefined;
}

function inIf(statement: GoNode, values: GoValues): GoNode[] {
  const { children, parent } = statement;
  const body = children.findIndex(({ kind }) => kind === 'Block');
  const [condition, block, otherwise] = [children[body - 1], children[body], children[body + 2]];
  const result = resultForRemoved(condition, values);
  if (result === undefined || !block) return [];
  if (result) return [block];
  // `a != Removed && b` sends other states the same way, so what follows is not for Removed alone.
  if (condition?.child('Operator')?.text === '&&') return [];
  if (otherwise) return [otherwise];
  const returnsEarly = block.children.at(-1)?.kind === 'ReturnStatement';
  return returnsEarly ? (parent?.children.filter(({ start }) => start > statement.start) ?? []) : [];
}

function inCase(label: GoNode, values: GoValues): GoNode[] {
  const isTaken = label.children.slice(1).some((each) => REMOVED.test(each.text) || resultForRemoved(each, values));
  const after = isTaken ? (label.parent?.children.filter(({ start }) => start > label.start) ?? []) : [];
  const next = after.findIndex(({ kind }) => kind === 'Case');
  return next < 0 ? after : after.slice(0, next);
}

/** The statements of a file that are there for Removed. */
export function removedBranchesIn(root: GoNode, values: GoValues): GoNode[] {
  return root.find('IfStatement', 'Case').flatMap((node) => (node.kind === 'Case' ? inCase : inIf)(node, values));
}

const OTHER_STATE = /\b(?:ManagementState)?(?:Managed|Unmanaged|Force)\b/;

/** The `case` that a statement stands under. */
function labelOf(statement: GoNode): GoNode | undefined {
  return statement.parent?.children.findLast(({ kind, start }) => kind === 'Case' && start < statement.start);
}

/** Whether an `if` or a `case` keeps Removed from its body. */
function excludesRemoved(test: GoNode | undefined, values: GoValues): boolean {
  if (!test) return false;
  const isOtherState = OTHER_STATE.test(test.text) && !/!=|Removed/.test(test.text);
  return isOtherState || resultForRemoved(test, values) === false;
}

function conditionOf(block: GoNode): GoNode | undefined {
  const siblings = block.parent?.kind === 'IfStatement' ? block.parent.children : [];
  return block === siblings.find(({ kind }) => kind === 'Block') ? siblings[siblings.indexOf(block) - 1] : undefined;
}

/** False if the node is in a branch for another state, or if Removed has returned or taken another branch before it. */
export function mayRunWhenRemoved(node: GoNode, declaration: GoNode, values: GoValues): boolean {
  for (let part: GoNode | undefined = node; part && part !== declaration; part = part.parent) {
    if (excludesRemoved(conditionOf(part) ?? labelOf(part), values)) return false;
  }
  const unlessManaged = declaration
    .find('Block')
    .filter((block) => /!=\s*\S*\bManaged\b/.test(conditionOf(block)?.text ?? ''));
  const isAlternative = (branch: GoNode): boolean => {
    const statement =
      branch.parent?.kind === 'SwitchBlock' || branch.parent?.kind === 'IfStatement' ? branch.parent : branch;
    return node.start >= branch.end && node.end <= statement.end;
  };
  const hasReturned = (branch: GoNode): boolean =>
    branch.end <= node.start && (branch.kind === 'Block' ? branch.children.at(-1) : branch)?.kind === 'ReturnStatement';
  return ![...removedBranchesIn(declaration, values), ...unlessManaged].some(
    (branch) => hasReturned(branch) || isAlternative(branch),
  );
}
