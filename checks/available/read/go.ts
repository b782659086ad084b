import { memoised, memoisedWeakly } from '../../core/collections.ts';
import { isStatusWord } from '../../platform/cluster-operators/conditions.ts';
import {
  assignmentsIn,
  type Call,
  callOf,
  callsIn,
  elementOf,
  functionAround,
} from '../../platform/cluster-operators/go/syntax.ts';
import type { GoValues } from '../../platform/cluster-operators/go/values.ts';
import type { GoNode } from '../../platform/go/tree.ts';
import type { GoReport } from '../analysis.ts';
import { mayRunWhenRemoved, removedBranchesIn } from './go-branches.ts';

// What Go gives the Available condition when the operator is Removed.

const AVAILABLE = /(?<![nN]ot)Available(?:Type|Condition|ConditionType)?"?$/;
const NAMED_AVAILABLE = /(?<!un|not)available/i;
const STATUS = /^(?:(?:\w+\.)?Condition|")(True|False|Unknown)"?$/;
/** How many calls deep a helper such as `setUnavailable` is looked for. */
const DEEPEST_CALL = 2;

function isAvailableType(node: GoNode | undefined, values: GoValues): boolean {
  // A type is often a prefix and a constant, so its end decides. A string with a space in it is a message.
  return (
    node !== undefined &&
    values.of(node).every(({ text }) => AVAILABLE.test(text.slice(-100)) && !/^".* .*"$/.test(text))
  );
}

function statusesOf(node: GoNode, values: GoValues): (string | undefined)[] {
  return values.of(node).map(({ text }) => STATUS.exec(text)?.[1]);
}

/** `Condition().WithType(t).WithStatus(s)`, in either order. */
function chainOf(call: Call): Call[] {
  const inner = callOf(call.receiver);
  return inner ? [call, ...chainOf(inner)] : [call];
}

function statusInCall(call: Call, values: GoValues): GoNode | undefined {
  if (call.name === 'WithStatus' || call.name === 'WithType') {
    const argumentOf = (name: string): GoNode | undefined => chainOf(call).find((each) => each.name === name)?.args[0];
    return isAvailableType(argumentOf('WithType'), values) ? argumentOf('WithStatus') : undefined;
  }
  // Such as `IsOperatorConditionPresentAndEqual`, which only looks.
  if (/^(?:[iI]s|[hH]as|[fF]ind|[gG]et)[A-Z]/.test(call.name)) return undefined;
  const type = call.args.findIndex((each) => isAvailableType(each, values));
  if (type < 0 && !NAMED_AVAILABLE.test(call.name)) return undefined;
  return call.args.slice(type + 1).find((each) => statusesOf(each, values).some(Boolean));
}

/** The status in each literal and call that makes an Available condition. */
function conditionsIn(node: GoNode, values: GoValues): GoNode[] {
  const literals = node.find('LiteralValue').filter((literal) => isAvailableType(elementOf(literal, 'Type'), values));
  return [
    ...literals.flatMap((literal) => elementOf(literal, 'Status') ?? []),
    ...callsIn(node).flatMap((call) => statusInCall(call, values) ?? []),
  ];
}

const statusesNamedIn = memoisedWeakly((values: GoValues) =>
  memoised((scope: GoNode) => new Set(conditionsIn(scope, values).map(({ text }) => text))),
);

/** `available.Status = …`, or a variable that becomes the status further down. */
function assignedIn(node: GoNode, values: GoValues): GoNode[] {
  return assignmentsIn(node).flatMap(({ target, value }) => {
    const [holder, field] = target.children;
    if (holder && field?.text === 'Status') {
      const types = values.ofField(holder, 'Type');
      return (
        types.length > 0
          ? types.every((type) => isAvailableType(type, values))
          : NAMED_AVAILABLE.test(holder.text)
      )
        ? value
        : [];
    }
    if (holder || !statusesOf(value, values).some(Boolean)) return [];
    const isStatus = statusesNamedIn(values)(functionAround(target) ?? node).has(target.text);
    return NAMED_AVAILABLE.test(target.text) || isStatus ? value : [];
  });
}

/** `return ConditionFalse, …` in a function that is named for Available. */
function returnedIn(node: GoNode, values: GoValues): GoNode[] {
  return node.find('ReturnStatement').flatMap((statement) => {
    const name = functionAround(statement)?.children.find(({ kind }) => kind === 'DefName' || kind === 'FieldName');
    const results = NAMED_AVAILABLE.test(name?.text ?? '') ? statement.children.slice(1) : [];
    return results.find((each) => statusesOf(each, values).some(Boolean)) ?? [];
  });
}

/** The `if` and `switch` statements around a node, up to `top`. */
function branchesAround(node: GoNode, top: GoNode): GoNode[] {
  const above = node === top ? undefined : node.parent;
  if (!above) return [];
  const isBranch = above.kind === 'IfStatement' || above.kind === 'SwitchStatement';
  return [...(isBranch ? [above] : []), ...branchesAround(above, top)];
}

/** A removal that has failed may be an outage. */
function handlesError(node: GoNode, top: GoNode): boolean {
  return branchesAround(node, top).some((branch) => {
    const { start = 0, end = 0 } = branch.child('Block') ?? {};
    return (
      start < node.start && node.end < end && /[eE]rr\w*\s*!=\s*nil/.test(branch.text.slice(0, start - branch.start))
    );
  });
}

/** A helper serves other states too, so only what it does in any case counts. */
function alwaysRuns(node: GoNode, body: GoNode): boolean {
  const leavesEarly = body.find('ReturnStatement').some(({ end }) => end < node.start);
  return !leavesEarly && branchesAround(node, body).length === 0;
}

function ownStatusesIn(node: GoNode, values: GoValues): GoNode[] {
  return [...conditionsIn(node, values), ...assignedIn(node, values), ...returnedIn(node, values)];
}

function statusesIn(node: GoNode, values: GoValues, depth = 0): GoNode[] {
  const runs = (part: GoNode): boolean => (depth === 0 ? !handlesError(part, node) : alwaysRuns(part, node));
  const calls = depth < DEEPEST_CALL ? callsIn(node).filter((call) => runs(call.node)) : [];
  const helpers = new Set(calls.flatMap((call) => values.calleeOf(call)?.child('Block') ?? []));
  return [
    ...ownStatusesIn(node, values).filter((status) => runs(status) && (depth === 0 || STATUS.test(status.text))),
    ...[...helpers].flatMap((body) => statusesIn(body, values, depth + 1)),
  ];
}

/** The statuses other than True that a function may go on to set for Removed, if it says nothing for that state. */
function fallThroughIn(declaration: GoNode, values: GoValues): GoNode[] {
  const isDown = (status: GoNode): boolean => statusesOf(status, values).some((each) => each && each !== 'True');
  return ownStatusesIn(declaration, values).filter(
    (status) => isDown(status) && !handlesError(status, declaration) && mayRunWhenRemoved(status, declaration, values),
  );
}

export function reportsWhenRemoved(values: GoValues): GoReport[] {
  const branches = values.program.mentioning('Removed').flatMap((root) => removedBranchesIn(root, values));
  const statuses = new Set(branches.flatMap((branch) => statusesIn(branch, values)));
  const reports = Array.from(statuses, (at): GoReport => {
    const [first, ...others] = new Set(statusesOf(at, values));
    const status = others.length === 0 && isStatusWord(first) ? first : null;
    return { at, status };
  });
  if (reports.length > 0) return reports;
  return values.program
    .mentioning('ManagementState')
    .flatMap((root) => root.find('FunctionDecl', 'MethodDecl'))
    .filter(({ text }) => text.includes('ManagementState'))
    .flatMap((declaration) => fallThroughIn(declaration, values).slice(0, 1))
    .map((at) => ({ at, status: null, isFallThrough: true }));
}
