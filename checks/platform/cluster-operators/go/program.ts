import { firstPassing, groupBy, memoised } from '../../../core/collections.ts';
import type { Workspace } from '../../../core/workspace.ts';
import { stringOf } from '../../go/literals.ts';
import { goReader } from '../../go/read.ts';
import { goIn } from '../../go/source.ts';
import type { GoCode, GoNode, GoTree } from '../../go/tree.ts';
import { enclosing } from './syntax.ts';

/** Tests make up names and states on purpose. */
const TEST_CODE = /_test\.go$|(?:^|\/)(?:tests?|testing|e2e|fakes?)\//;

/** The names that a statement, or a whole file, declares. */
function declaredBy(node: GoNode): GoNode[] {
  switch (node.kind) {
    case 'SourceFile':
    case 'SpecList':
    case 'ConstDecl':
    case 'VarDecl':
    case 'TypeDecl':
    case 'Parameters':
    case 'ForClause':
      return node.children.flatMap((child) => (child.kind === 'DefName' ? child : declaredBy(child)));
    case 'ConstSpec':
    case 'VarSpec':
    case 'TypeSpec':
    case 'FunctionDecl':
    case 'Parameter':
    case 'RangeClause':
      return node.childrenOf('DefName');
    default:
      return [];
  }
}

/** How many of their last parts a folder and an import path share. */
function sharedEnding(folder: string, path: string): number {
  const [a, b] = [folder.split('/').filter(Boolean).reverse(), path.split('/').reverse()];
  const differing = a.findIndex((part, index) => part !== b[index]);
  return differing < 0 ? a.length : differing;
}

/** The Go among the inputs. A folder is a package, and a file is parsed only once something in it is looked for. */
export class GoProgram {
  readonly #files: GoCode[];
  readonly #parse: (code: GoCode) => GoTree;
  readonly #mentions = memoised((word: string) => this.#files.filter(({ text }) => text.includes(word)));
  readonly #declared = memoised((scope: GoNode) => groupBy(scope.children.flatMap(declaredBy), ({ text }) => text));

  constructor(files: GoCode[], parse: (code: GoCode) => GoTree) {
    this.#files = files;
    this.#parse = parse;
  }

  /** The files that hold a word, in the folders that pass. */
  mentioning(word: string, isWanted: (folder: string) => boolean = () => true): GoNode[] {
    return this.#mentions(word)
      .filter(({ span }) => isWanted(span.source.folder))
      .map((code) => this.#parse(code).root);
  }

  /** The name in the declaration that `name`, or `qualifier.name`, refers to. Undefined if that is not among the inputs. */
  declarationOf(name: GoNode, qualifier?: GoNode): GoNode | undefined {
    if (!qualifier)
      return this.#inScope(name) ?? this.#inPackages(name.text, (folder) => folder === name.source.folder)[0];
    const path = this.#importPath(qualifier) ?? qualifier.text;
    const nearness = ({ source }: GoNode): number => sharedEnding(source.folder, path);
    // Files that were pasted or dropped have lost their folders.
    const found = this.#inPackages(name.text, (folder) => folder === '' || sharedEnding(folder, path) > 0);
    return found.sort((a, b) => nearness(b) - nearness(a))[0];
  }

  /** The first name of `x.Y` is a package if nothing declares it. */
  isPackage(node: GoNode): boolean {
    return (
      node.kind === 'VariableName' &&
      !this.#inScope(node) &&
      (this.#importPath(node) !== undefined || !this.declarationOf(node))
    );
  }

  #importPath(name: GoNode): string | undefined {
    const specs =
      enclosing(name, 'SourceFile')
        ?.childrenOf('ImportDecl')
        .flatMap((each) => each.find('ImportSpec')) ?? [];
    return specs
      .map((spec) => ({ alias: spec.child('DefName')?.text, path: stringOf(spec.child('String')) }))
      .find(({ alias, path }) => (alias ?? path?.split('/').at(-1)) === name.text)?.path;
  }

  #inScope(name: GoNode): GoNode | undefined {
    for (let scope = name.parent; scope?.parent; scope = scope.parent) {
      // `x := f(x)` refers to an earlier `x`.
      const named = this.#declared(scope).get(name.text) ?? [];
      const found = named[firstPassing(named, ({ parent }) => (parent?.end ?? 0) > name.start) - 1];
      if (found) return found;
    }
    return undefined;
  }

  #inPackages(name: string, isWanted: (folder: string) => boolean): GoNode[] {
    return this.mentioning(name, isWanted).flatMap((root) => this.#declared(root).get(name) ?? []);
  }
}

/** Undefined, and the parser is not loaded, unless some Go holds the word. */
export async function goProgramWith(workspace: Workspace, word: string): Promise<GoProgram | undefined> {
  const passages = workspace.passages.filter(({ source }) => !TEST_CODE.test(source.name) || !source.discovered);
  if (!passages.some((passage) => passage.text.includes(word) && goIn(passage).length > 0)) return undefined;
  return new GoProgram(passages.flatMap(goIn), await goReader(workspace));
}
