import { isObject, type Json, type JsonObject, type Path } from '../../../core/json.ts';
import { DEFAULT_SERVER } from '../../../platform/releases/server-profile.ts';
import { type Origin, pathOf, type Schema, type ValidationRule } from '../crd/schema.ts';
import { DECODED_LENIENTLY, KEYWORDS, RULE_KEYS, withKeywordCase } from './keywords.ts';
import { type Locate, NONE, Reader } from './reader.ts';

const NO_PROPERTIES: ReadonlyMap<string, Schema> = new Map();
const ONLY_VERSION: Origin = {
  path: ['spec', 'versions', 0, 'schema', 'openAPIV3Schema'],
  field: 'spec.validation.openAPIV3Schema',
};

interface SchemaDecoding {
  origin?: Origin;
  /** Collects values of the wrong type, and unknown keys. */
  reader?: Reader;
  /** Receives every node, parents first, so that later checks need not walk the tree. */
  nodes?: Schema[];
}

// biome-ignore format: one shape for every node keeps property access fast, and a line for each field says no more
function blankNode(origin: Origin, parent: Schema | undefined, keyword: string, key: Schema['key'], raw: JsonObject): Schema {
  const isChild = keyword === 'properties' || keyword === 'additionalProperties' || (keyword === 'items' && key === undefined);
  return {
    origin, parent, keyword, key, isDeclaration: !parent || (parent.isDeclaration && isChild), raw,
    type: '', format: '', title: '', description: '', nullable: false, default: undefined, enum: undefined, pattern: '',
    minimum: undefined, maximum: undefined, exclusiveMinimum: false, exclusiveMaximum: false, multipleOf: undefined,
    minLength: undefined, maxLength: undefined, minItems: undefined, maxItems: undefined, uniqueItems: false,
    minProperties: undefined, maxProperties: undefined, required: NONE,
    properties: NO_PROPERTIES, additionalProperties: undefined, items: undefined, tuple: NONE,
    allOf: NONE, anyOf: NONE, oneOf: NONE, not: undefined, unsupportedChildren: NONE, unsupported: NONE,
    preserveUnknownFields: undefined, embeddedResource: false, intOrString: false,
    listType: undefined, listMapKeys: NONE, mapType: undefined, validations: NONE,
  };
}

interface Decoding {
  origin: Origin;
  reader: Reader;
  nodes: Schema[] | undefined;
  /** The nodes whose keywords this server takes in any case. */
  caseless: Set<Schema | undefined>;
}

/** One key of a schema node, with its value. `at` locates the node. */
interface Entry {
  node: Schema;
  name: string;
  value: Json;
  at: Locate;
  reader: Reader;
  decoding: Decoding;
}

function decode(
  value: Json,
  decoding: Decoding,
  parent: Schema | undefined,
  keyword: string,
  key?: Schema['key'],
): Schema {
  const { origin, reader, nodes, caseless } = decoding;
  const written = isObject(value) ? value : {};
  const ignoresCase =
    reader.server.ignoresCaseBelowItems && (DECODED_LENIENTLY.includes(keyword) || caseless.has(parent));
  const node = blankNode(origin, parent, keyword, key, ignoresCase ? withKeywordCase(written) : written);
  if (ignoresCase) caseless.add(node);
  const at = (...below: Path): Path => pathOf(node, ...below);
  nodes?.push(node);
  if (written !== value) reader.mismatch(value, 'a mapping', at);
  for (const name in node.raw) {
    const read = READERS.get(name) ?? readUnknown;
    read({ node, name, value: node.raw[name] ?? null, at, reader, decoding });
  }
  return node;
}

const text = ({ reader, value, at, name }: Entry) => reader.string(value, at, name);
const flag = ({ reader, value, at, name }: Entry) => reader.boolean(value, at, name);
const number = ({ reader, value, at, name }: Entry) => reader.number(value, at, name);
const integer = ({ reader, value, at, name }: Entry) => reader.integer(value, at, name);
const strings = ({ reader, value, at, name }: Entry) => reader.strings(value, at, name);
const list = ({ reader, value, at, name }: Entry) => reader.list(value, at, name);
const schema = ({ value, decoding, node, name }: Entry) =>
  value === null ? undefined : decode(value, decoding, node, name);

function schemaMap({ node, name, value, at, reader, decoding }: Entry): Map<string, Schema> {
  const children = new Map<string, Schema>();
  const entries = reader.object(value, at, name);
  for (const key in entries) children.set(key, decode(entries[key] ?? null, decoding, node, name, key));
  return children;
}

function schemaList(entry: Entry): Schema[] | undefined {
  return list(entry)?.map((item, index) => decode(item, entry.decoding, entry.node, entry.name, index));
}

function schemaOrBoolean(entry: Entry): Schema | boolean | undefined {
  const { reader, value, at, name } = entry;
  if (typeof value === 'boolean') return value;
  return isObject(value) ? schema(entry) : reader.mismatch(value, 'a mapping', at, name);
}

function mapType(entry: Entry): string | undefined {
  return entry.reader.ifKept(entry.value, entry.at, 'x-kubernetes-map-type', () => text(entry));
}

