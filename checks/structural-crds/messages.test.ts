import { describe, expect, it } from 'vitest';
import { loadExample } from '../../src/examples.ts';
import { check } from '../index.ts';

const SCHEMA = 'spec.validation.openAPIV3Schema';
const HEAD = 'The CustomResourceDefinition "widgets.example.com" is invalid:';
const NO_TYPE = `${SCHEMA}.properties[spec].properties[limits].type: Required value: must not be empty for specified object fields`;
const NO_ITEMS = `${SCHEMA}.properties[spec].properties[hosts].items: Required value: must be specified`;
const INHERITED =
  'spec.preserveUnknownFields: Invalid value: true: must be false in order to use defaults in the schema';
const EMPTY = 'KIND:     Widget\nVERSION:  example.com/v1\n\nDESCRIPTION:\n     <empty>\n';

const paste = (text) => ({ name: 'paste', text });
const crd = (id) => loadExample(`structural-crds/${id}`).inputs[0];
const findingsOf = async (...inputs) => (await check(inputs)).findings;
const rulesOf = async (...inputs) =>
  (await findingsOf(...inputs)).map(({ rule }) => rule.replace('structural-crds/', ''));

describe('a refusal by itself', () => {
  const bullets = `${HEAD}\n* ${NO_TYPE}\n* ${NO_ITEMS}\n`;

  it.each([
    ['as kubectl prints it', bullets],
    ['with CRLF', bullets.replaceAll('\n', '\r\n')],
    ['quoted', bullets.replace(/^(?=.)/gm, '> ')],
    ['fenced, in prose', `It fails:\n\`\`\`\n${bullets}\`\`\`\nWhy?`],
    [
      'in a log line',
      JSON.stringify(
        `CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [${NO_TYPE}, ${NO_ITEMS}]`,
      ),
    ],
    ['wrapped', `${HEAD} [${NO_TYPE}, ${NO_ITEMS}]`.replaceAll('Required value', 'Required\n  value')],
    ['repeated', bullets.repeat(3)],
  ])('is read %s', async (_, text) => {
    expect(await rulesOf(paste(text))).toEqual(['missing-type', 'missing-items']);
  });

  it('names the field, and underlines the cause', async () => {
    const [finding] = await findingsOf(paste(bullets));
    expect(finding).toMatchObject({
      line: 2,
      column: 3,
      endLine: 2,
      endColumn: NO_TYPE.length + 3,
      serverPath: NO_TYPE.split(':')[0],
    });
    expect(finding.message).toContain('the schema of `spec.limits`');
  });

  it.each([
    ['too-large-to-apply', `${HEAD} metadata.annotations: Too long: must have at most 262144 bytes`],
    ['inherited-preserve', `${HEAD} ${INHERITED}`],
    [
      'stored-version-removed',
      `${HEAD} status.storedVersions[0]: Invalid value: "v1alpha1": must appear in spec.versions`,
    ],
    [
      'root-metadata',
      'message: spec.versions[0].schema.openAPIV3Schema.properties[metadata]: Forbidden: must not specify anything other than name and generateName',
    ],
    ['v1beta1', 'error: no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"'],
    ['unknown-keyword', 'strict decoding error: unknown field "spec.versions[0].schema.openAPIV3Schema.requried"'],
    ['explain-empty', `$ oc explain widgets\n${EMPTY}`],
    ['explain-empty', 'GROUP:      example.com\nKIND:       Widget\nVERSION:    v1\n\nDESCRIPTION:\n    <empty>\n'],
  ])('is %s', async (rule, text) => {
    expect(await rulesOf(paste(text))).toEqual([rule]);
  });

  it.each([
    ['a resource that only lacks a description', `${EMPTY}FIELDS:\n  spec\t<Object>\n`],
    [
      'the refusal of another kind',
      'No CustomResourceDefinition: Deployment.apps "a" is invalid: spec.versions: Required value',
    ],
  ])('is not found in %s', async (_, text) => {
    expect((await findingsOf(paste(text))).filter(({ rule }) => rule.startsWith('structural-crds/'))).toEqual([]);
  });
});

describe('a message beside its CRD', () => {
  it('does not double a finding', async () => {
    expect(await findingsOf(crd('missing-type/wrong'), paste(`${HEAD} ${NO_TYPE}`))).toMatchObject([
      { file: 'crd.yaml' },
    ]);
    expect(await rulesOf(crd('explain-empty/wrong'), paste(EMPTY))).toEqual(['v1beta1', 'explain-empty']);
  });

  it('blames the manifest for what only the cluster could show', async () => {
    const findings = await findingsOf(crd('inherited-preserve/wrong'), paste(`${HEAD} ${INHERITED}`));
    expect(findings).toMatchObject([{ file: 'crd.yaml', line: 5, severity: 'error', fixes: [{ safe: false }] }]);
  });

  it('is only a note once the CRD is fixed', async () => {
    const findings = await findingsOf(crd('missing-type/right'), paste(`${HEAD} ${NO_TYPE}`));
    expect(findings).toMatchObject([{ file: 'paste', severity: 'note' }]);
  });
});

