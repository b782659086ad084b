// Takes out of a schema what cannot be judged without an opaque type, so that the CRD model raises no false alarm.
import {
  isObject,
  type Json,
  type JsonObject,
  listAt,
  objectAt,
  type Path,
  setOwn,
  stringAt,
} from '../../../core/json.ts';
import { EMBEDDED, LIST_KEYS, LIST_TYPE, MAP_TYPE, PRESERVE, RULES } from '../markers/definitions.ts';
import type { OutsideType } from '../schema/node.ts';

/** A node that is of an opaque type, or inlines one. */
export interface Gap {
  /** From the CRD's root. */
  path: Path;
  types: OutsideType[];
}

export interface Withheld {
  gaps: Gap[];
  /** The keywords and rules that were taken out. */
  values: Json[];
}

interface Result {
  schema: JsonObject;
  /** The node has an opaque part, or its items or values have. */
  isOpaque: boolean;
  /** It has no type, or its items or values have none. The server refuses any rule there. */
  isUntyped: boolean;
  /** The first word of the name of each property, at any depth, that is so. */
  names: string[];
}

/** It stands in for a rule, so that the others keep their numbers. */
const ALWAYS_TRUE = { rule: 'true' };

function wordsIn(text: string): string[] {
  return text.match(/[A-Za-z0-9]+/g) ?? [];
}

export function mentionsAny(text: string, names: string[]): boolean {
  const words = new Set(wordsIn(text));
  return names.some((name) => words.has(name));
}

/** A rule on a struct that inlines an opaque type can be judged if it selects only the struct's own fields. */
function selectsOwnFields(text: string, schema: JsonObject): boolean {
  const selected = Array.from(text.matchAll(/\b(?:self|oldSelf)\.\??(\w+)/g), ([, name = '']) => name);
  return schema.properties !== undefined && selected.every((name) => objectAt(schema, 'properties', name));
}

/** The keys of a map list may be among its items' opaque fields. */
function withKeys(items: JsonObject, keys: Json[]): JsonObject {
  const missing = keys.map(String).filter((key) => !objectAt(items, 'properties', key));
  const properties = {
    ...objectAt(items, 'properties'),
    ...Object.fromEntries(missing.map((key) => [key, { type: 'string' }])),
  };
  return { ...items, type: 'object', properties, required: [...listAt(items, 'required'), ...missing] };
}

export function withhold(
  original: JsonObject,
  path: Path,
  opaque: ReadonlyMap<JsonObject, OutsideType[]>,
  withheld: Withheld,
): Result {
  const schema = { ...original };
  const below = (child: JsonObject, ...steps: Path): Result => withhold(child, [...path, ...steps], opaque, withheld);
  const drop = (keyword: string): void => {
    if (schema[keyword] !== undefined) withheld.values.push([keyword, schema[keyword]]);
    delete schema[keyword];
  };
  const types = opaque.get(original);
  if (types) withheld.gaps.push({ path, types });
  let isOpaque = types !== undefined && schema[PRESERVE] === true;
  let isUntyped = types !== undefined && schema.type === undefined;
  const names = new Set<string>();
  if (isObject(original.properties)) {
    const properties: JsonObject = {};
    for (const [name, child] of Object.entries(original.properties)) {
      const result = isObject(child) ? below(child, 'properties', name) : undefined;
      setOwn(properties, name, result?.schema ?? child);
      for (const each of [...(result?.names ?? []), ...(result?.isOpaque ? wordsIn(name).slice(0, 1) : [])])
        names.add(each);
    }
    schema.properties = properties;
  }
  for (const keyword of ['items', 'additionalProperties']) {
    const child = objectAt(original, keyword);
    if (!child) continue;
    const result = below(child, keyword);
    const isMapList = opaque.has(child) && schema[LIST_TYPE] === 'map';
    schema[keyword] = isMapList ? withKeys(result.schema, listAt(schema, LIST_KEYS)) : result.schema;
    if (result.isOpaque && schema[LIST_TYPE] === 'set') drop(LIST_TYPE);
    // The stand-ins for the keys may not have the type of the default's.
    if (isMapList) drop('default');
    isOpaque ||= result.isOpaque;
    isUntyped ||= result.isUntyped;
    for (const each of result.names) names.add(each);
  }
  if (isUntyped) drop(RULES);
  if (types && schema.type === undefined) for (const keyword of [EMBEDDED, MAP_TYPE]) drop(keyword);
  const isJudged = (rule: Json): boolean => {
    const text = ['rule', 'messageExpression', 'fieldPath'].map((part) => stringAt(rule, part) ?? '').join(' ');
    if (mentionsAny(text, [...names])) return false;
    return !isOpaque || (selectsOwnFields(text, schema) && !stringAt(rule, 'fieldPath'));
  };
  if (schema[RULES]) {
    schema[RULES] = listAt(schema, RULES).map((rule) => {
      if (isJudged(rule)) return rule;
      withheld.values.push(rule);
      return ALWAYS_TRUE;
    });
  }
  return { schema, isOpaque, isUntyped, names: [...names] };
}
