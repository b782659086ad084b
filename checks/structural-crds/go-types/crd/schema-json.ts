// Writes a flattened schema as JSON. What the inputs do not show of an imported type comes from the committed CRD.
import {
  isObject,
  type Json,
  type JsonObject,
  jsonEqual,
  listAt,
  objectAt,
  setOwn,
  valueAt,
} from '../../../core/json.ts';
import { LIMITS, LimitExceeded } from '../../../input/limits.ts';
import { type Generator, has } from '../generator/versions.ts';
import { MAP_TYPE, PRESERVE, RULES } from '../markers/definitions.ts';
import { isOpaque, type OutsideType, type SchemaNode, typeOf } from '../schema/node.ts';
import { outlineOf } from '../schema/outlines.ts';

/** A CRD of this many nodes is several times what etcd stores. */
export const SCHEMA_NODE_LIMIT = 100_000;

/** What a library type's version decides. */
const FROM_LIBRARY = [MAP_TYPE, 'enum'];

/** The library types are kept without their descriptions, which average less than this. */
const DESCRIPTION_BYTES = 350;

/** A node whose opaque part came from a committed CRD. */
export interface Borrowed {
  types: OutsideType[];
  /** What the Go itself says of the node, as text to compare with another version's. */
  inGo: string;
}

