// Small values for a schema node. They are only guesses: whoever uses one asks the server's model about it.
import { memoisedWeakly } from '../../../../core/collections.ts';
import { type Json, type JsonObject, jsonEqual } from '../../../../core/json.ts';
import { type Schema, valuesOf } from '../../crd/schema.ts';
import { compilePattern } from '../../patterns/re2.ts';
import { RESOURCE_KEYS } from '../../values/children.ts';
import { formatNamed } from '../../values/formats/index.ts';
import { typesOf } from '../changes/keywords.ts';

/** A larger example would help no reader. */
const LARGEST_SIZE = 300;

// biome-ignore format: a plain list
const STRINGS = [
  'a', '', 'A', '1', 'a-b', 'a.b', 'a b', 'a/b', '-', '1s', '1h', '1Gi', '10%', 'v1', '1.0.0', 'a:1', '/a', 'a=b',
  'example.com', 'https://example.com', 'http://example.com', 'a@example.com', '192.0.2.1', '192.0.2.0/24', '2001:db8::1',
  '2020-01-01', '2020-01-01T00:00:00Z', 'YQ==', '00000000-0000-4000-8000-000000000000',
];

function sizes(...bounds: (number | undefined)[]): number[] {
  const near = bounds.flatMap((bound) => (bound === undefined ? [] : [bound, bound - 1, bound + 1]));
  return [...new Set(near)].filter((size) => size >= 0 && size <= LARGEST_SIZE).sort((a, b) => a - b);
}

function isBetween(size: number, least = -Infinity, most = Infinity): boolean {
  return size >= least && size <= most;
}

function strings(node: Schema, other: Schema): string[] {
  const lengths = sizes(node.minLength, node.maxLength, other.minLength, other.maxLength);
  const padded = lengths.flatMap((length) => ['a', 'A', '1'].map((letter) => letter.repeat(length)));
  const pattern = node.pattern === '' ? undefined : compilePattern(node.pattern);
  const format = formatNamed(node.format, true);
  // The words of a pattern such as `^(Always|Never)$` are likely to match it.
  return [...STRINGS, ...padded, ...(node.pattern.match(/\w{2,40}/g) ?? [])]
    .filter((text) => isBetween(text.length, node.minLength, node.maxLength) && (format?.(text) ?? true))
    .filter((text) => !pattern || (!(pattern instanceof Error) && pattern.test(text)));
}

/** Rules have no keywords to take bounds from, so their numbers stand in. */
function numbersInRules(node: Schema | undefined): number[] {
  if (!node) return [];
  const own = node.validations.flatMap(({ rule }) => (rule.match(/\b\d{1,9}\b/g) ?? []).map(Number));
  return [...own, ...numbersInRules(node.parent)];
}

function numbers(node: Schema, other: Schema): number[] {
  const bounds = [node, other].flatMap(({ minimum, maximum, multipleOf }) => [minimum, maximum, multipleOf]);
  const near = [...bounds, ...numbersInRules(other)].flatMap((at) => (at === undefined ? [] : [at, at + 1, at - 1]));
  const all = [1, 0, -1, 2, ...near, ...(other.format === 'int32' && node.format !== 'int32' ? [2 ** 31] : [])];
  const values = typesOf(node).includes('number') ? [...all, ...all.map((at) => at + 0.5)] : all.map(Math.round);
  return values.filter(
    (value) =>
      isBetween(value, node.minimum, node.maximum) &&
      !(node.exclusiveMinimum && value === node.minimum) &&
      !(node.exclusiveMaximum && value === node.maximum) &&
      value % (node.multipleOf ?? (value || 1)) === 0,
  );
}

/** Items that differ as far as the samples do, for a list that may not repeat one. */
function distinct(item: Schema, length: number): Json[] {
  const keys = item.parent?.listMapKeys ?? [];
  const base = smallest(item);
  if (keys.length === 0 && item.parent?.listType !== 'set') return Array.from({ length }, () => base);
  const [key = ''] = keys;
  const keyNode = item.properties.get(key);
  const values = keyNode ? samples(keyNode).map((value) => ({ ...(base as JsonObject), [key]: value })) : samples(item);
  return values.slice(0, length);
}

