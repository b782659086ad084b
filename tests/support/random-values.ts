// Structural schemas that use every value keyword, and values that mostly fit them.

const NAMES = ['a', 'b', 'c', 'x-y'];
const STRINGS = ['', 'a', 'ab', 'abcd', 'A1', 'é😀', '12'];
const NUMBERS = [0, 1, 2, 3, 10, -1, 1.5, 0.3, 3000000000];
const FORMATTED = {
  'date-time': [
    '2024-02-29T10:00:00Z',
    '2024-02-29T10:00:00.5+01:00',
    '2023-02-29T10:00:00Z',
    '2024-02-29 10:00:00',
    '2024-02-29',
  ],
  date: ['2024-02-29', '2024-2-9'],
  duration: ['1h', '3 days', '1', 'P1D'],
  byte: ['YQ==', 'YQ', ''],
  uri: ['https://a.example/b', '/b', 'b'],
  email: ['a@b.example', 'A <a@b.example>', 'a'],
  hostname: ['a.example', 'my-host', 'a-b', 'a..b', 'a.b'],
  ipv4: ['10.0.0.1', '010.0.0.1', '::1', '::ffff:1.2.3.4'],
  ipv6: ['::1', '10.0.0.1', '::1%eth0'],
  cidr: ['10.0.0.0/8', '10.0.0.0', '::/129'],
  mac: ['00:11:22:33:44:55', '0011.2233.4455', '00:11'],
  uuid: ['123e4567-e89b-12d3-a456-426614174000', '123e4567'],
  'k8s-short-name': ['a-b', 'A'],
  'k8s-long-name': ['a.b', 'a_b'],
  unknown: ['a'],
};

const RULES = {
  string: ['self.size() < 3', 'self == oldSelf', "self != 'a'"],
  integer: ['self > 0', 'self >= oldSelf', '6 / self > 1'],
  object: ['self == oldSelf', 'false'],
  array: ['self.size() != 1', 'self == oldSelf'],
};

/** A few of the entries. */
const some = ({ chance }, share, entries) => Object.fromEntries(Object.entries(entries).filter(() => chance(share)));

function scalarSchema(random) {
  const { pick, below } = random;
  const bounds = {
    minimum: pick([0, 1, 1.5]),
    maximum: pick([2, 2.5, 10]),
    exclusiveMinimum: true,
    exclusiveMaximum: true,
    multipleOf: pick([2, 0.5, 0.1]),
    enum: [1, 2],
  };
  const lengths = { minLength: below(3), maxLength: 1 + below(3), pattern: pick(['^a', '\\d']), enum: ['a', 'ab'] };
  const junctor = (first, second) =>
    some(random, 0.05, { anyOf: [first, second], oneOf: [first, second], allOf: [first, second], not: first });
  return pick([
    { type: 'string', ...some(random, 0.2, lengths), ...junctor({ maxLength: 1 }, { pattern: 'b' }) },
    { type: 'string', format: pick(Object.keys(FORMATTED)) },
    {
      type: 'integer',
      ...some(random, 0.15, { ...bounds, format: 'int32' }),
      ...junctor({ minimum: 2 }, { enum: [0, 3] }),
    },
    { type: 'number', ...some(random, 0.15, bounds) },
    { type: 'boolean' },
    pick([
      {
        'x-kubernetes-int-or-string': true,
        ...some(random, 0.4, { anyOf: [{ type: 'integer' }, { type: 'string' }], pattern: '^a' }),
      },
      { 'x-kubernetes-preserve-unknown-fields': true },
    ]),
  ]);
}

function collectionSchema(random, depth) {
  const { pick, several } = random;
  const child = () => randomSchema(random, depth - 1);
  const counts = (noun) => some(random, 0.15, { [`min${noun}`]: 1, [`max${noun}`]: 2 });
  const object = () => ({
    type: 'object',
    properties: Object.fromEntries(several(2, 4, (index) => [NAMES[index], child()])),
    ...some(random, 0.1, {
      required: ['a'],
      oneOf: [{ required: ['a'] }, { required: ['b'] }],
      'x-kubernetes-preserve-unknown-fields': true,
      'x-kubernetes-embedded-resource': true,
    }),
  });
  const keyed = () => ({ type: 'object', required: ['a'], properties: { a: { type: 'string' }, b: child() } });
  return pick([
    object,
    object,
    object,
    () => ({ type: 'object', additionalProperties: child(), ...counts('Properties') }),
    () => ({ type: 'array', items: child(), ...counts('Items') }),
    () => ({ type: 'array', items: { type: 'string' }, 'x-kubernetes-list-type': 'set' }),
    () => ({
      type: 'array',
      items: keyed(),
      maxItems: 3,
      'x-kubernetes-list-type': 'map',
      'x-kubernetes-list-map-keys': ['a'],
    }),
  ])();
}

export function randomSchema(random, depth) {
  const { chance, pick } = random;
  const schema = depth > 1 || (depth === 1 && chance(0.6)) ? collectionSchema(random, depth) : scalarSchema(random);
  if (chance(0.1)) schema.nullable = true;
  if (chance(0.12)) schema.default = randomValue(random, schema, 0.05);
  if (chance(0.15) && RULES[schema.type] && !schema.format) {
    const reason = pick([undefined, 'FieldValueForbidden', 'FieldValueRequired', 'FieldValueDuplicate']);
    const fieldPath = schema.type === 'object' ? pick([undefined, '.a', "['b']"]) : undefined;
    schema['x-kubernetes-validations'] = [{ rule: pick(RULES[schema.type]), reason, fieldPath }];
  }
  return schema;
}

/** `slips` is the share of values that are made without a look at the schema. */
export function randomValue(random, schema, slips) {
  const { chance, pick, several } = random;
  const below = (child) => randomValue(random, child, slips);
  if (chance(slips) || !schema.type) return pick([null, null, 1, 'a', 1.5, true, [], {}, { a: 1 }, ['a']]);
  if (schema.type === 'array') return several(0, 3, () => below(schema.items));
  if (schema.type !== 'object') {
    const fitting = {
      string: FORMATTED[schema.format] ?? STRINGS,
      integer: NUMBERS.filter(Number.isInteger),
      number: NUMBERS,
      boolean: [true, false],
    };
    return pick(schema.enum && chance(0.7) ? schema.enum : fitting[schema.type]);
  }
  const children = Object.entries(
    schema.properties ?? { a: schema.additionalProperties, 'k.l': schema.additionalProperties },
  );
  const entries = children.filter(([name]) => chance(schema.required?.includes(name) ? 0.95 : 0.6));
  const metadata = pick([
    { name: 'a' },
    { name: 'a', stray: 1, labels: {} },
    { labels: { a: 'b' } },
    { name: 'a/b' },
    { labels: { 'a b': 'c' } },
  ]);
  return {
    ...(schema['x-kubernetes-embedded-resource'] && some(random, 0.9, { apiVersion: 'v1', kind: 'Pod', metadata })),
    ...Object.fromEntries(entries.map(([name, child]) => [name, below(child)])),
    ...(schema.properties && chance(0.15) && { stray: { a: null } }),
  };
}
