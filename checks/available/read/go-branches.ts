import { callOf, returnsOf } from '../../platform/cluster-operators/go/syntax.ts';
import type { GoValues } from '../../platform/cluster-operators/go/values.ts';
import type { GoNode } from '../../platform/go/tree.ts';

// The Go that runs when `managementState` is Removed. Conditions are read from their text, because the parser binds
// `==` more tightly than the dot of `operatorv1.Removed`.

const REMOVED = String.raw`(?:string\()?(?:(?:\w+\.)?(?:ManagementState)?Removed|"Removed")\)?`;
const IS_REMOVED = new RegExp(`^${REMOVED}$`);
const COMPARISON = new RegExp(
  String.raw`^(?:.{1,300}(?<sign>[=!])=\s*${REMOVED}|${REMOVED}\s*(?<flipped>[=!])=.{1,300})$`,
  's',
);

/** What a test gives when the state is Removed. Undefined if it is about something else. */
function whenRemoved(test: string): boolean | undefined {
  const { sign, flipped } = COMPARISON.exec(test.replace(/^[\s(]+|\s+$/g, ''))?.groups ?? {};
  return (sign ?? flipped) ? (sign ?? flipped) === '=' : undefined;
}

/** A condition as it is written, or what the variable or function that stands for it holds. */
function spelledOut(condition: GoNode, values: GoValues): { text: string; isNegated: boolean } {
  const [sign, operand] = condition.children;
  const isNegated = sign?.text === '!' && operand !== undefined;
  const inner = isNegated ? operand : condition;
  const call = callOf(inner);
  const callee = call && /Removed/.test(call.name) && values.calleeOf(call);
  const meanings = callee ? returnsOf(callee).flat() : inner.kind === 'VariableName' ? values.of(inner) : [inner];
  return { text: meanings.length === 1 ? (meanings[0]?.text ?? '') : '', isNegated };
}

/** Which way an `if` goes for Removed. `a == Removed && b` counts, as some removed operator takes it. */
function takesIf(condition: GoNode, values: GoValues): boolean | undefined {
  const { text, isNegated } = spelledOut(condition, values);
  const tests = text.split(/&&|\|\|/).map(whenRemoved);
  const goes = tests.includes(true) || (tests.includes(false) && !text.includes('||') ? false : undefined);
  return goes === undefined ? undefined : goes !== isNegated;
}

function inIf(statement: GoNode, values: GoValues): GoNode[] {
  const { children, parent } = statement;
  const body = children.findIndex(({ kind }) => kind === 'Block');
  const [condition, block, otherwise] = [children[body - 1], children[body], children[body + 2]];
  const takes = condition && takesIf(condition, values);
  if (takes === undefined || !block) return [];
  if (takes) return [block];
  // `a != Removed && b` sends others the same way, so what follows is not for Removed alone.
  if (condition?.text.includes('&&')) return [];
  if (otherwise) return [otherwise];
  return block.children.at(-1)?.kind === 'ReturnStatement'
    ? (parent?.children.filter(({ start }) => start > statement.start) ?? [])
    : [];
}

function inCase(label: GoNode, values: GoValues): GoNode[] {
  const takes = label.children.slice(1).some((each) => IS_REMOVED.test(each.text) || takesIf(each, values));
  const after = takes ? (label.parent?.children.filter(({ start }) => start > label.start) ?? []) : [];
  const next = after.findIndex(({ kind }) => kind === 'Case');
  return next < 0 ? after : after.slice(0, next);
}

/** The statements of a file that are there for Removed. */
export function removedBranchesIn(root: GoNode, values: GoValues): GoNode[] {
  return root.find('IfStatement', 'Case').flatMap((node) => (node.kind === 'Case' ? inCase : inIf)(node, values));
}
