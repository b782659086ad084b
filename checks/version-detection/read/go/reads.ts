// The shapes in which Go reads ClusterVersion's version.
import type { Span } from '../../../core/source.ts';
import { callOf } from '../../../platform/cluster-operators/go/syntax.ts';
import { stringOf } from '../../../platform/go/literals.ts';
import type { GoNode } from '../../../platform/go/tree.ts';
import { type GoFunction, lastName } from './syntax.ts';

export interface Read {
  at: Span;
  field: string;
  /** False for what only holds the version: the history, or `Status.Desired`. */
  isVersion: boolean;
}

const READS = /^(?:Status\.(?:History|Desired(?:\.Version)?)|status\.(?:history|desired(?:\.version)?))$/;

function readOf(steps: GoNode[], names: (string | undefined)[]): Read | undefined {
  const field = names.join('.');
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last || !READS.test(field)) return undefined;
  return { at: first.source.span(first.start, last.end), field, isVersion: names.length === 3 };
}

/** The last names of `a.b.c`, at most `most`. */
function selectorSteps(node: GoNode | undefined, most: number): GoNode[] {
  if (most === 0 || !node) return [];
  if (node.kind !== 'SelectorExpr') return node.kind === 'VariableName' ? [node] : [];
  return [...selectorSteps(node.children[0], most - 1), ...node.childrenOf('FieldName')];
}

/** `.Status.Desired`, `.Status.History`, or the same path in an unstructured object. */
export function readAt(node: GoNode): Read | undefined {
  const keys = callOf(node)?.args.filter(({ kind }) => kind === 'String');
  if (keys) return readOf(keys, keys.map(stringOf));
  if (node.kind !== 'SelectorExpr') return undefined;
  const steps = selectorSteps(node, lastName(node) === 'Version' ? 3 : 2);
  // `Status.Desired.Image` is no read of the version.
  if (lastName(node) === 'Desired' && node.parent?.kind === 'SelectorExpr') return undefined;
  return readOf(
    steps,
    steps.map(({ text }) => (text === 'status' ? 'Status' : text)),
  );
}

/** `.Version`, `["version"]` or `NestedString(entry, "version")`. */
export function selectsVersion(node: GoNode): boolean {
  if (node.kind === 'SelectorExpr') return lastName(node) === 'Version';
  const call = callOf(node);
  const key =
    node.kind === 'IndexExpr' ? node.children.at(-1) : call?.name === 'NestedString' ? call.args.at(-1) : undefined;
  return stringOf(key) === 'version';
}

/** The history also tells whether an update is under way, and since when. That is no read of the version. */
export function wantsOnlyProgress({ nodes }: GoFunction): boolean {
  const isProgress = ({ kind, text }: GoNode): boolean =>
    kind === 'FieldName' && /^(?:State|StartedTime|CompletionTime|Image|Verified|Channels)$/.test(text);
  return nodes.some(isProgress) && !nodes.some(selectsVersion);
}
