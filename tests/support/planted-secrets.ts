// Plants a marked secret in each place where secrets are written, beside a fault that makes the checker speak.

/** Every secret holds one of these, and nothing else does. */
export const MARKS = /zq(?:x7k|uark)|80417/i;

const SECRETS = [
  'zqx7kR2m',
  'zquark',
  'Zqx7k-9f_b',
  'zqx7k!a%b',
  'ab.zqx7k/c+d==',
  'zquark4',
  `zqx7k${'Ab3'.repeat(60)}`,
];

const SOUND = [
  (s) => s,
  (s) => `"${s}"`,
  (s) => `'${s}'`,
  (s) => `!!str ${s}`,
  (s) => `&word ${s}`,
  (s) => `"my ${s} one"`,
];
const BROKEN = [
  ...['*', '!', '@', '%', '`', '"', "'", '[', '{', '|', '>', '- ', '? ', 'a: '].map((mark) => (s) => mark + s),
  (s) => `{${s}}`,
  (s) => `[${s}]`,
  (s) => `{{${s}}}`,
  (s) => `“${s}”`,
  (s) => `‘${s}’`,
  (s) => `"a"${s}"`,
  (s) => `"\\q${s}"`,
  (s) => `*${s},more`,
  (s) => `{{ .Values.word | default "${s}" | b64enc }}`,
  (s) => `{{ default "${s}" .Values.word }}`,
];

const head = (kind, apiVersion = 'v1') => `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: db\n`;
/** A repeated key is a finding on its own line, so the lines above it are printed. */
const repeated = (indent) => `${indent}again: 1\n${indent}again: 2\n`;
const one = (text, name = 'paste') => [{ name, text }];
const indented = (text, margin) => text.replace(/^(?=.)/gm, margin);

const crd = (
  schema,
) => `${head('CustomResourceDefinition', 'apiextensions.k8s.io/v1').replace('db', 'logins.example.com')}spec:
  group: example.com
  scope: Cluster
  names: {plural: logins, kind: Login}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, properties: {${schema}}}
`;
export const login = (schema, field) => [
  { name: 'crd.yaml', text: crd(schema) },
  { name: 'login.yaml', text: `${head('Login', 'example.com/v1')}spec:\n  ${field}\n` },
];

const upgrade = (before, after, role = 'previous') => [
  { name: 'new.yaml', text: after },
  { name: 'old.yaml', text: before, role },
];
const annotated = (annotation, more = '') => `${head('ConfigMap')}  annotations:\n    ${annotation}\n${more}`;
const DROPPED = '  labels: {tier: gold}\n';

/** These take the secret as a YAML value, in any spelling. */
const AS_VALUE = {
  data: (v) => one(`${head('Secret')}data:\n  word: ${v}\n${repeated('  ')}`),
  stringData: (v) => one(`${head('Secret')}stringData:\n  user: app\n  word: ${v}\n`, 'db.yaml'),
  'data before kind': (v) => one(`apiVersion: v1\ndata:\n  word: ${v}\n${repeated('  ')}kind: Secret\n`),
  'a flow mapping': (v) => one(`${head('Secret')}stringData: {word: ${v}}\n${repeated('')}`),
  'a List': (v) =>
    one(
      `apiVersion: v1\nkind: List\nitems:\n-${indented(`${head('Secret')}data:\n  word: ${v}\n${repeated('  ')}`, '  ').slice(1)}`,
    ),
  'lost indentation': (v) => one(`${head('Secret')}stringData:\nword: ${v}\n${repeated('')}`),
  'a line indented too far': (v) => one(`${head('Secret')}data:\n  user: app\n    word: ${v}\n`),
  'a tab': (v) => one(`${head('Secret')}data:\n\tword: ${v}\n`),
  'no colon': (v) => one(`${head('Secret')}data:\n  user: app\n  word ${v}\n  other: x\n`),
  'an anchor': (v) => one(`${head('Secret')}x: &p ${v}\n${repeated('')}data:\n  word: *p\n`),
  'values.yaml': (v) => one(`db:\n  adminPassword: ${v}\n${repeated('  ')}`, 'values.yaml'),
  'a variable': (v) => one(`${head('Pod')}env:\n- name: API_TOKEN\n  value: ${v}\n${repeated('  ')}`),
  'a variable, value first': (v) => one(`${head('Pod')}env:\n- value: ${v}\n  name: DB_PASS\n  name: DB_PASS\n`),
  'a resource that is accepted': (v) => login('password: {type: string, minLength: 4}', `password: ${v}`),
  'a resource that is refused': (v) => login('password: {type: string, enum: [other]}', `password: ${v}`),
  'a resource of the wrong type': (v) => login('apiKey: {type: integer}', `apiKey: ${v}`),
  'a field with the format of a password': (v) =>
    login('word: {type: string, format: password, enum: [other]}', `word: ${v}`),
  'a list of such fields': (v) =>
    login('words: {type: array, items: {type: string, format: password}}', `words:\n  - ${v}`),
  'an entry of credentials': (v) =>
    login('credentials: {type: object, additionalProperties: {type: integer}}', `credentials:\n    admin: ${v}`),
  'a pruned field': (v) => login('other: {type: string}', `clientSecret: ${v}`),
  'an unchanged annotation': (v) =>
    upgrade(annotated(`example.com/token: ${v}`, DROPPED), annotated(`example.com/token: ${v}`)),
  'a dropped annotation': (v) => upgrade(annotated(`example.com/api-key: ${v}`), head('ConfigMap')),
  'a diff': (v) =>
    one(
      `--- a/db.yaml\n+++ b/db.yaml\n@@ -1,7 +1,6 @@\n${indented(head('Secret'), ' ')}-${DROPPED} data:\n   word: ${v}\n`,
    ),
};

