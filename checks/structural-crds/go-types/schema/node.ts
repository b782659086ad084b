import type { Json } from '../../../core/json.ts';
import type { Span } from '../../../core/source.ts';
import type { Marker } from '../markers/marker.ts';
import type { GoField, GoType } from '../source/declarations.ts';
import type { Imported } from '../source/packages.ts';

export interface Keyword {
  value: Json;
  /** Absent where the Go type sets it. */
  marker?: Marker;
}

/** A declaration whose markers reach a node, and what the generator knows of the node when it checks them. */
export interface MarkerSite {
  declaration: GoField | GoType;
  /** The node is reached with an `items:` marker. */
  isForItems: boolean;
  type: string;
  isIntOrString: boolean;
}

/** A type whose source is not among the inputs. */
export interface OutsideType {
  /** As the Go spells it. */
  name: string;
  at: Span;
  /** `library`: a small type of Kubernetes, whose schema we know but for its version. The others are opaque. */
  code: 'library' | 'imported' | 'missing' | 'damaged';
  imported?: Imported;
}

/** A schema, as the generator holds it, that knows where each of its parts is written. Nodes are shared: copy before changing. */
export interface SchemaNode {
  at: Span;
  /** Without those that hold schemas, `required` and the CEL rules. */
  keywords: Map<string, Keyword>;
  rules: Keyword[];
  required: string[];
  properties: Map<string, SchemaNode>;
  items?: SchemaNode;
  values?: SchemaNode;
  allOf: SchemaNode[];
  /** The field whose value it is. */
  field?: GoField;
  /** The nearest first. */
  sites: MarkerSite[];
  /** What it is, or inlines. */
  outside: OutsideType[];
  /** It is a property of a library type. */
  isInLibrary?: boolean;
  /** The generator fails on its type, and leaves it empty. */
  hasFailed?: boolean;
}

export function newNode(at: Span, keywords: Record<string, Json | undefined> = {}): SchemaNode {
  const set = Object.entries(keywords).flatMap(([name, value]): [string, Keyword][] =>
    value ? [[name, { value }]] : [],
  );
  return {
    at,
    keywords: new Map(set),
    rules: [],
    required: [],
    properties: new Map(),
    allOf: [],
    sites: [],
    outside: [],
  };
}

export function typeOf({ keywords }: SchemaNode): string {
  return String(keywords.get('type')?.value ?? '');
}

/** The value of a keyword in a node that is not flattened yet, or in the types that it refers to. */
export function resolved(node: SchemaNode | undefined, keyword: string): Json | undefined {
  for (let part = node; part; part = part.allOf[0]) {
    const found = part.keywords.get(keyword) ?? part.allOf[1]?.keywords.get(keyword);
    if (found) return found.value;
  }
  return undefined;
}

export function isOpaque({ code }: OutsideType): boolean {
  return code !== 'library';
}
