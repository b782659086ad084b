// The only file that imports @lezer/go. Load it through `read.ts`.
import type { NodeType } from '@lezer/common';
import { parser } from '@lezer/go';
import { GO_SIZE_LIMIT, TREE_DEPTH_LIMIT, tooDeepAt } from './limits.ts';
import { withGoPrecedence } from './precedence.ts';
import { type GoCode, type GoKind, GoNode, type GoSyntaxError, type GoTree } from './tree.ts';

function kindOf({ name, isError }: NodeType): GoKind | undefined {
  if (isError) return 'Error';
  if (name.endsWith('Comment')) return 'Comment';
  if (name === 'make' || name === 'new') return 'VariableName';
  if (/^[a-z]/.test(name)) return 'Keyword';
  if (/Op$|^(?::?=|<-|\*|~|\.\.\.)$/.test(name)) return 'Operator';
  return /^[A-Z]/.test(name) ? (name as GoKind) : undefined;
}

const KINDS = parser.nodeSet.types.map(kindOf);

/** Rewrites, at the same length, the valid Go that the grammar misreads. Nodes take their text from the original. */
function forGrammar(text: string): string {
  return text
    .replace(/^\uFEFF|\u00A0/g, ' ')
    .replace(/\b(?:true|false)\b/g, (word) => word.toUpperCase())
    .replace(/\bfor range\b/g, 'for      ')
    .replace(/\/\*(?=(?:(?!\*\/|\/\*).)*\*\/[ \t]*$)/gm, '//');
}

function refused(code: GoCode, limit: GoSyntaxError['code'], offset: number): GoTree {
  const { source, start } = code.span;
  const at = source.span(start + offset, start + offset + 1);
  return { root: new GoNode('SourceFile', code, 0, code.text.length), comments: [], errors: [{ code: limit, at }] };
}

export function parseGo(code: GoCode): GoTree {
  if (code.text.length > GO_SIZE_LIMIT) return refused(code, 'size', 0);
  const tooDeep = tooDeepAt(code.text);
  if (tooDeep !== undefined) return refused(code, 'nesting', tooDeep);
  const [comments, errors]: [GoNode[], GoSyntaxError[]] = [[], []];
  // The children so far of each node that has been entered.
  const open: GoNode[][] = [[]];
  let tooDeepFrom: number | undefined;
  parser.parse(forGrammar(code.text)).iterate({
    enter({ type, from }) {
      if (open.length > TREE_DEPTH_LIMIT) tooDeepFrom ??= from;
      if (!KINDS[type.id] || tooDeepFrom !== undefined) return false;
      open.push([]);
      return true;
    },
    leave({ type, from, to }) {
      const [children = [], kind = 'Error'] = [open.pop(), KINDS[type.id]];
      const node = type.isTop
        ? new GoNode(kind, code, 0, code.text.length, children)
        : new GoNode(kind, code, from, to, children);
      if (kind === 'Error') errors.push({ code: 'syntax', at: node });
      (kind === 'Comment' ? comments : open.at(-1))?.push(withGoPrecedence(node));
    },
  });
  const root = open[0]?.[0];
  return root && tooDeepFrom === undefined ? { root, comments, errors } : refused(code, 'nesting', tooDeepFrom ?? 0);
}
