// From Go types to schemas, as controller-gen's pkg/crd/schema.go goes.
import { memoised } from '../../../core/collections.ts';
import type { Span } from '../../../core/source.ts';
import { LIMITS, LimitExceeded } from '../../../input/limits.ts';
import type { GoNode } from '../../../platform/go/tree.ts';
import { type Generator, has, type OptionName } from '../generator/versions.ts';
import { VALIDATION } from '../markers/definitions.ts';
import { type Marker, markerNamed } from '../markers/marker.ts';
import { descriptionOf } from '../source/comments.ts';
import type { GoField, GoType } from '../source/declarations.ts';
import { type GoPackage, type GoPackages, importedBy } from '../source/packages.ts';
import type { Failure, FailureCause, TypeFailureCode } from './failures.ts';
import { DOCUMENTATION } from './flatten.ts';
import { applyMarkers, ONE_OF, stringsIn } from './keywords.ts';
import { importedSchemas } from './library.ts';
import { PackageMarkers } from './markers.ts';
import { BUILT_IN, type Named, Names } from './names.ts';
import { newNode, type OutsideType, type SchemaNode, typeOf } from './node.ts';
import { isInline, isRequired, OPTIONAL } from './presence.ts';

/** What building one type's schema met, without what the types that it uses met. */
export interface Built {
  node: SchemaNode;
  failures: Failure[];
  uses: Named[];
}

interface Scope extends Named {
  built: Built;
  field?: GoField;
}

/** A schema that refers to a named type. Markers apply to `own`, before the generator looks at `named`. */
export interface Use {
  own: SchemaNode;
  named?: SchemaNode;
}

function joined({ own, named }: Use): SchemaNode {
  if (!named) return own;
  const node = { ...newNode(own.at), allOf: [named, own] };
  for (const name of DOCUMENTATION) {
    const keyword = own.keywords.get(name) ?? named.keywords.get(name);
    if (keyword) node.keywords.set(name, keyword);
  }
  return node;
}

export class SchemaBuilder {
  readonly generator: Generator;
  readonly markersOf = memoised((goPackage: GoPackage) => new PackageMarkers(goPackage, this.generator));
  /** The schema of each declaration that has been built. */
  readonly schemas = new Map<GoField | GoType, Use>();
  readonly #names: Names;
  readonly #imported: ReturnType<typeof importedSchemas>;
  readonly #built = new Map<GoType, Built>();
  #depth = 0;

  constructor(packages: GoPackages, generator: Generator) {
    this.generator = generator;
    this.#names = new Names(packages);
    this.#imported = importedSchemas(generator);
  }

  /** A type that is met again while it is being built has an empty schema there, which ends a recursion. */
  build(named: Named): Built {
    const { type } = named;
    const known = this.#built.get(type);
    if (known) return known;
    const built: Built = { node: newNode(type.at), failures: [], uses: [] };
    this.#built.set(type, built);
    try {
      built.node = this.#ofDeclaration({ ...named, built });
    } catch (error) {
      this.#built.delete(type);
      throw error;
    }
    return built;
  }

