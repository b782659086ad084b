import { describe, expect, it } from 'vitest';
import { causeKeys, crdWith, jsonInput, thingWith } from '../../tests/support/custom-resources.ts';
import { applyFixes, check } from '../index.ts';

const RULES = 'x-kubernetes-validations';
const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const ours = ({ findings }) => findings.filter(({ rule }) => rule.startsWith('structural-crds/'));

async function judge(schema, spec, old = undefined) {
  const twin = old ? [jsonInput('thing', thingWith(old), 'previous')] : [];
  const inputs = [jsonInput('crd', crdWith(schema)), jsonInput('thing', thingWith(spec)), ...twin];
  const report = await check(inputs);
  const verdict = report.verdicts.find(({ type }) => type === 'resource');
  return { inputs, verdict, findings: ours(report).filter(({ file }) => file === 'thing.json') };
}

describe('a create', () => {
  it('prunes, then defaults, and offers the name that was meant', async () => {
    const { inputs, verdict, findings } = await judge(object({ replicas: { type: 'integer', default: 1 } }), {
      replica: 3,
    });
    expect(verdict).toMatchObject({ accepted: true, tone: 'caution', stored: { spec: { replicas: 1 } } });
    expect(JSON.parse(applyFixes(inputs, findings[0].fixes)[1].text).spec).toEqual({ replicas: 3 });
  });

  it('gives a rule its reason, its path and its computed message', async () => {
    const rule = {
      rule: 'self.n < 3',
      reason: 'FieldValueForbidden',
      fieldPath: '.n',
      messageExpression: "'%d is too many'.format([self.n])",
    };
    const { verdict, findings } = await judge(object({ n: { type: 'integer' } }, { [RULES]: [rule] }), { n: 5 });
    expect(causeKeys(verdict.causes)).toEqual(['spec.n FieldValueForbidden']);
    expect(findings).toMatchObject([{ path: 'spec.n', message: expect.stringContaining('`5 is too many`') }]);
  });

  it('runs no rule after a wrong type', async () => {
    const { verdict, findings } = await judge(object({ n: { type: 'integer' } }, { [RULES]: [{ rule: 'false' }] }), {
      n: 'a',
    });
    expect(causeKeys(verdict.causes)).toEqual(['<nil> FieldValueInvalid', 'spec.n FieldValueTypeInvalid']);
    expect(verdict.evidence).toContain('The server runs the CEL rules only once these are fixed.');
    expect(findings).toHaveLength(1);
  });

  it('says that it cannot tell when a rule runs out of budget', async () => {
    const rule = 'self.all(a, self.all(b, self.all(c, a + b + c >= 0)))';
    const list = Array.from({ length: 100 }, (_, index) => index);
    const schema = { type: 'array', maxItems: 100, items: { type: 'integer' }, [RULES]: [{ rule }] };
    const { verdict, findings } = await judge(schema, list);
    expect(verdict).toMatchObject({ tone: 'unknown', unchecked: [expect.stringContaining('budget')] });
    expect(findings).toEqual([]);
  });

  it('drops the nulls that a default brings', async () => {
    const map = { type: 'object', additionalProperties: { 'x-kubernetes-preserve-unknown-fields': true } };
    expect((await judge(object({ map: { ...map, default: { a: null } } }), {})).verdict.stored.spec).toEqual({
      map: {},
    });
  });

  it('does not judge a placeholder', async () => {
    const { verdict } = await judge({ type: 'integer' }, ['$', '{SIZE}'].join(''));
    expect(verdict).toMatchObject({ accepted: true, tone: 'unknown' });
  });

  it('takes `__proto__` for an ordinary field', async () => {
    const properties = JSON.parse('{"__proto__": {"type": "integer", "default": 1}}');
    expect(JSON.stringify((await judge(object(properties), { constructor: 1 })).verdict.stored.spec)).toBe(
      '{"__proto__":1}',
    );
  });

  it('uses a live CRD when there is no other', async () => {
    const { verdicts } = await check([
      jsonInput('crd', crdWith({ type: 'string' }), 'live'),
      jsonInput('thing', thingWith(1)),
    ]);
    expect(verdicts).toMatchObject([{ type: 'resource', accepted: false }]);
  });

  it("lets a release's ClusterOperator leave out its spec", async () => {
    const crd = crdWith({ type: 'object' }, { group: 'config.openshift.io', root: { required: ['spec'] } });
    crd.spec.names.kind = 'ClusterOperator';
    const operator = { apiVersion: 'config.openshift.io/v1', kind: 'ClusterOperator', metadata: { name: 'dns' } };
    const { verdicts } = await check([jsonInput('crd', crd), jsonInput('operator', operator)]);
    expect(verdicts.find(({ type }) => type === 'resource').accepted).toBe(true);
  });
});