const asJson = (s) =>
  JSON.stringify({
    apiVersion: 'v1',
    data: { word: s },
    kind: 'Secret',
    metadata: { name: 'db', labels: { tier: 'gold' } },
  });
const degraded = (message) =>
  `${head('ClusterOperator', 'config.openshift.io/v1').replace('db', 'insights')}status:\n  conditions:\n  - type: Available\n    status: "False"\n    message: '${message}'\n`;
const TABLE =
  'NAME       VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE\ninsights   4.18.1    False       False         True       5m      ';

/** These take it as it is. */
const AS_TEXT = {
  JSON: (s) => one(asJson(s).replace('"kind"', '"data":{},"kind"')),
  'indented JSON': (s) => one(JSON.stringify(JSON.parse(asJson(s)), null, 2).replace('"kind"', '"kind" "')),
  'a block scalar': (s) => one(`${head('Secret')}stringData:\n  file: |\n    a: b\n    ${s}\n${repeated('  ')}`),
  'a comment in a Secret': (s) => one(`${head('Secret')}data:\n  # word: ${s}\n  user: app # was ${s}\n  user: b\n`),
  'last-applied': (s) =>
    upgrade(
      `${head('Secret')}${DROPPED}  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: |\n      ${asJson(s)}\n${repeated('    ')}`,
      head('Secret'),
      'live',
    ),
  'last-applied in JSON': (s) =>
    upgrade(
      JSON.stringify({
        ...JSON.parse(asJson(s)),
        metadata: { name: 'db', annotations: { 'kubectl.kubernetes.io/last-applied-configuration': asJson(s) } },
      }),
      head('Secret'),
      'live',
    ),
  secretGenerator: (s) =>
    one(
      `kind: Kustomization\napiVersion: kustomize.config.k8s.io/v1beta1\nsecretGenerator:\n- name: db\n  literals:\n  - word=${s}\n${repeated('  ')}`,
      'kustomization.yaml',
    ),
  '--token=': (s) => one(`${head('Pod')}args:\n- --token=${s}\n${repeated('')}`),
  '--token and its value': (s) => one(`${head('Pod')}args:\n- --token\n- ${s}\nargs: []\n`),
  'arguments on one line': (s) => one(`${head('Pod')}args: []\nargs: ["--password", "${s}"]\n`),
  'a command': (s) =>
    one(
      `$ oc login -u me -p ${s}\n$ oc get co console-operator\nError from server (NotFound): clusteroperators.config.openshift.io "console-operator" not found\n`,
    ),
  '--from-literal': (s) => one(`$ oc create secret generic db --from-literal=word=${s}\n${TABLE}down\n`),
  'a URL in a condition': (s) => one(degraded(`Get "http://user:${s}@proxy.example.com:3128": EOF`)),
  'a URL in a table': (s) => one(`${TABLE}unable to reach http://user:${s}@proxy.example.com:3128\n`),
  'a query in a message': (s) => one(degraded(`Get https://example.com/v1?access_token=${s}&a=b: EOF`)),
  'a header in a message': (s) => one(`${TABLE}refused with Authorization: Bearer ${s}\n`),
  'a URL in an annotation': (s) => upgrade(annotated(`example.com/db: postgres://app:${s}@db/app`), head('ConfigMap')),
  'a private key': (s) =>
    one(
      `${head('Route')}key: |\n  -----BEGIN EC PRIVATE KEY-----\n  ${s.replace(/\W/g, '')}\n  -----END EC PRIVATE KEY-----\nkey: a\n`,
    ),
  'a PIN': () => login('pin: {type: integer, minimum: 1000}', 'pin: 80417'),
  'a PIN that is refused': () => login('pin: {type: integer, maximum: 9999}', 'pin: 80417'),
};

const PASTES = [
  (text) => text,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => `\uFEFF${text}`,
  (text) => indented(text, '    '),
  (text) => indented(text, '> '),
  (text) => `Here it is:\n\`\`\`\n${text}\`\`\`\nThanks\n`,
];

export const PLACES = [...Object.keys(AS_VALUE), ...Object.keys(AS_TEXT)];

/** Inputs with a secret in `place`, spelt and pasted as `random` picks. */
export function plant(place, random) {
  const secret = random.pick(SECRETS);
  const inputs = AS_TEXT[place]?.(secret) ?? AS_VALUE[place](random.pick(random.chance(0.4) ? SOUND : BROKEN)(secret));
  const paste = random.chance(0.5) ? PASTES[0] : random.pick(PASTES);
  const options =
    inputs.some(({ role }) => role) && random.chance(0.7)
      ? { applier: random.pick(['cvo', 'client-side', 'server-side']) }
      : {};
  return { inputs: inputs.map((input) => ({ ...input, text: paste(input.text) })), options };
}
