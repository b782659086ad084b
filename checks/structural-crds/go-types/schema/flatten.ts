// Merges a named type's schema with its field's markers, and a struct with those it inlines: pkg/crd/flatten.go.
import { memoised } from '../../../core/collections.ts';
import { jsonEqual } from '../../../core/json.ts';
import { LIMITS, LimitExceeded } from '../../../input/limits.ts';
import { type Generator, has } from '../generator/versions.ts';
import { EMBEDDED, INT_OR_STRING, MAP_TYPE, PRESERVE } from '../markers/definitions.ts';
import type { Failure } from './failures.ts';
import { type Keyword, newNode, type SchemaNode } from './node.ts';

/** These stay with the outermost schema that has them. */
export const DOCUMENTATION = ['description', 'title', 'example', 'externalDocs'];

/** Go compares these by value. It compares the others by pointer, so that even equal values go into `allOf`. */
const COMPARED_BY_VALUE = new Set([
  'format',
  'pattern',
  'nullable',
  'uniqueItems',
  'exclusiveMinimum',
  'exclusiveMaximum',
  INT_OR_STRING,
  EMBEDDED,
]);

export interface MergeObserver {
  fail(failure: Failure): void;
  loseEnum(lost: Keyword, winner: Keyword): void;
}

function copyOf(node: SchemaNode): SchemaNode {
  return { ...node, keywords: new Map(node.keywords), properties: new Map(node.properties), allOf: [...node.allOf] };
}

export class Flattener {
  readonly #generator: Generator;
  readonly #observer: MergeObserver;
  #steps = 0;
  #depth = 0;

  /** The node with no `allOf` left in it or below it, but for keywords that clash. */
  readonly flatten: (node: SchemaNode) => SchemaNode = memoised((node: SchemaNode) => {
    const flat = { ...copyOf(node), allOf: [] };
    this.#deeper(() => {
      for (const part of node.allOf) this.#merge(flat, part);
      for (const [name, child] of flat.properties) flat.properties.set(name, this.flatten(child));
      flat.items &&= this.flatten(flat.items);
      flat.values &&= this.flatten(flat.values);
    });
    return flat;
  });

  constructor(generator: Generator, observer: MergeObserver) {
    this.#generator = generator;
    this.#observer = observer;
  }

  #deeper(step: () => void): void {
    if (++this.#depth > LIMITS.nesting) throw new LimitExceeded('nesting');
    step();
    this.#depth--;
  }

  #merged(first: SchemaNode, second: SchemaNode): SchemaNode {
    const merged = copyOf(first);
    this.#merge(merged, second);
    return merged;
  }

  #merge(into: SchemaNode, from: SchemaNode): void {
    // Structs that inline each other can double the work at each level.
    this.#steps +=
      1 + from.properties.size + from.rules.length + into.rules.length + into.sites.length + into.outside.length;
    if (this.#steps > LIMITS.nodes) throw new LimitExceeded('nodes');
    for (const part of from.allOf) this.#deeper(() => this.#merge(into, part));
    const clash = [newNode(into.at), newNode(from.at)] as const;
    for (const [name, keyword] of from.keywords) {
      const earlier = into.keywords.get(name);
      if (DOCUMENTATION.includes(name)) continue;
      if (!earlier || name === PRESERVE || name === MAP_TYPE) into.keywords.set(name, keyword);
      else if (this.#clashes(name, earlier, keyword, from)) {
        clash[0].keywords.set(name, earlier);
        clash[1].keywords.set(name, keyword);
        into.keywords.delete(name);
      }
    }
    if (into.rules.length > 0 && from.rules.length > 0 && !has(this.#generator, 'rulesAreJoined')) {
      [clash[0].rules, clash[1].rules, into.rules] = [into.rules, from.rules, []];
    } else into.rules = [...from.rules, ...into.rules];
    for (const [name, child] of from.properties) {
      const earlier = into.properties.get(name);
      into.properties.set(name, earlier ? this.#merged(earlier, child) : child);
    }
    if (into.items && from.items)
      [clash[0].items, clash[1].items, into.items] = [this.flatten(into.items), this.flatten(from.items), undefined];
    else into.items ??= from.items;
    into.values = into.values && from.values ? this.#merged(into.values, from.values) : (into.values ?? from.values);
    if (from.required.length > 0) into.required = [...new Set([...into.required, ...from.required])];
    into.sites = [...from.sites, ...into.sites];
    into.outside = [...into.outside, ...from.outside];
    into.hasFailed ||= from.hasFailed;
    if (clash[0].keywords.size > 0 || clash[0].rules.length > 0 || clash[0].items) into.allOf.push(...clash);
  }

  #clashes(name: string, earlier: Keyword, later: Keyword, from: SchemaNode): boolean {
    if (name === 'type') {
      const types: [string, string] = [String(earlier.value), String(later.value)];
      if (types[0] !== types[1])
        this.#observer.fail({ code: 'conflicting-types', types, at: (later.marker ?? earlier.marker)?.at ?? from.at });
      return false;
    }
    if (name === 'enum' && has(this.#generator, 'typeEnumWins')) {
      this.#observer.loseEnum(later, earlier);
      return false;
    }
    // A default is not copied with its schema, so one that is met twice is the same pointer.
    if (name === 'default') return earlier.marker !== later.marker || !jsonEqual(earlier.value, later.value);
    return !COMPARED_BY_VALUE.has(name) || earlier.value !== later.value;
  }
}
