// From a path in a generated CRD to the Go that it comes from.
import { formatPath, type JsonObject, type Path, stringAt, valueAt } from '../../../core/json.ts';
import type { Span } from '../../../core/source.ts';
import { RULES } from '../markers/definitions.ts';
import type { Argument, Marker } from '../markers/marker.ts';
import type { SchemaNode } from '../schema/node.ts';
import type { GoField } from '../source/declarations.ts';
import type { Written } from './definition.ts';

export interface Origin {
  /** The marker, or else the nearest field or type. */
  at: Span;
  marker?: Marker;
  /** The argument that holds the value at the path, or a value around it. */
  argument?: Argument;
  /** In a schema: the last node on the path, the steps that are left below it, and the last field on the way. */
  node?: SchemaNode;
  rest: Path;
  field?: GoField;
}

/** The steps from a CRD's root to a version's schema. */
export const SCHEMA_DEPTH = 5;

function childAt(node: SchemaNode, [step, key]: Path): [SchemaNode | undefined, steps: number] {
  if (step === 'items') return [node.items, 1];
  if (step === 'additionalProperties') return [node.values, 1];
  if (step === 'allOf') return [node.allOf[Number(key)], 2];
  return [step === 'properties' && key !== undefined ? node.properties.get(String(key)) : undefined, 2];
}

export class Origins {
  readonly #at: Span;
  readonly #written: ReadonlyMap<string, Written>;
  readonly #schemas: ReadonlyMap<string, SchemaNode>;

  /** `schemas` are by the names of their versions. */
  constructor(at: Span, written: ReadonlyMap<string, Written>, schemas: ReadonlyMap<string, SchemaNode>) {
    this.#at = at;
    this.#written = written;
    this.#schemas = schemas;
  }

  of(crd: JsonObject, path: Path): Origin {
    const isInSchema = path[1] === 'versions' && path[3] === 'schema';
    const root = isInSchema ? this.#schemas.get(stringAt(crd, ...path.slice(0, 3), 'name') ?? '') : undefined;
    if (root) return this.#inSchema(root, crd, path);
    for (let length = Math.min(path.length, SCHEMA_DEPTH + 1); length > 0; length--) {
      const written = this.#written.get(formatPath(path.slice(0, length)));
      if (!written) continue;
      const { at, marker, argument } = written;
      return {
        at,
        marker,
        argument: argument === undefined ? undefined : marker?.arguments.get(argument),
        rest: path.slice(length),
      };
    }
    return { at: this.#at, rest: path };
  }

  #inSchema(root: SchemaNode, crd: JsonObject, path: Path): Origin {
    let [node, depth, field] = [root, SCHEMA_DEPTH, root.field];
    for (;;) {
      const [child, steps] = childAt(node, path.slice(depth, depth + 2));
      if (!child) break;
      [node, depth, field] = [child, depth + steps, child.field ?? field];
    }
    const rest = path.slice(depth);
    const [keyword, index, part] = rest;
    const found = { at: node.at, node, rest, field };
    // A field that is gone has no line, so its struct stands in.
    if (keyword === 'properties' && node.outside.length === 0) {
      return {
        ...found,
        at: node.sites.find(({ declaration }) => declaration.target === 'type')?.declaration.at ?? node.at,
      };
    }
    if (keyword === 'required') {
      const property = node.properties.get(stringAt(crd, ...path) ?? '');
      return { ...found, at: property?.at ?? node.at };
    }
    // The committed CRD may list the same rules in another order.
    const rule = valueAt(crd, ...path.slice(0, depth), RULES, index ?? 0, 'rule');
    const candidates = keyword === RULES ? [node.rules[Number(index ?? 0)], ...node.rules] : [];
    const { marker } =
      candidates.find((each) => each && valueAt(each.value, 'rule') === rule) ??
      node.keywords.get(String(keyword)) ??
      {};
    if (!marker) return found;
    return { ...found, at: marker.at, marker, argument: marker.arguments.get(keyword === RULES ? String(part) : '') };
  }
}