describe('an update', () => {
  const schema = object({
    fixed: { type: 'string', [RULES]: [{ rule: 'self == oldSelf' }] },
    short: { type: 'string', minLength: 2, [RULES]: [{ rule: "self != 'a'" }] },
    tags: {
      type: 'array',
      items: { type: 'string' },
      'x-kubernetes-list-type': 'set',
      [RULES]: [{ rule: 'self == oldSelf' }],
    },
  });

  it.each([
    ['a changed immutable field', { fixed: 'b' }, { fixed: 'a' }, ['spec.fixed FieldValueInvalid']],
    ['an immutable field that is new', { fixed: 'b' }, {}, []],
    ['a reordered set', { tags: ['a', 'b'] }, { tags: ['b', 'a'] }, []],
    ['a faulty value that stays', { short: 'a', fixed: 'a' }, { short: 'a' }, []],
    ['a faulty value that is new', { short: 'a' }, { short: 'b' }, Array(2).fill('spec.short FieldValueInvalid')],
  ])('judges %s', async (_, spec, old, causes) => {
    expect(causeKeys((await judge(schema, spec, old)).verdict.causes)).toEqual(causes);
  });

  it.each([
    [undefined, 'unknown'],
    ['server-side', 'unknown'],
    ['client-side', 'good'],
    ['cvo', 'bad'],
  ])('that leaves out a live field which must stay is, under %s, %s', async (applier, tone) => {
    const stays = object({ id: { type: 'string' } }, { [RULES]: [{ rule: '!has(oldSelf.id) || has(self.id)' }] });
    const inputs = [jsonInput('crd', crdWith(stays)), jsonInput('thing', thingWith({}))];
    const toneBeside = async (...roles) => {
      const old = roles.map((role) => jsonInput(role, thingWith({ id: 'a' }), role));
      return (await check([...inputs, ...old], { applier })).verdicts.find(({ type }) => type === 'resource').tone;
    };
    expect([await toneBeside('live'), await toneBeside('previous')]).toEqual([tone, 'bad']);
  });

  it('says when it passes only as an update', async () => {
    expect((await judge(schema, { short: 'a' }, { short: 'a' })).verdict.headline).toContain(
      'would refuse to create it',
    );
  });
});

describe('a pasted answer', () => {
  const refusal = 'The Thing "one" is invalid: spec.n: Invalid value: "integer": must be small';

  it.each([
    [refusal, ['failed-rule']],
    [
      'Thing.example.com "one" is invalid: [spec.a: Required value, spec.n: Invalid value: "string": spec.n in body must be of type integer: "string"]',
      ['invalid-resource', 'invalid-resource'],
    ],
    ['Warning: unknown field "spec.replica"', ['pruned-field']],
    ['The Deployment "web" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0', []],
  ])('reads %s', async (text, rules) => {
    expect(ours(await check([{ name: 'paste', text }])).map(({ rule }) => rule.split('/')[1])).toEqual(rules);
  });

  it('adds nothing to the resource that shows the fault', async () => {
    const { inputs } = await judge(object({ n: { type: 'integer', [RULES]: [{ rule: 'self < 3' }] } }), { n: 5 });
    expect((await check([...inputs, { name: 'paste', text: refusal }])).findings).toMatchObject([
      { file: 'thing.json' },
    ]);
  });
});