function lists(node: Schema, other: Schema, depth: number): Json[][] {
  const { items } = node;
  if (!items) return [[]];
  const lengths = sizes(0, 1, node.minItems, other.minItems, other.maxItems, ...numbersInRules(other));
  const sized = lengths.filter((length) => isBetween(length, node.minItems, node.maxItems));
  const single = depth > 0 ? samples(items, other.items, depth - 1).map((item) => [item]) : [];
  const repeated = depth > 0 && other.listType !== node.listType ? [[smallest(items), smallest(items)]] : [];
  return [
    ...sized.slice(0, depth > 0 ? undefined : 1).map((length) => distinct(items, length)),
    ...single,
    ...repeated,
  ];
}

function smallestObject(node: Schema, size = node.minProperties ?? 0): JsonObject {
  const branch = node.oneOf[0] ?? node.anyOf[0];
  const names = new Set([...node.required, ...(branch?.required ?? [])]);
  for (const name of node.properties.keys()) if (names.size < size) names.add(name);
  const values = valuesOf(node);
  for (let index = 1; values && names.size < Math.min(size, LARGEST_SIZE); index++) names.add(`key${index}`);
  const entries = [...names].flatMap((name): [string, Json][] => {
    const child = node.properties.get(name) ?? values;
    return child ? [[name, smallest(child)]] : [];
  });
  const identity = node.embeddedResource ? { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'example' } } : {};
  return { ...Object.fromEntries(entries), ...identity } as JsonObject;
}

/** The fields that a new rule names come first: an object with one of them is the likeliest to break it. */
function fieldsToVary(node: Schema, other: Schema): [string, Schema][] {
  const named = (name: string): number => Number(other.validations.some(({ rule }) => rule.includes(name)));
  const values = valuesOf(node);
  const fields = [...node.properties].filter(([name]) => node.parent || !RESOURCE_KEYS.has(name));
  return values ? [['key1', values]] : fields.sort(([a], [b]) => named(b) - named(a)).slice(0, 6);
}

function objects(node: Schema, other: Schema, depth: number): JsonObject[] {
  const base = smallestObject(node);
  if (depth === 0) return [base];
  const fields = fieldsToVary(node, other);
  const varied = fields.flatMap(([name, child]) =>
    samples(child, other.properties.get(name) ?? valuesOf(other), depth - 1)
      .slice(0, 12)
      .map((value) => ({ ...base, [name]: value })),
  );
  const full = { ...Object.fromEntries(fields.map(([name, child]) => [name, smallest(child)])), ...base };
  const sized = sizes(other.maxProperties).map((size) => smallestObject(node, size));
  return [base, { ...base, undeclared: 'a' }, ...sized, full, ...varied];
}

/** Every value that the node takes, if they are few enough to list. */
export function everyValue(node: Schema): readonly Json[] | undefined {
  return node.enum?.length ? node.enum : node.type === 'boolean' ? [false, true] : undefined;
}

/** Values that `node` is likely to take, small ones first, chosen to lie on both sides of the limits of `other`. */
export function samples(node: Schema, other: Schema = node, depth = 0): Json[] {
  const byType: Record<string, () => Json[]> = {
    string: () => strings(node, other),
    integer: () => numbers(node, other),
    boolean: () => [false, true],
    array: () => lists(node, other, depth),
    object: () => objects(node, other, depth),
  };
  const values = everyValue(node) ?? typesOf(node).flatMap((type) => byType[type]?.() ?? []);
  const more = [node.default, node.nullable ? null : undefined].filter((value) => value !== undefined);
  return [...values, ...more].filter((value, index, all) => all.findIndex((each) => jsonEqual(each, value)) === index);
}

export const smallest: (node: Schema) => Json = memoisedWeakly((node: Schema): Json => samples(node)[0] ?? 'a');

/** An optional field that the node's rules name: they often ask for one of several. */
function fieldForRules(node: Schema, choice: number): JsonObject {
  const rules = node.validations.filter(({ rule }) => !rule.includes('oldSelf'));
  const named = [...node.properties].filter(
    ([name]) => !node.required.includes(name) && rules.some(({ rule }) => rule.includes(`self.${name})`)),
  );
  const [name, child] = named[choice - 1] ?? [];
  return name && child ? { [name]: smallest(child) } : {};
}

/** A small resource body that holds `value` where `node` is. Choice 0 is the smallest, and later ones add a field. */
export function holding(value: Json, node: Schema, choice: number): Json {
  const { parent } = node;
  if (!parent) return value;
  if (node.keyword === 'items')
    return holding([value, ...distinct(node, parent.minItems ?? 1).slice(1)], parent, choice);
  const key = node.keyword === 'properties' ? String(node.key) : 'key1';
  return holding({ ...smallestObject(parent), ...fieldForRules(parent, choice), [key]: value }, parent, choice);
}