describe('no tick stands beside a refusal', () => {
  const toneOf = async (type, ...inputs) =>
    (await check(inputs)).verdicts.find((verdict) => verdict.type === type).tone;

  it('of the same CRD', async () => {
    expect(await toneOf('crd', crd('missing-type/right'), paste(`${HEAD} ${NO_TYPE}`))).toBe('caution');
    expect(
      await toneOf('crd', crd('missing-type/right'), paste(`${HEAD.replace('widgets', 'others')} ${NO_TYPE}`)),
    ).toBe('good');
  });

  it('of the same resource', async () => {
    const refusal =
      'The Widget "small" is invalid: spec.size: Invalid value: 3: spec.size in body should be less than or equal to 2';
    expect(await toneOf('resource', ...loadExample('structural-crds/no-crd/right').inputs, paste(refusal))).toBe(
      'caution',
    );
  });
});

it('blames the rule that is over its own cost limit, and not those that only add to the total', async () => {
  const rule = (field) => `${SCHEMA}.properties[${field}].x-kubernetes-validations[0].rule: Forbidden:`;
  const adds = 'contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema';
  const text = `${HEAD}\n* ${rule('a')} estimated rule cost exceeds budget by factor of 11.3x\n* ${rule('a')} ${adds}\n* ${rule('b')} ${adds}\n`;
  expect(await findingsOf(paste(text))).toMatchObject([
    { rule: 'structural-crds/cost-exceeded', line: 2, severity: 'error' },
  ]);
});

it.each([
  [
    'a refusal',
    'CustomResourceDefinition in version "v1" cannot be handled as a CustomResourceDefinition: strict decoding error:',
    'unknown-field-refused',
    'bad',
  ],
  ['a warning', 'Warning:', 'unknown-keyword', 'caution'],
])('reports an unknown key once, beside %s', async (_, lead, rule, tone) => {
  const manifest = crd('unknown-field-refused/wrong');
  const field = 'spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.name.maxlength';
  const { findings, verdicts } = await check([manifest, paste(`${lead} unknown field "${field}"`)]);
  expect(findings).toMatchObject([{ rule: `structural-crds/${rule}`, file: 'crd.yaml', line: 22 }]);
  expect(verdicts).toMatchObject([{ tone }]);
});

it('ticks no release beside a refusal that no release explains', async () => {
  const { text } = crd('missing-type/right');
  const typo = { name: 'crd.yaml', text: text.replace(/^( +)openAPIV3Schema:\n/m, '$&$1  owner: a\n') };
  const refusal = paste(
    'Error from server: failed to create typed patch object (/widgets.example.com; apiextensions.k8s.io/v1, Kind=CustomResourceDefinition): .spec.versions[0].schema.openAPIV3Schema.owner: field not declared in schema',
  );
  expect((await check([typo, refusal])).verdicts).toMatchObject([{ tone: 'bad', releases: [] }]);
});

describe('the refusal of a resource, as kubectl heads it', () => {
  it.each([
    ['spec: Invalid value: "object": min must not exceed max', ['failed-rule']],
    ['spec: Invalid value: min must not exceed max', ['failed-rule']],
    ['spec.zone: Invalid value: "east": zone is immutable', ['failed-rule']],
    ['<nil>: Invalid value: the name is too long', ['failed-rule']],
    ['spec.size: Unsupported value: "xl": supported values: "s", "m"', ['invalid-resource']],
    ['spec.size: Required value', ['invalid-resource']],
    ['spec.size: Invalid value: 0: spec.size in body should be greater than or equal to 1', ['invalid-resource']],
    ['metadata.name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of', ['invalid-resource']],
  ])('reads %s', async (cause, rules) => {
    expect(await rulesOf(paste(`The Widget "a" is invalid: ${cause}`))).toEqual(rules);
  });

  it.each(['The Service "a"', 'The Route "a"', 'Route.route.openshift.io "a"'])(
    'leaves %s alone, which has no CRD',
    async (head) => {
      expect(await rulesOf(paste(`${head} is invalid: spec.type: Unsupported value: "x"`))).toEqual([
        'input/unrecognised',
      ]);
    },
  );
});