export function sortedKeys(object: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function shortened(description: string, longest: number | undefined): string {
  if (longest === undefined || description.length <= longest) return description;
  return /^.*[.!?]/s.exec(description.slice(0, longest))?.[0] ?? description.slice(0, longest);
}

/** The committed node is that of the library type, and not of what the field was before. */
function isSameShape(node: SchemaNode, committed: JsonObject): boolean {
  const names = [...node.properties].flatMap(([name, { isInLibrary }]) => (isInLibrary ? name : []));
  const shared = names.filter((name) => objectAt(committed, 'properties', name));
  return committed.type === typeOf(node) && shared.length * 2 >= names.length;
}

/** The type whose schema the committed node cannot be, so that the field must have had another type. */
function contradictedBy(committed: JsonObject, types: OutsideType[]): OutsideType | undefined {
  return types.find(({ imported }) =>
    (imported && outlineOf(imported))?.properties.some((name) => !objectAt(committed, 'properties', name)),
  );
}

function describeOwnPart(types: OutsideType[], { json, properties, rules }: Parts): string {
  const { description: _, ...keywords } = json;
  const names = types.map(({ imported, name }) => imported ?? name);
  return JSON.stringify([names, sortedKeys(keywords), Object.keys(properties).sort(), rules]);
}

function countProperties({ properties, items }: SchemaNode): number {
  const below = [...properties.values(), ...(items ? [items] : [])];
  return below.reduce((sum, child) => sum + countProperties(child), properties.size);
}

export class SchemaWriter {
  /** The nodes that have a part which neither the Go nor the committed CRD shows. */
  readonly opaque = new Map<JsonObject, OutsideType[]>();
  readonly borrowed = new Map<JsonObject, Borrowed>();
  /** The nodes where the committed CRD has another type's schema. */
  readonly retyped = new Map<JsonObject, OutsideType>();
  /** About how much the imported types add to the real CRD, beyond what was written. */
  missingBytes = 0;
  readonly #generator: Generator;
  #nodes = 0;

  constructor(generator: Generator) {
    this.#generator = generator;
  }

  write(node: SchemaNode, committed: JsonObject | undefined, depth = 0): JsonObject {
    if (++this.#nodes > SCHEMA_NODE_LIMIT) throw new LimitExceeded('nodes');
    if (depth > LIMITS.nesting) throw new LimitExceeded('nesting');
    const json: JsonObject = {};
    for (const [name, { value }] of node.keywords) json[name] = value;
    if (typeof json.description === 'string')
      json.description = shortened(json.description, this.#generator.options.maxDescLen);
    if (json.description === '') delete json.description;
    const properties: JsonObject = {};
    for (const [name, child] of node.properties) {
      setOwn(properties, name, this.write(child, objectAt(committed, 'properties', name), depth + 2));
    }
    if (node.items) json.items = this.write(node.items, objectAt(committed, 'items'), depth + 1);
    if (node.values)
      json.additionalProperties = this.write(node.values, objectAt(committed, 'additionalProperties'), depth + 1);
    if (node.allOf.length > 0)
      json.allOf = node.allOf.map((part, index) => this.write(part, objectAt(committed, 'allOf', index), depth + 2));
    const parts = { json, properties, required: new Set(node.required), rules: node.rules.map(({ value }) => value) };
    const opaque = node.outside.filter(isOpaque);
    const retyped = committed && contradictedBy(committed, opaque);
    const isBorrowed = committed && opaque.length > 0 && !retyped;
    const inGo = isBorrowed ? describeOwnPart(opaque, parts) : undefined;
    if (isBorrowed) this.#borrow(node, committed, parts);
    else if (committed && !retyped && node.outside.length > 0 && isSameShape(node, committed))
      this.#borrowLibrary(node, committed, parts);
    else if (node.outside.length > 0) this.missingBytes += this.#bytesMissingFrom(node);
    if (Object.keys(properties).length > 0) json.properties = sortedKeys(properties);
    if (parts.required.size > 0) json.required = [...parts.required].sort();
    if (parts.rules.length > 0) json[RULES] = parts.rules;
    const isOpen = opaque.length > 0 && !isBorrowed;
    if (isOpen && (json.type ?? 'object') === 'object') json[PRESERVE] = true;
    const sorted = sortedKeys(json);
    if (isOpen) this.opaque.set(sorted, opaque);
    if (inGo) this.borrowed.set(sorted, { types: opaque, inGo });
    if (retyped) this.retyped.set(sorted, retyped);
    return sorted;
  }

  #bytesMissingFrom({ outside, properties }: SchemaNode): number {
    const { maxDescLen } = this.#generator.options;
    const undescribed = [...properties.values()]
      .filter(({ isInLibrary }) => isInLibrary)
      .reduce((sum, child) => sum + 1 + countProperties(child), 0);
    // With shortened descriptions, the size of an opaque type is not known even roughly.
    const outlines =
      maxDescLen === undefined ? outside.flatMap(({ imported }) => (imported && outlineOf(imported)) ?? []) : [];
    const descriptions = undescribed * Math.min(DESCRIPTION_BYTES, maxDescLen ?? DESCRIPTION_BYTES);
    return outlines.reduce((sum, { bytes }) => sum + bytes, descriptions);
  }

  #borrow(node: SchemaNode, committed: JsonObject, parts: Parts): void {
    const { json, rules } = parts;
    const { properties: _, required: __, [RULES]: committedRules, ...keywords } = committed;
    const clashing = new Set(listAt(committed, 'allOf').flatMap((part) => (isObject(part) ? Object.keys(part) : [])));
    for (const name of clashing) delete json[name];
    // The type's own `Enum` may have won over the field's.
    if (has(this.#generator, 'typeEnumWins') && keywords.enum) delete json.enum;
    for (const [name, value] of Object.entries(keywords)) if (!Object.hasOwn(json, name)) setOwn(json, name, value);
    parts.rules = clashing.has(RULES)
      ? []
      : [...rules, ...listAt(committedRules).filter((rule) => !rules.some((own) => jsonEqual(own, rule)))];
    this.#borrowProperties(node, committed, parts, true);
  }

  #borrowLibrary(node: SchemaNode, committed: JsonObject, parts: Parts): void {
    for (const name of FROM_LIBRARY.filter((each) => !node.keywords.get(each)?.marker)) {
      if (committed[name] === undefined) delete parts.json[name];
      else parts.json[name] = committed[name];
    }
    // Beside fields of the author's own, a further property may be one that was removed from the Go.
    this.#borrowProperties(
      node,
      committed,
      parts,
      [...node.properties.values()].every(({ isInLibrary }) => isInLibrary),
    );
  }

  #borrowProperties(
    node: SchemaNode,
    committed: JsonObject,
    { properties, required }: Parts,
    takesOthers: boolean,
  ): void {
    const names = new Set([...node.properties.keys(), ...Object.keys(objectAt(committed, 'properties') ?? {})]);
    const isRequired = new Set(listAt(committed, 'required'));
    for (const name of names) {
      const own = node.properties.get(name);
      if (own ? !own.isInLibrary : !takesOthers) continue;
      const property = valueAt(committed, 'properties', name);
      if (property === undefined) delete properties[name];
      else setOwn(properties, name, property);
      if (isRequired.has(name)) required.add(name);
      else required.delete(name);
    }
  }
}

interface Parts {
  json: JsonObject;
  properties: JsonObject;
  required: Set<string>;
  rules: Json[];
}
