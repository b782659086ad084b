// A Go file's types, each with the markers that controller-gen's pkg/markers/collect.go gives it.
import type { Span } from '../../../core/source.ts';
import { stringOf, unquote } from '../../../platform/go/literals.ts';
import type { GoNode, GoTree } from '../../../platform/go/tree.ts';
import { definitionOf } from '../markers/definitions.ts';
import type { MarkerLine } from '../markers/marker.ts';
import { type CommentGroup, CommentGroups, lastCommentedOut, lineOf, markerLinesIn } from './comments.ts';

interface Declaration {
  /** Empty for an embedded field. */
  name: string;
  /** Its name, or an embedded field's type. */
  at: GoNode;
  /** The whole of it, from which its comments count. */
  node: GoNode;
  type: GoNode;
  doc: CommentGroup | undefined;
  markers: MarkerLine[];
}

export interface GoField extends Declaration {
  target: 'field';
  tag: GoNode | undefined;
  /** The tag's `json` value, split at its commas. */
  json: string[] | undefined;
}

export interface GoType extends Declaration {
  target: 'type';
  file: GoFile;
  isAlias: boolean;
  fields: GoField[];
  /** Some of it does not parse, and is left out. */
  isDamaged: boolean;
}

/** Markers that reach nothing, or not what they stand beside. `meantFor` is what they seem to be about. */
export interface StrayMarkers {
  code: 'too-far' | 'end-of-line' | 'below-field' | 'above-other' | 'left-behind';
  lines: MarkerLine[];
  meantFor?: GoField | GoType;
  /** The next declaration, which gets them. */
  landsOn?: GoField | GoType;
}

export interface GoFile {
  at: Span;
  tree: GoTree;
  packageName: string | undefined;
  /** Import paths, by the name that the file uses. */
  imports: Map<string, string>;
  types: GoType[];
  packageMarkers: MarkerLine[];
  strays: StrayMarkers[];
}