describe('a refusal shows', () => {
  const written = async (schema, digits) => {
    const thing = jsonInput('thing', thingWith({ n: 'DIGITS' }));
    const text = thing.text.replace('"DIGITS"', digits);
    const report = await check([jsonInput('crd', crdWith(object({ n: schema }))), { ...thing, text }]);
    return { verdict: report.verdicts.find(({ type }) => type === 'resource'), findings: ours(report) };
  };

  it.each([{}, { fieldPath: '.min' }])('the default that a rule read, with %j', async (more) => {
    const fields = {
      min: { type: 'integer' },
      max: { type: 'integer', default: 7 },
      other: { type: 'string', default: 'x' },
    };
    const { findings } = await judge(object(fields, { [RULES]: [{ rule: 'self.min <= self.max', ...more }] }), {
      min: 9,
    });
    expect(findings[0].message).toMatch(/filled in the default `spec.max: 7`\.$/);
  });

  it('the default that made one field too many', async () => {
    const fields = { a: { type: 'string' }, b: { type: 'string', default: 'x' } };
    const { findings } = await judge(object(fields, { maxProperties: 1 }), { a: 'y' });
    expect(findings[0].message).toContain('`spec.b: "x"`');
  });

  it('where a long value differs from the one that is allowed', async () => {
    const long = (end) => `${'a'.repeat(200)}${end}`;
    const { findings } = await judge({ type: 'string', enum: [long('right')] }, long('wrong'));
    expect(findings[0].message).toMatch(/wrong`.*right`/);
  });

  it('a long integer with all its digits', async () => {
    const { findings } = await written({ type: 'integer', maximum: 10 }, '9007199254740993');
    expect(findings[0].message).toBe('`spec.n` is `9007199254740993`, and must be at most 10.');
  });

  it.each([
    [{ type: 'integer' }, '9223372036854775807'],
    [{ type: 'integer', maximum: 2 ** 53 }, '9007199254740993'],
  ])('no answer where lost digits decide: %j, %s', async (schema, digits) => {
    const { verdict, findings } = await written(schema, digits);
    expect([verdict.tone, findings]).toEqual(['unknown', []]);
  });
});

describe('the CRD of a resource', () => {
  const crd = (field, role, revision) => ({
    ...jsonInput(`crd-${revision}`, crdWith(object({ [field]: { type: 'string' } }, { required: [field] })), role),
    revision,
  });
  const thing = (more) => jsonInput('thing', { ...thingWith({ b: 'x' }), ...more });
  const rulesOf = async (...inputs) => ours(await check(inputs)).map(({ rule, severity }) => `${severity} ${rule}`);

  it.each([
    ['the new one, not its twin', [crd('b'), crd('a', 'previous'), crd('a', 'live')], true],
    ['the last revision', [crd('a', 'previous', 'v1'), crd('b', 'previous', 'v2')], true],
    ['never an earlier revision', [crd('b', 'previous', 'v1'), crd('a', 'previous', 'v2')], false],
  ])('is %s', async (_, crds, accepted) => {
    const { verdicts } = await check([...crds, thing()]);
    expect(verdicts.find(({ type }) => type === 'resource').accepted).toBe(accepted);
  });

  it.each([
    { kind: 'Thnig' },
    { kind: 'thing' },
    { apiVersion: 'exmaple.com/v1' },
    { apiVersion: 'things.example.com/v1' },
    { apiVersion: 'v1' },
  ])('is offered for the slip %j', async (slip) => {
    const inputs = [crd('b'), thing(slip)];
    expect(await rulesOf(...inputs)).toEqual(['warning structural-crds/no-crd']);
    expect(await rulesOf(...applyFixes(inputs, ours(await check(inputs))[0].fixes))).toEqual([]);
  });

  it('is asked for once for a kind, and only of what was given by name', async () => {
    expect(await rulesOf(thing(), { ...thing(), name: 'other.json' })).toEqual(['note structural-crds/no-crd']);
    expect(await rulesOf({ ...thing(), discovered: true })).toEqual([]);
    expect(await rulesOf(thing({ apiVersion: 'route.openshift.io/v1', kind: 'Route' }))).toEqual([]);
  });

  it.each(['Subscription', 'OperatorGroup'])('is not asked for a %s, which another convention reads', async (kind) => {
    expect(await rulesOf(thing({ apiVersion: 'operators.coreos.com/v1', kind }))).toEqual([]);
  });
});

it.each([
  ['1.28', ['spec FieldValueInvalid', 'spec.size FieldValueNotSupported']],
  ['1.29', ['<nil> FieldValueInvalid', 'spec.size FieldValueNotSupported']],
])('on %s, a value outside its enum gives %j', async (release, causes) => {
  const schema = object({ size: { type: 'integer', enum: [1] } }, { [RULES]: [{ rule: 'self.size < 2' }] });
  const inputs = [jsonInput('crd', crdWith(schema)), jsonInput('thing', thingWith({ size: 2 }))];
  expect(causeKeys((await check(inputs, { release })).verdicts.at(-1).causes)).toEqual(causes);
});