function validationRules(entry: Entry): ValidationRule[] | undefined {
  const { reader, value, at, name } = entry;
  if (reader.api !== 'v1') return readUnknown(entry);
  return reader.ifKept(value, at, 'x-kubernetes-validations', () =>
    list(entry)?.map((item, index) => {
      const rule = reader.struct(item, RULE_KEYS, at, name, index);
      return {
        rule: rule.text('rule'),
        message: rule.text('message'),
        messageExpression: rule.ifKept('messageExpression', (key) => rule.text(key)) ?? '',
        reason: rule.ifKept('reason', (key) => rule.optionalText(key)),
        fieldPath: rule.ifKept('fieldPath', (key) => rule.text(key)) ?? '',
        optionalOldSelf: rule.ifKept('optionalOldSelf', (key) => rule.flag(key)),
      };
    }),
  );
}

function readItems(entry: Entry): void {
  if (isObject(entry.value)) entry.node.items = schema(entry);
  else if (Array.isArray(entry.value)) entry.node.tuple = schemaList(entry) ?? NONE;
}

function readExternalDocs({ reader, value, at, name }: Entry): void {
  const docs = reader.struct(value, ['description', 'url'], at, name);
  docs.text('description');
  docs.text('url');
}

function readUnknown({ reader, at, name }: Entry): undefined {
  reader.unknownKeys.push({ path: at(name), known: KEYWORDS[reader.api] });
}

function definitions(entry: Entry): Schema[] | undefined {
  const children = [...schemaMap(entry).values()];
  return children.length > 0 ? children : undefined;
}

function additionalItems(entry: Entry): Schema[] | undefined {
  const child = schemaOrBoolean(entry);
  return typeof child === 'boolean' ? [] : child && [child];
}

function dependencies({ node, name, value, at, reader, decoding }: Entry): Schema[] | undefined {
  const entries = Object.entries(reader.object(value, at, name) ?? {});
  for (const [key, each] of entries) {
    if (Array.isArray(each)) reader.strings(each, (...below) => at(name, ...below), key);
  }
  const children = entries.flatMap(([key, each]) => (isObject(each) ? decode(each, decoding, node, name, key) : []));
  return isObject(value) ? children : undefined;
}

type Row = [keyword: string, read: (entry: Entry) => void];

/** A keyword that sets a field of the node, unless its value is null or of the wrong type. */
function field<Key extends keyof Schema>(
  key: Key,
  read: (entry: Entry) => Schema[Key] | undefined,
  keyword: string = key,
): Row {
  return [
    keyword,
    (entry) => {
      const decoded = read(entry);
      if (decoded !== undefined) entry.node[key] = decoded;
    },
  ];
}

/** A keyword that the server decodes only to refuse. `read` gives the nodes below it, or undefined if it is not set. */
function unsupported(keyword: string, read: (entry: Entry) => Schema[] | undefined): Row {
  return [
    keyword,
    (entry) => {
      const [{ node }, children] = [entry, read(entry)];
      if (!children) return;
      node.unsupported = [...node.unsupported, keyword];
      node.unsupportedChildren = [...node.unsupportedChildren, ...children];
    },
  ];
}

const SIZES = ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'] as const;

const READERS = new Map([
  ...(['type', 'description', 'format', 'title', 'pattern'] as const).map((key) => field(key, text)),
  ...(['nullable', 'exclusiveMinimum', 'exclusiveMaximum', 'uniqueItems'] as const).map((key) => field(key, flag)),
  ...(['minimum', 'maximum', 'multipleOf'] as const).map((key) => field(key, number)),
  ...SIZES.map((key) => field(key, integer)),
  ...(['allOf', 'anyOf', 'oneOf'] as const).map((key) => field(key, schemaList)),
  field('not', schema),
  field('properties', schemaMap),
  field('additionalProperties', schemaOrBoolean),
  field('required', strings),
  field('enum', list),
  field('default', ({ value }) => value ?? undefined),
  field('preserveUnknownFields', flag, 'x-kubernetes-preserve-unknown-fields'),
  field('embeddedResource', flag, 'x-kubernetes-embedded-resource'),
  field('intOrString', flag, 'x-kubernetes-int-or-string'),
  field('listType', text, 'x-kubernetes-list-type'),
  field('listMapKeys', strings, 'x-kubernetes-list-map-keys'),
  field('mapType', mapType, 'x-kubernetes-map-type'),
  field('validations', validationRules, 'x-kubernetes-validations'),
  ['items', readItems],
  ['externalDocs', readExternalDocs],
  ['example', () => undefined],
  ...['id', '$schema'].map((keyword) => unsupported(keyword, (entry) => (text(entry) ? [] : undefined))),
  unsupported('$ref', (entry) => (text(entry) === undefined ? undefined : [])),
  unsupported('definitions', definitions),
  unsupported('patternProperties', definitions),
  unsupported('additionalItems', additionalItems),
  unsupported('dependencies', dependencies),
]);

/** Decodes an `openAPIV3Schema` as the server does. A value of the wrong type is left out and told to the reader. */
export function decodeSchema(raw: JsonObject, options: SchemaDecoding = {}): Schema {
  const { origin = ONLY_VERSION, reader = new Reader({ api: 'v1', server: DEFAULT_SERVER }), nodes } = options;
  return decode(raw, { origin, reader, nodes, caseless: new Set() }, undefined, '');
}
