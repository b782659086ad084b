// As much of Go's type checker as a schema needs.
import { LIMITS } from '../../../input/limits.ts';
import type { GoNode } from '../../../platform/go/tree.ts';
import type { GoType } from '../source/declarations.ts';
import { type GoPackage, type GoPackages, importedBy } from '../source/packages.ts';

export interface Named {
  type: GoType;
  goPackage: GoPackage;
}

const BUILT_IN_TYPES: [string, { type: string; format?: string }][] = [
  ['string', { type: 'string' }],
  ['bool', { type: 'boolean' }],
  ['int int8 int16 uint uint8 uint16 uintptr byte', { type: 'integer' }],
  ['int32 uint32 rune', { type: 'integer', format: 'int32' }],
  ['int64 uint64', { type: 'integer', format: 'int64' }],
  ['float32 float64', { type: 'number' }],
];

export const BUILT_IN = new Map(
  BUILT_IN_TYPES.flatMap(([names, schema]) => names.split(' ').map((name) => [name, schema])),
);

export class Names {
  readonly #packages: GoPackages;

  constructor(packages: GoPackages) {
    this.#packages = packages;
  }

  /** The declaration that a name in `scope` stands for, if that is among the inputs. */
  lookUp({ type: { file }, goPackage: own }: Named, node: GoNode): Named | undefined {
    const imported = importedBy(file, node);
    const goPackage = imported ? this.#packages.imported(imported.path, own) : own;
    const type = goPackage?.types().get(imported?.name ?? (node.kind === 'TypeName' ? node.text : ''));
    return goPackage && type && { type, goPackage };
  }

  /** The built-in type behind a name, `composite` for any other, and undefined if that cannot be followed. */
  underlying(scope: Named, node: GoNode, depth = 0): string | undefined {
    if (node.kind !== 'TypeName' && node.kind !== 'QualifiedType') return 'composite';
    const named = this.lookUp(scope, node);
    if (named) return depth < LIMITS.nesting ? this.underlying(named, named.type.type, depth + 1) : undefined;
    return BUILT_IN.has(node.text) ? node.text : undefined;
  }

  /** The method by which a type writes its own JSON. A struct has those of the types that it embeds. */
  marshalerOf(named: Named): 'json' | 'text' | undefined {
    const holders = new Map([[named.type, named]]);
    let found: 'text' | undefined;
    for (const holder of holders.values()) {
      const { type, goPackage } = holder;
      if (goPackage.methods().has(`${type.name}.MarshalJSON`)) return 'json';
      if (goPackage.methods().has(`${type.name}.MarshalText`)) found = 'text';
      for (const { type: node } of type.fields.filter(({ name }) => name === '')) {
        const embedded = this.lookUp(holder, node);
        if (embedded && holders.size < LIMITS.nesting) holders.set(embedded.type, embedded);
        // An embedded type from elsewhere is taken to have the method, which matters only beside a `Type` marker.
        if (!embedded && !found) return 'json';
      }
    }
    return found;
  }
}
