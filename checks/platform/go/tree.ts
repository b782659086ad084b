// Go's syntax tree. It needs no parser, so any model may import it.
import type { Source, Span } from '../../core/source.ts';

/** The node names of @lezer/go's grammar, with its keywords and operators under one name each. */
export type GoKind =
  | 'SourceFile'
  | 'PackageClause'
  | 'ImportDecl'
  | 'ImportSpec'
  | 'SpecList'
  | 'ConstDecl'
  | 'ConstSpec'
  | 'VarDecl'
  | 'VarSpec'
  | 'TypeDecl'
  | 'TypeSpec'
  | 'FunctionDecl'
  | 'MethodDecl'
  | 'Parameters'
  | 'Parameter'
  | 'TypeParams'
  | 'TypeParam'
  | 'TypeArgs'
  | 'DefName'
  | 'VariableName'
  | 'FieldName'
  | 'TypeName'
  | 'LabelName'
  | 'QualifiedType'
  | 'ParameterizedType'
  | 'PointerType'
  | 'FunctionType'
  | 'ChannelType'
  | 'ParenthesizedType'
  | 'InterfaceType'
  | 'InterfaceBody'
  | 'MethodElem'
  | 'TypeElem'
  | 'UnderlyingType'
  | 'StructType'
  | 'StructBody'
  | 'FieldDecl'
  | 'ArrayType'
  | 'SliceType'
  | 'MapType'
  | 'Number'
  | 'String'
  | 'Rune'
  | 'Nil'
  | 'TypedLiteral'
  | 'LiteralValue'
  | 'Element'
  | 'Key'
  | 'FunctionLiteral'
  | 'ParenthesizedExpr'
  | 'Conversion'
  | 'SelectorExpr'
  | 'IndexExpr'
  | 'SliceExpr'
  | 'TypeAssertion'
  | 'CallExpr'
  | 'Arguments'
  | 'ParameterizedExpr'
  | 'UnaryExp'
  | 'BinaryExp'
  | 'Block'
  | 'ExprStatement'
  | 'Assignment'
  | 'IncDecStatement'
  | 'SendStatement'
  | 'ReceiveStatement'
  | 'IfStatement'
  | 'SwitchStatement'
  | 'TypeSwitchStatement'
  | 'SwitchBlock'
  | 'Case'
  | 'ForStatement'
  | 'ForClause'
  | 'RangeClause'
  | 'SelectStatement'
  | 'SelectBlock'
  | 'ReturnStatement'
  | 'GoStatement'
  | 'DeferStatement'
  | 'GotoStatement'
  | 'FallthroughStatement'
  | 'LabeledStatement'
  | 'Keyword'
  | 'Operator'
  | 'Comment'
  | 'Error';

/** Brackets, commas, dots, colons and semicolons have no node. `true` and `false` are `VariableName`s. */
export class GoNode implements Span {
  readonly kind: GoKind;
  readonly source: Source;
  readonly start: number;
  readonly end: number;
  readonly children: GoNode[];
  parent: GoNode | undefined;
  readonly #code: GoCode;

  constructor(kind: GoKind, code: GoCode, from: number, to: number, children: GoNode[] = []) {
    this.kind = kind;
    this.source = code.span.source;
    this.start = code.span.start + from;
    this.end = code.span.start + to;
    this.children = children;
    this.#code = code;
    for (const child of children) child.parent = this;
  }

  /** The same kind of node around other children. It ends where this one does, unless `end` says otherwise. */
  around(children: GoNode[], end = this.end): GoNode {
    const offset = this.#code.span.start;
    return new GoNode(this.kind, this.#code, (children[0] ?? this).start - offset, end - offset, children);
  }

  /** Without the margin of a diff or a quote. */
  get text(): string {
    const { span, text } = this.#code;
    return text.slice(this.start - span.start, this.end - span.start);
  }

  child(kind: GoKind): GoNode | undefined {
    return this.children.find((child) => child.kind === kind);
  }

  childrenOf(kind: GoKind): GoNode[] {
    return this.children.filter((child) => child.kind === kind);
  }

  /** This node and all below it, in the order of the text; only those of `kinds`, if any are given. */
  find(...kinds: GoKind[]): GoNode[] {
    const found: GoNode[] = [];
    const visit = (node: GoNode): void => {
      if (kinds.length === 0 || kinds.includes(node.kind)) found.push(node);
      for (const child of node.children) visit(child);
    };
    visit(this);
    return found;
  }
}

export interface GoCode {
  span: Span;
  /** As long as the span, with what is no code blanked out. */
  text: string;
}

export interface GoSyntaxError {
  code: 'syntax' | 'nesting' | 'size';
  at: Span;
}

export interface GoTree {
  /** Where the text has errors, the parser reads around them: any child may then be missing. */
  root: GoNode;
  /** In the order of the text. They are not below `root`. */
  comments: GoNode[];
  /** Past a limit there is one error, and the tree is empty. */
  errors: GoSyntaxError[];
}
