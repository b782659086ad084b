// Finds Go that gives up when discovery of all resources returns an error, though that may concern one group only.

import { callOf } from '../../../platform/cluster-operators/go/syntax.ts';
import type { GoNode } from '../../../platform/go/tree.ts';
import type { FatalDiscovery } from '../../analysis.ts';
import { assignmentOf, type GoFunction, lastName } from './syntax.ts';

const RETURNS_PARTIAL = /^Server(?:GroupsAndResources|Preferred(?:Namespaced)?Resources)$/;
const KNOWS_PARTIAL = /GroupDiscoveryFailed|ErrResourceDiscoveryFailed/;
const EXITS = /^(?:panic|Exit|Fatal\w*|Panic\w*)$/;

/** The `if` that holds the assignment, or the statement after it. */
function checkAfter(assignment: GoNode): GoNode | undefined {
  const { parent } = assignment;
  return parent?.kind === 'IfStatement' ? parent : parent?.children[parent.children.indexOf(assignment) + 1];
}

/** A block that looks closer at the error, or hands the results on with it, is left alone. */
function givesUp(block: GoNode | undefined, results: string[]): boolean {
  const statements = block?.children ?? [];
  if (statements.some(({ kind }) => kind === 'IfStatement' || kind.endsWith('SwitchStatement'))) return false;
  return statements.some(({ kind, children }) =>
    kind === 'ReturnStatement'
      ? !children.some((value) => results.includes(lastName(value)))
      : children.some((each) => EXITS.test(callOf(each)?.name ?? '')),
  );
}

function fatalAt(node: GoNode): FatalDiscovery[] {
  const { targets = [], values: [value] = [] } = assignmentOf(node) ?? {};
  const method = (value && callOf(value)?.name) ?? '';
  if (!RETURNS_PARTIAL.test(method)) return [];
  const results = targets.map(lastName);
  const error = results.pop();
  const check = checkAfter(node);
  const condition = check?.kind === 'IfStatement' ? check.child('BinaryExp') : undefined;
  const isAnyError = condition?.text.replace(/\s/g, '') === `${error}!=nil`;
  return condition && isAnyError && givesUp(check?.child('Block'), results) ? [{ at: condition, method }] : [];
}

export function findFatalDiscovery(functions: GoFunction[]): FatalDiscovery[] {
  // A caller in the same file may be the one that tells the errors apart.
  const isHandled = ({ nodes }: GoFunction): boolean => nodes.some((node) => KNOWS_PARTIAL.test(lastName(node)));
  const handlers = functions.filter(isHandled);
  const calledByHandlers = new Set(handlers.flatMap(({ nodes }) => nodes.flatMap((node) => callOf(node)?.name || [])));
  return functions.flatMap((each) =>
    isHandled(each) || calledByHandlers.has(each.name) ? [] : each.nodes.flatMap(fatalAt),
  );
}
