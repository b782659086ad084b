import { isObject, type Json, type JsonObject, setOwn } from '../../../core/json.ts';
import { type Schema, valuesOf } from '../crd/schema.ts';
import type { Spot } from './failure.ts';

export const RESOURCE_KEYS: ReadonlySet<string> = new Set(['apiVersion', 'kind', 'metadata']);

/** The schema of a mapping's entry or a list's item. */
export function schemaAt(node: Schema | undefined, step: string | number): Schema | undefined {
  if (!node) return undefined;
  return typeof step === 'number' ? node.items : (node.properties.get(step) ?? valuesOf(node));
}

export interface Child {
  step: string | number;
  value: Json;
  node: Schema;
}

/** The entries or items of a value that have a schema. */
export function childrenOf(value: Json, node: Schema): Child[] {
  const children: Child[] = [];
  for (const [step, item] of entriesOf(value)) {
    const child = schemaAt(node, step);
    if (child) children.push({ step, value: item, node: child });
  }
  return children;
}

export function spotOf(parent: Spot, { step, node }: Child): Spot {
  return parent.child(step, node.keyword === 'additionalProperties');
}

/** A copy with each entry or item replaced. An entry for which `change` gives undefined is left out. */
export function mapChildren(value: Json, change: (item: Json, step: string | number) => Json | undefined): Json {
  if (Array.isArray(value)) return value.map((item, index) => change(item, index) ?? null);
  if (!isObject(value)) return value;
  const copy: JsonObject = {};
  for (const [key, item] of Object.entries(value)) {
    const changed = change(item, key);
    if (changed !== undefined) setOwn(copy, key, changed);
  }
  return copy;
}

/** The entries of a mapping or the items of a list. A scalar has none. */
export function entriesOf(value: Json | undefined): Iterable<[string | number, Json]> {
  return Array.isArray(value) ? value.entries() : isObject(value) ? Object.entries(value) : [];
}