  #fail(scope: Scope, at: Span, cause: FailureCause, option?: OptionName): void {
    const unless = option && this.generator.options[option] === undefined ? option : undefined;
    scope.built.failures.push({ ...cause, at, unless });
  }

  #failed(scope: Scope, at: GoNode, code: TypeFailureCode): Use {
    this.#fail(scope, at, { code, field: scope.field }, code === 'float' ? 'allowDangerousTypes' : undefined);
    const type = code === 'go-time' || code === 'anonymous-struct' ? 'object' : undefined;
    return { own: { ...newNode(at, { type }), hasFailed: true } };
  }

  #finish(scope: Scope, use: Use, declaration: GoField | GoType): SchemaNode {
    const { own, named } = use;
    const description = descriptionOf(declaration.doc, this.generator);
    if (description) own.keywords.set('description', { value: description });
    own.at = declaration.at;
    const isMissing = (node: SchemaNode | undefined): boolean =>
      node?.outside.some(({ code }) => code === 'missing' || code === 'damaged') ?? false;
    // `items:` markers apply to the items' own part, as a field's markers do.
    const items = own.items;
    own.items = items?.allOf[1] ?? items;
    applyMarkers(this.markersOf(scope.goPackage).on(declaration), own, declaration, {
      generator: this.generator,
      constants: () => scope.goPackage.constantsOf(scope.type),
      isTypeUnknown: isMissing(named) || isMissing(items?.allOf[0]),
      fail: (marker, cause) => this.#fail(scope, marker.at, cause),
    });
    own.items = items;
    this.schemas.set(declaration, use);
    return joined(use);
  }

  #ofDeclaration(scope: Scope): SchemaNode {
    const { type, goPackage } = scope;
    const typeMarker = this.markersOf(goPackage)
      .on(type)
      .find(({ definition }) => definition.name === `${VALIDATION}Type`);
    const marshals = this.#names.marshalerOf(scope);
    if (marshals === 'json' && typeMarker) return this.#finish(scope, { own: newNode(type.at) }, type);
    if (marshals === 'text' && has(this.generator, 'textMarshalerIsString')) {
      const node = this.#finish(scope, { own: newNode(type.at, { type: 'string' }) }, type);
      if (typeMarker && typeOf(node) !== 'string')
        this.#fail(scope, typeMarker.at, { code: 'text-not-string', marker: typeMarker });
      return node;
    }
    if (type.type.kind === 'StructType') return this.#finish(scope, { own: this.#ofStruct(scope) }, type);
    return type.isDamaged
      ? this.#outside(type.at, 'damaged')
      : this.#finish(scope, this.#ofExpression(scope, type.type), type);
  }

  #outside(at: GoNode, code: OutsideType['code']): SchemaNode {
    return { ...newNode(at), outside: [{ name: at.text, at, code }] };
  }

  #ofExpression(scope: Scope, node: GoNode): Use {
    try {
      // Each level of Go is up to two of JSON.
      if (++this.#depth > LIMITS.nesting / 2) throw new LimitExceeded('nesting');
      const inner = node.children.at(-1) ?? node;
      if (node.kind === 'TypeName') return this.#ofName(scope, node);
      if (node.kind === 'QualifiedType') return this.#ofQualified(scope, node);
      if (node.kind === 'PointerType') return this.#ofExpression(scope, inner);
      if (node.kind === 'MapType') return this.#ofMap(scope, node, inner);
      if (node.kind === 'SliceType' && inner.text === 'byte')
        return { own: newNode(node, { type: 'string', format: 'byte' }) };
      if (node.kind === 'SliceType' || node.kind === 'ArrayType')
        return { own: { ...newNode(node, { type: 'array' }), items: joined(this.#ofExpression(scope, inner)) } };
      return this.#failed(
        scope,
        node,
        node.kind === 'InterfaceType'
          ? 'interface'
          : node.kind === 'StructType'
            ? 'anonymous-struct'
            : 'unsupported-type',
      );
    } finally {
      this.#depth--;
    }
  }

  #ofMap(scope: Scope, node: GoNode, value: GoNode): Use {
    const key = node.children[1] ?? node;
    const keyType = this.#names.underlying(scope, key);
    if (keyType !== undefined && keyType !== 'string') return this.#failed(scope, key, 'map-key');
    if (value.kind === 'InterfaceType' || value.kind === 'StructType')
      return this.#failed(scope, value, value.kind === 'StructType' ? 'unsupported-type' : 'interface');
    return { own: { ...newNode(node, { type: 'object' }), values: joined(this.#ofExpression(scope, value)) } };
  }

  #reference(scope: Scope, at: GoNode, named: Named): Use {
    scope.built.uses.push(named);
    const { node } = this.build(named);
    return { own: { ...newNode(at), hasFailed: node.hasFailed }, named: node };
  }

  #ofName(scope: Scope, node: GoNode): Use {
    const named = this.#names.lookUp(scope, node);
    if (!named) return this.#ofBuiltIn(scope, node);
    const { type } = named;
    const isScalar = BUILT_IN.has(this.#names.underlying(scope, node) ?? '');
    const keepsMarkers = BUILT_IN.has(type.type.text) && has(this.generator, 'aliasKeepsMarkers');
    if (type.isAlias && !keepsMarkers) {
      const use = this.#ofExpression({ ...scope, ...named }, type.type);
      return { ...use, own: { ...use.own, at: node } };
    }
    const use = this.#reference(scope, node, named);
    if (isScalar && (type.isAlias || has(this.generator, 'namedScalarHasType'))) {
      // A type that is declared as another has that one's type in its own part.
      const { keywords } = use.named?.allOf[1] ?? use.named ?? use.own;
      for (const name of ['type', 'format']) {
        const keyword = keywords.get(name);
        if (keyword) use.own.keywords.set(name, keyword);
      }
    }
    return use;
  }

  #ofBuiltIn(scope: Scope, node: GoNode): Use {
    const { text } = node;
    const schema = BUILT_IN.get(text);
    if (schema?.type === 'number' && !this.generator.options.allowDangerousTypes)
      return this.#failed(scope, node, 'float');
    if (schema) return { own: newNode(node, schema) };
    if (/^(?:any|error|complex(?:64|128))$/.test(text))
      return this.#failed(scope, node, text.startsWith('complex') ? 'unsupported-type' : 'interface');
    return { own: newNode(node), named: this.#outside(node, 'missing') };
  }

  #ofQualified(scope: Scope, node: GoNode): Use {
    const named = this.#names.lookUp(scope, node);
    if (named) return this.#reference(scope, node, named);
    const imported = importedBy(scope.type.file, node);
    if (imported?.path === 'time' && imported.name === 'Time') return this.#failed(scope, node, 'go-time');
    return {
      own: newNode(node),
      named: imported ? this.#imported(imported, node.text, node) : this.#outside(node, 'damaged'),
    };
  }

  #ofStruct(scope: Scope): SchemaNode {
    const { type, goPackage } = scope;
    const markers = this.markersOf(goPackage);
    const node = newNode(type.at, { type: 'object' });
    if (type.isDamaged) node.allOf.push(this.#outside(type.at, 'damaged'));
    const inOneOf = new Set(
      markers.on(type).flatMap((marker) => (ONE_OF.has(marker.definition.name) ? stringsIn(marker) : [])),
    );
    const isOptionalByDefault = markerNamed(markers.ofPackage, OPTIONAL) !== undefined;
    const immutable: [string, Marker][] = [];
    for (const field of type.fields) {
      const isUnexported = field.name !== '' && !/^\p{Lu}/u.test(field.name);
      if ((isUnexported && this.generator.options.ignoreUnexportedFields) || field.json?.join() === '-') continue;
      if (!field.json) {
        this.#fail(
          scope,
          field.at,
          { code: 'no-json-tag', field },
          isUnexported ? 'ignoreUnexportedFields' : undefined,
        );
        continue;
      }
      const [name = ''] = field.json;
      const own = markers.on(field);
      const required = isRequired(field, own, isOptionalByDefault, this.generator);
      if (required && inOneOf.has(name)) {
        this.#fail(scope, field.at, { code: 'one-of-required', field });
        return node;
      }
      if (required) node.required.push(name);
      const use = markerNamed(own, `${VALIDATION}Schemaless`)
        ? { own: newNode(field.at) }
        : this.#ofExpression({ ...scope, field }, field.type);
      const child = this.#finish(scope, use, field);
      if (isInline(field)) node.allOf.push(child);
      else node.properties.set(name, { ...child, field });
      const marker = markerNamed(own, 'k8s:immutable');
      if (marker && !required && !isInline(field)) immutable.push([name, marker]);
    }
    node.rules = immutable.map(([name, marker]) => ({
      value: { rule: `!has(oldSelf.${name}) || has(self.${name})`, message: `field ${name} is immutable once set` },
      marker,
    }));
    return node;
  }
}
