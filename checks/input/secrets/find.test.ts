import { load } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { Source } from '../../core/source.ts';
import { secretFinder } from './find.ts';
import { maskedText } from './mask.ts';

const PASSWORD = 'correct-horse';
const ENCODED = btoa(PASSWORD);
const HEAD = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n';
const SECRET = `${HEAD}data:\n  password: ${ENCODED}\n`;
const AS_JSON = JSON.stringify(load(SECRET));
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

const masked = (text) => maskedText(new Source({ name: 'a', text }, 0));
const found = (text, name = 'a') => secretFinder([])({ name, text }).map(({ start, end }) => text.slice(start, end));
const prefixed = (prefix, text) => text.replace(/^(?=.)/gm, prefix);

describe('no value is left', () => {
  it.each(
    Object.entries({
      data: SECRET,
      stringData: `${HEAD}stringData:\n  password: ${PASSWORD}\n`,
      'a block scalar': `${HEAD}stringData:\n  file: |\n    user=a\n    pass=${PASSWORD}\n`,
      JSON: AS_JSON,
      CRLF: SECRET.replaceAll('\n', '\r\n'),
      'a List': `apiVersion: v1\nkind: List\nitems:\n- ${AS_JSON}\n`,
      'a SecretList, whose items have no kind': `apiVersion: v1\nkind: SecretList\nitems:\n- data: {a: ${ENCODED}}\n`,
      'a Template’s object': `apiVersion: template.openshift.io/v1\nkind: Template\nobjects:\n- ${AS_JSON}\n`,
      'last-applied alone': `${HEAD}  annotations:\n    ${LAST_APPLIED}: |\n      ${AS_JSON}\n`,
      'an overridden key': `${SECRET}data: {}\n`,
      'an anchor': `${HEAD}x: &p ${ENCODED}\ndata:\n  password: *p\n`,
      'a token annotation': `${HEAD}  annotations:\n    openshift.io/token-secret.value: ${PASSWORD}\n`,
      'a merged mapping': `${HEAD}x: &p\n  a: ${ENCODED}\ndata:\n  <<: *p\n`,
      'a commented-out Secret': prefixed('# ', SECRET),
      'YAML inside JSON': JSON.stringify({ kind: 'ConfigMap', a: SECRET.replace('password', 'word') }),
      'a hunk that hides the kind': `@@ -8,2 +8,2 @@ data:\n-  word: ${ENCODED}\n type: Opaque\n`,
      'Go’s print of a map': `Object: &{map["data":map["word":"${ENCODED}"] "kind":"Secret"]}`,
      'a fence in prose': `Look:\n\`\`\`yaml\n${SECRET}\`\`\`\nThanks`,
      'a .netrc': `machine example.com login me password ${PASSWORD}\n`,
      'a refusal that quotes it': `Secret "db" is invalid: data[a]: Invalid value: "${PASSWORD}": too short`,
      'a quoted reply': prefixed('> ', SECRET),
    }),
  )('in %s', (_, text) => {
    expect(masked(text)).not.toContain(PASSWORD);
    expect(masked(text)).not.toContain(ENCODED);
  });
});

it.each([
  ['password: "a b" # c', ['a b']],
  ['password:\n  value: x\n  valueFrom: y\nother: z', ['x']],
  ['credentials:\n  admin: swordfish\n  secretName: db\n  mode: Manual\nother: z', ['swordfish']],
  ['userPasswords: {ann: swordfish, clientSecret: x, key: a}', ['swordfish', 'x']],
  ['db: {user: app, password: swordfish, port: 1}', ['swordfish']],
  ['{"clientSecret":"a\\"b","id":"c"}', ['a\\"b']],
  ['PGPASSWORD=swordfish psql -h db', ['swordfish']],
  ['Server=db;Password=swordfish;User=app', ['swordfish']],
  ['password = swordfish', ['swordfish']],
  ['Get "https://me:p@ss/word@proxy:3128/a": EOF', ['p@ss/word']],
  ['to http://me:sword\nfish@proxy', ['sword', 'fish']],
  ['token: {{ .Values.token | default "swordfish" | quote }}', ['swordfish']],
  ["token: {{ pw | default('swordfish') }}", ['swordfish']],
  ['stringData: &d\n  a: swordfish\nmetadata: *d', ['swordfish']],
  ['password: #swordfish', ['swordfish']],
  ['password: $wordfish', ['$wordfish']],
  ['through me:swordfish@proxy.example.com:3128', ['swordfish']],
  ['The Login "a" is invalid: spec.password: Invalid value: "swordfish": too short', ['swordfish']],
  ['logged in with sha256~abcdefghijklmnop', ['sha256~abcdefghijklmnop']],
])('finds exactly the secret in %j', (text, secrets) => expect(found(text)).toEqual(secrets));

it.each([
  'kind: ConfigMap\ndata:\n  kind: Secretary\n',
  'kind: Backup\nspec:\n  data: {a: b}\n  source:\n    ref:\n      kind: Secret\n',
  'configMapGenerator:\n- literals:\n  - a=b\n',
  'secretName: db\nexistingSecret: db\ntokenFile: a\ntopologyKey: zone\nautomountServiceAccountToken: true\n',
  'password:\n  secretKeyRef: {name: db, key: password}\n',
  'credentials:\n  source: Secret\n  secretRef:\n    namespace: a\n    name: b\n    key: c\n',
  'auth:\n  issuer: example\n',
  'password: $(PASSWORD)\ntoken: <none>\nsecret: {{ .Values.secret }}\n',
  'image: app:v1.2@sha256:1234',
  'cloud-credential: Degraded',
  'failed to get token: connection refused',
  'pulling docker://registry:5000/app@sha256:1234',
  '  openAPIV3Schema:\n    description: "Such as https://user:password@host"\n',
  'package api\n// Password: the one to log in with.\nvar c = Config{Token: token}\n',
])('finds none in %j', (text) => expect(found(text)).toEqual([]));
