// One schema with a field of every kind that CEL knows, and values for it.

const text = { type: 'string', maxLength: 60 };
const integer = { type: 'integer' };
const array = (items, more = {}) => ({ type: 'array', maxItems: 4, items, ...more });
const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const port = object({ name: text, number: integer }, { required: ['name'] });

export const FIELDS = {
  i: integer,
  j: integer,
  d: { type: 'number' },
  b: { type: 'boolean' },
  s: text,
  t: text,
  namespace: text,
  'max-size': integer,
  maybe: { ...text, nullable: true },
  either: { 'x-kubernetes-int-or-string': true, maxLength: 20 },
  when: { type: 'string', format: 'date-time' },
  day: { type: 'string', format: 'date' },
  span: { type: 'string', format: 'duration' },
  blob: { ...text, format: 'byte' },
  address: text,
  network: text,
  link: text,
  amount: text,
  version: text,
  ints: array(integer),
  doubles: array({ type: 'number' }),
  words: array(text),
  tags: array(text, { 'x-kubernetes-list-type': 'set' }),
  ports: array(port, { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] }),
  plain: array(port),
  labels: { type: 'object', maxProperties: 4, additionalProperties: text },
  inner: object({ n: integer, deep: object({ s: text }) }),
  open: object({ n: integer }, { 'x-kubernetes-preserve-unknown-fields': true }),
  untyped: { 'x-kubernetes-preserve-unknown-fields': true },
  template: object({ data: text }, { 'x-kubernetes-embedded-resource': true }),
};

const words = (all) => all.split(' ');
export const SAMPLES = {
  text: [
    '',
    ' a b ',
    ...words('a b ab abab a,b,,c Zoë 😀a 12 -7 1.5 1e3 true T a.b/c my-name- 1h30m 2024-02-29 UPPER'),
  ],
  address: words(
    '10.0.0.1 127.0.0.1 0.0.0.0 224.0.0.9 169.254.1.1 255.255.255.255 010.0.0.1 :: ::1 2001:DB8::1 2001:db8:0:0:1:0:0:1 fe80::1 ff02::1 ff12::1 ::ffff:1.2.3.4 ::1.2.3.4 fe80::1%eth0 1.2.3',
  ),
  network: words(
    '10.0.0.0/8 10.0.0.1/24 0.0.0.0/0 10.0.0.0/33 10.0.0.0/08 2001:db8::/32 2001:db8::1/128 ::/0 ::ffff:1.2.3.4/120 10.0.0.1',
  ),
  link: [
    'https://a.example/x y',
    'http://a b/',
    ...words(
      'https://a.example HTTP://u:p@a.example:80/a/b?k=1&k=2&l#f https://[::1]:8443/ /only/path relative mailto:a@b.example https://a.example/é%2F?a=%20+b;c https://a.example:/%41 https://a.example:x/ https://a.example#f',
    ),
  ],
  amount: words(
    '1 0 -1 +5 100m 1000m 1.0 1.5 1.5Gi 1Gi 512Mi 1024Mi 1k 1.5k 1K 1e3 1E 1e-2 8Ei 10Ti 1Pi 0.1n .5 5. Mi 9999999999999999999 1gb',
  ),
  version: words(
    '1.2.3 1.10.0 v1.2.3 1.2 1 01.2.3 1.2.3-rc.1 1.2.3-rc.10 1.2.3-1 1.2.3-01 1.2.3+b7 1.2.3- 1.2-rc 1.2.00-a v01.02',
  ),
};

export function randomFields({ pick, several, chance }) {
  const word = () => pick(SAMPLES.text);
  const small = () => pick([0, 1, 2, 3, -1, 7, 1000000]);
  const ports = () =>
    [...new Set(several(0, 3, () => pick(['a', 'b', 'c'])))].map((name) => ({
      name,
      number: chance(0.7) ? pick([1, 2]) : undefined,
    }));
  const all = {
    ...{ i: small(), j: small(), d: pick([0, 1, 1.5, -2.25, 1234567.5, 0.00001]), b: chance(0.5), 'max-size': small() },
    ...{ s: word(), t: word(), namespace: word(), maybe: pick([null, 'a']), either: pick([1, 50, '50%', 'a']) },
    when: pick(['2024-02-29T23:30:00Z', '1969-12-31T23:59:59.25Z', '2025-07-01T01:02:03.004+05:30']),
    day: pick(['2024-02-29', '2000-01-01']),
    span: pick(['1h', '90m', '1.5s', '0s', '3 days', '-2m']),
    blob: pick(['YQ==', 'YWJj', '/w==', 'w6k=']),
    ...Object.fromEntries(
      ['address', 'network', 'link', 'amount', 'version'].map((name) => [name, pick(SAMPLES[name])]),
    ),
    ints: several(0, 4, small),
    doubles: several(0, 3, () => pick([1, 0.5, -3])),
    words: several(0, 3, () => pick(['a', 'b', word()])),
    tags: [...new Set(several(0, 3, () => pick(['a', 'b', 'c'])))],
    ports: ports(),
    plain: ports(),
    labels: Object.fromEntries(several(0, 3, () => [pick(['a', 'b', 'a.b/c']), word()])),
    inner: pick([{}, { n: 1 }, { n: 2, deep: { s: 'a' } }]),
    open: pick([{}, { n: 1 }, { n: 1, kept: 1 }, { n: 1, kept: 2 }]),
    untyped: pick([1, { a: 1 }]),
    template: { apiVersion: 'v1', kind: 'ConfigMap', metadata: pick([{ name: 'a' }, { labels: { a: 'b' } }]) },
  };
  return Object.fromEntries(Object.entries(all).filter(() => chance(0.93)));
}
