// Small questions about Go's syntax tree.
import type { GoCode, GoNode } from '../../../platform/go/tree.ts';

export interface GoFunction {
  /** Empty for what stands outside any function, which in a pasted snippet is everything. */
  name: string;
  isMethod: boolean;
  file: GoCode;
  parameters: string[];
  /** All its nodes, in the order of the text. */
  nodes: GoNode[];
}

const isDeclaration = ({ kind }: GoNode): boolean => kind === 'FunctionDecl' || kind === 'MethodDecl';

export function functionsIn(file: GoCode, root: GoNode): GoFunction[] {
  const outside = root.children.filter((node) => !isDeclaration(node)).flatMap((node) => node.find());
  const declared = root.children.filter(isDeclaration).map((node) => {
    // A method's first list is its receiver.
    const parameters = node.childrenOf('Parameters')[node.kind === 'MethodDecl' ? 1 : 0];
    return {
      name: (node.child('DefName') ?? node.child('FieldName'))?.text ?? '',
      isMethod: node.kind === 'MethodDecl',
      file,
      parameters: parameters?.find('DefName').map(({ text }) => text) ?? [],
      nodes: node.find(),
    };
  });
  return [{ name: '', isMethod: false, file, parameters: [], nodes: outside }, ...declared];
}

/** `c` in `c` or `a.b.c`; empty for any other expression. */
export function lastName(node: GoNode | undefined): string {
  const last = node?.kind === 'SelectorExpr' || node?.kind === 'QualifiedType' ? node.children.at(-1) : node;
  return last?.kind.endsWith('Name') ? last.text : '';
}

export function operatorOf(node: GoNode): string {
  return node.child('Operator')?.text ?? '';
}

/** The two sides of `=` or `:=`, also in a declaration or a `range` clause. */
export function assignmentOf(node: GoNode): { targets: GoNode[]; values: GoNode[] } | undefined {
  if (!['VarDecl', 'VarSpec', 'ConstSpec', 'Assignment', 'RangeClause'].includes(node.kind)) return undefined;
  const at = node.children.findIndex(({ kind }) => kind === 'Operator');
  if (at < 0) return undefined;
  const targets = node.children.slice(0, at).filter(({ kind }) => kind !== 'Keyword' && !/Type/.test(kind));
  return { targets, values: node.children.slice(at + 1).filter(({ kind }) => kind !== 'Keyword') };
}
