import { memoisedWeakly } from '../../../../core/collections.ts';
import { type Schema, valuesOf } from '../../crd/schema.ts';
import { decodeSchema } from '../../decoding/schema.ts';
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

/** All that a rule sees of a resource's own fields, unless the schema declares every one of them. */
const RESOURCE = decodeSchema({
  properties: {
    apiVersion: { type: 'string' },
    kind: { type: 'string' },
    metadata: { type: 'object', properties: { name: { type: 'string' }, generateName: { type: 'string' } } },
  },
});

/** One of those fields, which no schema of the author's describes. */
export function isBuiltIn({ parent }: Schema): boolean {
  return parent === RESOURCE || parent?.parent === RESOURCE;
}

export interface Field {
  /** As the resource spells it. */
  name: string;
  node: Schema;
}

export function isReserved(name: string): boolean {
  return RESERVED.has(name);
}

/** A property's name as a rule spells it. Undefined if no rule can. */
export function escapeName(name: string): string | undefined {
  if (RESERVED.has(name)) return `__${name}__`;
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
  const isResource = (node.embeddedResource || !node.parent) && !declaresAll(node, RESOURCE);
  return (isResource ? RESOURCE.properties.get(name) : undefined) ?? node.properties.get(name);
}

/** The fields of an object that a rule can read, by their escaped names. */
export const fieldsOf = memoisedWeakly((node: Schema): ReadonlyMap<string, Field> => {
  const fields = new Map<string, Field>();
  for (const name of [...node.properties.keys(), ...RESOURCE.properties.keys()]) {
    const [escaped, child] = [escapeName(name), propertyOf(node, name)];
    if (escaped && child && typeOfShape(child)) fields.set(escaped, { name, node: child });
  }
  return fields;
});

/** Newer servers take a reserved word after a dot without escaping. */
export function fieldNamed(node: Schema, written: string): Field | undefined {
  return fieldsOf(node).get(RESERVED.has(written) ? `__${written}__` : written);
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
