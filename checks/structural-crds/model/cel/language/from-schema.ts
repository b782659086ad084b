import { memoisedWeakly } from '../../../../core/collections.ts';
import type { Json } from '../../../../core/json.ts';
import { isResource, type Origin, type Schema, valuesOf } from '../../crd/schema.ts';
import { decodeSchema } from '../../decoding/schema.ts';
import { RESOURCE_KEYS } from '../../values/children.ts';
import { BOOL, BYTES, type CelType, DOUBLE, DURATION, DYN, INT, listType, mapType, STRING, TIMESTAMP } from './type.ts';

const RESERVED = new Set(
  'true false null in as break const continue else for function if import let loop package namespace return var void while'.split(
    ' ',
  ),
);
const ESCAPES: Record<string, string> = { __: '__underscores__', '.': '__dot__', '-': '__dash__', '/': '__slash__' };

const SCALARS = new Map<string, CelType>(Object.entries({ boolean: BOOL, integer: INT, number: DOUBLE }));
const FORMATTED = new Map<string, CelType>(
  Object.entries({ byte: BYTES, duration: DURATION, date: TIMESTAMP, 'date-time': TIMESTAMP }),
);

const LONGEST_NAME = 253;
const BUILT_IN: Origin = { path: [], field: '' };

/** All that a rule sees of a resource's own fields, unless the schema declares every one of them. */
const resourceFieldsOf = memoisedWeakly((resource: Schema): Schema => {
  const declared = resource.properties.get('metadata')?.properties;
  const upTo = (most: number, key: string): Json => ({
    type: 'string',
    maxLength: Math.min(most, declared?.get(key)?.maxLength ?? most),
  });
  const names = { name: upTo(LONGEST_NAME, 'name'), generateName: upTo(LONGEST_NAME - 1, 'generateName') };
  const properties = {
    apiVersion: { type: 'string' },
    kind: { type: 'string' },
    metadata: { type: 'object', properties: names },
  };
  return decodeSchema({ properties }, { origin: BUILT_IN });
});

/** One of those fields, which no schema of the author's describes. */
export function isBuiltIn({ origin }: Schema): boolean {
  return origin === BUILT_IN;
}

export interface Field {
  /** As the resource spells it. */
  name: string;
  node: Schema;
}

export function isReserved(name: string): boolean {
  return RESERVED.has(name);
}

export function escapeReserved(name: string): string {
  return RESERVED.has(name) ? `__${name}__` : name;
}

/** A property's name as a rule spells it. Undefined if no rule can. */
export function escapeName(name: string): string | undefined {
  if (RESERVED.has(name)) return escapeReserved(name);
  return /^[A-Za-z_./-][\w./-]*$/.test(name) ? name.replace(/__|[./-]/g, (mark) => ESCAPES[mark] ?? mark) : undefined;
}

function typeOfShape(node: Schema): CelType | undefined {
  if (node.intOrString) return DYN;
  if (node.type === 'string') return FORMATTED.get(node.format) ?? STRING;
  const inner = node.type === 'array' ? node.items : node.type === 'object' ? valuesOf(node) : undefined;
  if (!inner) return node.type === 'object' ? { kind: 'object', params: [] } : SCALARS.get(node.type);
  const held = celTypeOf(inner);
  return held && (node.type === 'array' ? listType(held) : mapType(STRING, held));
}

/** Undefined for a node without `type`, and for a list or map of such nodes. */
export function celTypeOf(node: Schema): CelType | undefined {
  const type = typeOfShape(node);
  return type && { ...type, schema: node };
}

function declaresAll(node: Schema | undefined, wanted: Schema): boolean {
  return [...wanted.properties].every(([name, child]) => {
    const declared = node?.properties.get(name);
    return declared?.type === child.type && declaresAll(declared, child);
  });
}

/** The schema of an object's property, as the object's rules see it. */
export function propertyOf(node: Schema, name: string): Schema | undefined {
  const own = isResource(node) && resourceFieldsOf(node);
  return (own && !declaresAll(node, own) ? own.properties.get(name) : undefined) ?? node.properties.get(name);
}

/** The fields of an object that a rule can read, by their escaped names. */
export const fieldsOf = memoisedWeakly((node: Schema): ReadonlyMap<string, Field> => {
  const fields = new Map<string, Field>();
  for (const name of [...node.properties.keys(), ...RESOURCE_KEYS]) {
    const [escaped, child] = [escapeName(name), propertyOf(node, name)];
    if (escaped && child && typeOfShape(child)) fields.set(escaped, { name, node: child });
  }
  return fields;
});

/** Newer servers take a reserved word after a dot without escaping. */
export function fieldNamed(node: Schema, written: string): Field | undefined {
  return fieldsOf(node).get(escapeReserved(written));
}

function hasRulesAtOrAbove(node: Schema | undefined): boolean {
  return node !== undefined && (node.validations.length > 0 || hasRulesAtOrAbove(node.parent));
}

/** What types `self` in a node's rules. Below a resource with rules, its own fields lose what the author declared. */
export function selfSchemaOf(node: Schema): Schema {
  const { parent, keyword, key } = node;
  if (!parent || keyword !== 'properties' || !hasRulesAtOrAbove(parent)) return node;
  return propertyOf(selfSchemaOf(parent), String(key)) ?? node;
}