/** As `reflect.StructTag.Lookup`, which stops at the first pair that is not `key:"value"`. */
function jsonTagOf(tag: GoNode | undefined): string[] | undefined {
  const pairs = (stringOf(tag) ?? '').matchAll(/ *([^\s:"]+):("(?:\\.|[^"\\])*")/gy);
  const written = [...pairs].find(([, key]) => key === 'json')?.[2];
  return written === undefined ? undefined : unquote(written)?.split(',');
}

function isPackageMarker({ text }: MarkerLine): boolean {
  const targets = definitionOf(text)?.targets;
  return Boolean(targets?.package && !targets.type);
}

/** The comment groups before a node: its doc comment, the one before that, and those further up. */
interface LeadingComments {
  doc: CommentGroup | undefined;
  near: CommentGroup | undefined;
  far: CommentGroup[];
}

function leading(groups: CommentGroup[], node: GoNode): LeadingComments {
  const last = groups.at(-1);
  const doc = last && !last.isTrailing && last.lastLine === lineOf(node) - 1 ? last : undefined;
  const others = doc ? groups.slice(0, -1) : groups;
  return { doc, near: others.at(-1), far: others.slice(0, -1) };
}

class FileReader {
  readonly file: GoFile;
  readonly #groups: CommentGroups;
  readonly #damagedLines: Set<number>;

  constructor(tree: GoTree) {
    const { root } = tree;
    const packageName = root.child('PackageClause')?.child('DefName')?.text;
    this.file = { at: root, tree, packageName, imports: new Map(), types: [], packageMarkers: [], strays: [] };
    this.#groups = new CommentGroups(tree);
    this.#damagedLines = new Set(tree.errors.map(({ at }) => lineOf(at)));
    let end = root.start;
    for (const node of root.children) {
      this.#readTopLevel(node, this.#groups.between(end, node.start));
      end = node.end;
    }
    this.#addToPackage(this.#groups.between(end, root.end));
  }

  #stray(code: StrayMarkers['code'], groups: (CommentGroup | undefined)[], more: Partial<StrayMarkers> = {}): void {
    // The markers of a declaration that is commented out are meant to do nothing.
    const lines = groups.flatMap((group) => (group && lastCommentedOut(group) < 0 ? markerLinesIn(group) : []));
    if (lines.length > 0) this.file.strays.push({ code, lines, ...more });
  }

  /** The markers of a declaration that is commented out go to the next one, if that is near enough. */
  #leftBehind(groups: (CommentGroup | undefined)[], landsOn: GoField | GoType): void {
    const lines = groups.flatMap((group) =>
      group ? markerLinesIn({ ...group, comments: group.comments.slice(0, lastCommentedOut(group) + 1) }) : [],
    );
    if (lines.length > 0) this.file.strays.push({ code: 'left-behind', lines, landsOn });
  }

  /** The package gets every free marker, and reads only its own few. */
  #addToPackage(groups: (CommentGroup | undefined)[], meantFor?: GoType): void {
    for (const group of groups) {
      const before = this.file.types.at(meantFor ? -2 : -1);
      const trails = group?.isTrailing && before && group.firstLine === lineOf(before.node, before.node.end);
      if (trails) this.#stray('end-of-line', [group], { meantFor: before });
      else {
        for (const line of markerLinesIn(group)) this.file.packageMarkers.push(line);
        this.#stray('too-far', [group], { meantFor });
      }
    }
  }

  #readTopLevel(node: GoNode, groups: CommentGroup[]): void {
    const trailing = groups.filter(({ isTrailing }) => isTrailing);
    this.#addToPackage(trailing);
    const { doc, near, far } = leading(groups.slice(trailing.length), node);
    const single = node.kind === 'TypeDecl' ? node.child('TypeSpec') : undefined;
    if (single) {
      this.#addToPackage(far, this.#readType(single, node, doc, near));
      return;
    }
    this.#addToPackage([...far, near, node.kind === 'PackageClause' ? doc : undefined]);
    if (node.kind !== 'PackageClause') this.#stray('above-other', [doc]);
    if (node.kind === 'ImportDecl') for (const spec of node.find('ImportSpec')) this.#readImport(spec);
    const list = node.kind === 'TypeDecl' ? node.child('SpecList') : undefined;
    let end = node.start;
    for (const spec of list?.childrenOf('TypeSpec') ?? []) {
      const before = leading(
        this.#groups.between(end, spec.start).filter(({ isTrailing }) => !isTrailing),
        spec,
      );
      this.#stray('too-far', before.far, { meantFor: this.#readType(spec, spec, before.doc, before.near) });
      end = spec.end;
    }
  }

  #readImport(spec: GoNode): void {
    const path = stringOf(spec.child('String'));
    if (path) this.file.imports.set(spec.child('DefName')?.text ?? path.slice(path.lastIndexOf('/') + 1), path);
  }

  #readType(spec: GoNode, node: GoNode, doc?: CommentGroup, near?: CommentGroup): GoType | undefined {
    const [at, type] = [spec.child('DefName'), spec.children.findLast(({ kind }) => kind !== 'Error')];
    if (!at || !type || at === type) return undefined;
    const nearLines = markerLinesIn(near);
    for (const line of nearLines.filter(isPackageMarker)) this.file.packageMarkers.push(line);
    const isDamaged = this.#damagedLines.size > 0 && spec.find('Error').length > 0;
    const body = type.kind === 'StructType' ? type.child('StructBody') : undefined;
    const declared: GoType = {
      target: 'type',
      name: at.text,
      at,
      node,
      type,
      doc,
      markers: [...nearLines.filter((line) => !isPackageMarker(line)), ...markerLinesIn(doc)],
      file: this.file,
      isAlias: spec.child('Operator')?.text === '=',
      fields: body ? this.#readFields(body).filter((field) => !isDamaged || this.#isSound(field)) : [],
      isDamaged,
    };
    this.file.types.push(declared);
    this.#leftBehind([near, doc], declared);
    return declared;
  }

  #isSound({ node, tag }: GoField): boolean {
    return tag !== undefined && !this.#damagedLines.has(lineOf(node)) && node.find('Error').length === 0;
  }

  /** The comments after a field, up to `end`, without the one on its own line. */
  #groupsAfter(previous: GoField | undefined, body: GoNode, end: number): CommentGroup[] {
    const groups = this.#groups.between(previous?.node.end ?? body.start, end);
    if (!previous || !groups[0]?.isTrailing) return groups;
    this.#stray('end-of-line', [groups[0]], { meantFor: previous });
    return groups.slice(1);
  }

  #readFields(body: GoNode): GoField[] {
    const fields: GoField[] = [];
    const isRightBelow = (group: CommentGroup | undefined, field: GoField | undefined): boolean =>
      field !== undefined && group?.firstLine === lineOf(field.node, field.node.end) + 1;
    for (const node of body.childrenOf('FieldDecl')) {
      const previous = fields.at(-1);
      const { doc, near, far } = leading(this.#groupsAfter(previous, body, node.start), node);
      const type = node.children.findLast(({ kind }) => kind !== 'String' && kind !== 'Error');
      if (!type) continue;
      const tag = node.child('String');
      const shared = {
        target: 'field',
        node,
        type,
        doc,
        tag,
        json: jsonTagOf(tag),
        markers: [near, doc].flatMap(markerLinesIn),
      } as const;
      const names = node.childrenOf('FieldName');
      for (const at of names.length > 0 ? names : [type])
        fields.push({ ...shared, name: at === type ? '' : at.text, at });
      const last = fields.at(-1);
      if (last) this.#leftBehind([near, doc], last);
      for (const group of far) {
        const isBelow = isRightBelow(group, previous);
        this.#stray(isBelow ? 'below-field' : 'too-far', [group], { meantFor: isBelow ? previous : fields.at(-1) });
      }
      // Markers above a doc comment, with a blank line between, are a common style. Those that cling to a field are not.
      if (isRightBelow(near, previous) && near?.comments.length === markerLinesIn(near).length)
        this.#stray('below-field', [near], { meantFor: previous, landsOn: fields.at(-1) });
    }
    for (const group of this.#groupsAfter(fields.at(-1), body, body.end)) {
      const isBelow = isRightBelow(group, fields.at(-1));
      this.#stray(isBelow ? 'below-field' : 'too-far', [group], { meantFor: isBelow ? fields.at(-1) : undefined });
    }
    return fields;
  }
}

export function readDeclarations(tree: GoTree): GoFile {
  return new FileReader(tree).file;
}
