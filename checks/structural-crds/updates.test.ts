import { describe, expect, it } from 'vitest';
import { crdWith, jsonInput, thingWith } from '../../tests/support/custom-resources.ts';
import { check } from '../index.ts';

const RULES = 'x-kubernetes-validations';
const PRESERVE = 'x-kubernetes-preserve-unknown-fields';
const [STRING, INTEGER] = [{ type: 'string' }, { type: 'integer' }];
const object = (properties, more) => ({ type: 'object', properties, ...more });
const holding = (value, more) => crdWith(object({ note: STRING, value }), more);
const withVersions = (...versions) => {
  const crd = holding(STRING);
  const [template] = crd.spec.versions;
  const each = ([name, storage, spec]) => ({ ...(spec ? crdWith(spec).spec.versions[0] : template), name, storage });
  return { ...crd, spec: { ...crd.spec, versions: versions.map(each) } };
};

async function judge(olds, current, { live = [], ...options } = {}) {
  const history = [olds].flat().map((old, index) => ({ ...jsonInput('crd', old, 'previous'), revision: `r${index}` }));
  const objects = live.map((each, index) => jsonInput(index, each, 'live'));
  const { verdicts, findings } = await check([jsonInput('crd', current), ...history, ...objects], options);
  const found = findings.map(({ rule, severity }) => `${severity} ${rule.split('/')[1]}`);
  return { ...verdicts.find(({ type }) => type === 'crd-update'), found, findings };
}

describe('a change of one field', () => {
  it.each([
    ['a looser limit', { ...INTEGER, maximum: 3 }, { ...INTEGER, maximum: 9 }],
    [
      'the same limit, spelled as exclusive',
      { ...INTEGER, minimum: 1 },
      { ...INTEGER, minimum: 0, exclusiveMinimum: true },
    ],
    ['a limit that nothing can break', STRING, { ...STRING, minLength: 0 }],
    [
      'a limit that every enum value meets',
      { ...STRING, enum: ['a', 'b'] },
      { ...STRING, enum: ['b', 'a'], maxLength: 1 },
    ],
    ['a format that the server does not check', INTEGER, { ...INTEGER, format: 'int64' }],
    [
      '`int32` on a number that is bounded anyway',
      { ...INTEGER, minimum: 0, maximum: 9 },
      { ...INTEGER, minimum: 0, maximum: 9, format: 'int32' },
    ],
    ['a wider type', INTEGER, { 'x-kubernetes-int-or-string': true, anyOf: [INTEGER, STRING] }],
    ['a rule that only guards edits', STRING, { ...STRING, [RULES]: [{ rule: 'self == oldSelf' }] }],
    [
      'a reformatted rule',
      { ...INTEGER, [RULES]: [{ rule: 'self>1' }] },
      { ...INTEGER, [RULES]: [{ rule: 'self > 1', message: 'a' }] },
    ],
    [
      'a rule that keeps a field set',
      object({ a: STRING }),
      object({ a: STRING }, { [RULES]: [{ rule: '!has(oldSelf.a) || has(self.a)' }] }),
    ],
    ['required fields inside a new one', object({}), object({ a: object({ b: STRING }, { required: ['b'] }) })],
    ['a field that is still kept', object({ a: STRING }), object({}, { [PRESERVE]: true })],
    ['fields turned into a map', object({ a: STRING }), { type: 'object', additionalProperties: STRING }],
  ])('is quiet for %s', async (_, before, after) => {
    const { tone, found, changes } = await judge(holding(before), holding(after));
    expect([tone, found, changes.filter(({ effect }) => effect !== 'safe')]).toEqual(['good', [], []]);
  });

  it.each([
    ['loses-data', object({ a: STRING }), object({}), { a: 'a' }],
    [
      'loses-data',
      object({}, { [PRESERVE]: true }),
      object({ b: object({}, { [PRESERVE]: true }) }),
      { undeclared: 'a' },
    ],
    ['loses-data', { type: 'object', additionalProperties: STRING }, object({ a: STRING }), { undeclared: 'a' }],
    ['loses-data', { ...STRING, nullable: true }, STRING, null],
    ['refuses-existing', INTEGER, { ...INTEGER, maximum: 10 }, 11],
    ['refuses-existing', STRING, { ...STRING, pattern: '^[a-z]*$' }, 'A'],
    ['refuses-existing', INTEGER, { ...INTEGER, [RULES]: [{ rule: 'self <= 50' }] }, 51],
    ['refuses-existing', { type: 'array', items: STRING }, { type: 'array', items: { ...STRING, minLength: 1 } }, ['']],
  ])('%s, with a smallest object: %j to %j', async (effect, before, after, value) => {
    const { tone, changes, found } = await judge(holding(before), holding(after));
    expect(changes[0]).toMatchObject({ effect, example: { kind: 'Thing' } });
    expect([tone, changes[0].example.spec]).toEqual(['caution', { value }]);
    expect(found).toContain(effect === 'loses-data' ? 'warning field-removed' : 'warning schema-tightened');
  });

  it('finds a smallest object where a rule asks for one of two fields', async () => {
    const either = (value) =>
      crdWith(object({ a: STRING, b: STRING, value }, { [RULES]: [{ rule: 'has(self.a) != has(self.b)' }] }));
    const { changes } = await judge(either(STRING), either({ ...STRING, minLength: 1 }));
    expect(changes[0].example.spec).toEqual({ a: 'a', value: '' });
  });

  it('cannot tell for a pattern that no sample breaks', async () => {
    const { tone, found } = await judge(
      holding({ ...STRING, pattern: '^a+$' }),
      holding({ ...STRING, pattern: '^a*$' }),
    );
    expect([tone, found]).toEqual(['unknown', ['note schema-tightened']]);
  });

  it('leads to its line in both files', async () => {
    const [before, after] = [holding({ ...INTEGER, maximum: 9 }), holding({ ...INTEGER, title: 'a', maximum: 3 })];
    const lineOf = (crd) =>
      jsonInput('crd', crd)
        .text.split('\n')
        .findIndex((line) => line.includes('maximum')) + 1;
    expect((await judge(before, after)).changes).toMatchObject([
      {
        version: 'v1',
        path: 'spec.value',
        before: { role: 'previous', line: lineOf(before) },
        after: { line: lineOf(after) },
      },
    ]);
  });
});

describe('given objects', () => {
  const [before, after] = [holding(INTEGER), holding({ ...INTEGER, maximum: 3 })];
  const live = [thingWith({ value: 9 }), thingWith({ value: 1 }, { name: 'two' })];

  it.each([
    ['4.16', undefined, [false, true], 'error'],
    ['4.17', undefined, [true, true], 'warning'],
    ['4.17', 'olm', [true, true], 'error'],
  ])('on %s under %s', async (release, applier, editable, severity) => {
    const { objects, found, olm } = await judge(before, after, { live, release, applier });
    expect(objects.map((each) => each.editable)).toEqual(editable);
    expect([found.filter((each) => each.includes('tightened')), olm.v0]).toEqual([
      [`${severity} schema-tightened`],
      true,
    ]);
  });

  it('are locked on every release by a field that `spec` itself now requires', async () => {
    const required = crdWith(object({ note: STRING, value: INTEGER }, { required: ['note'] }));
    const { objects, tone } = await judge(before, required, { live });
    expect([tone, objects[0].causes]).toEqual(['bad', [{ field: 'spec.note', reason: 'FieldValueRequired' }]]);
  });

  it('lose data when storage moves to a version without the field', async () => {
    const moved = withVersions(['v1', false], ['v2', true, object({ note: STRING })]);
    const { objects, found } = await judge(withVersions(['v1', true]), moved, { live: [thingWith({ value: 'a' })] });
    expect([objects[0].read.spec, objects[0].lost, found]).toEqual([
      { value: 'a' },
      ['spec.value'],
      ['error field-removed'],
    ]);
  });

  it('cannot be followed through a conversion webhook', async () => {
    const moved = withVersions(['v1', false], ['v2', true, object({ note: STRING })]);
    const webhook = { conversionReviewVersions: ['v1'], clientConfig: { service: { name: 'a', namespace: 'b' } } };
    moved.spec.conversion = { strategy: 'Webhook', webhook };
    expect(await judge(withVersions(['v1', true]), moved)).toMatchObject({ tone: 'unknown', found: [] });
  });
});

describe('the server', () => {
  const [first, both, second] = [
    withVersions(['v1', true]),
    withVersions(['v1', false], ['v2', true]),
    withVersions(['v2', true]),
  ];

  it('remembers a storage version from the whole history', async () => {
    expect(await judge(both, second)).toMatchObject({ accepted: true });
    const { accepted, findings } = await judge([first, both], second);
    expect([accepted, findings[0].message]).toEqual([false, expect.stringContaining('`r0`')]);
    expect(await judge([first, both, second], second)).toMatchObject({ accepted: false });
  });

  it('believes a live CRD over the history', async () => {
    const migrated = { ...both, status: { storedVersions: ['v2'] } };
    expect(await judge([first, both], second, { live: [migrated] })).toMatchObject({
      accepted: true,
      found: ['warning served-version-removed'],
    });
  });

  it('warns of a version that an earlier release dropped', async () => {
    const later = withVersions(['v2', true], ['v3', false]);
    expect(await judge([first, both, second], later)).toMatchObject({
      accepted: true,
      found: ['warning stored-version-removed'],
    });
  });

  it.each([
    [
      'a map list with an optional key',
      {
        type: 'array',
        items: object({ a: STRING }),
        'x-kubernetes-list-type': 'map',
        'x-kubernetes-list-map-keys': ['a'],
      },
    ],
    ['a stored rule from a newer library', { ...STRING, maxLength: 50, [RULES]: [{ rule: 'isIP(self)' }] }],
  ])('excuses %s only if the old CRD had one', async (_, value) => {
    const options = { release: '1.30' };
    const described = holding({ ...value, description: 'a' });
    expect(await judge(holding(value), described, options)).toMatchObject({
      accepted: true,
      installsAfresh: false,
      tone: 'caution',
    });
    expect(await judge(holding(STRING), described, options)).toMatchObject({ accepted: false });
  });

  it('cannot tell between two old CRDs that nothing orders', async () => {
    const olds = [jsonInput('a', first, 'previous'), jsonInput('b', both, 'previous')];
    for (const previous of [olds, olds.toReversed()]) {
      const { verdicts } = await check([jsonInput('crd', second), ...previous]);
      expect(verdicts.find(({ type }) => type === 'crd-update')).toMatchObject({ tone: 'unknown', accepted: null });
    }
  });
});

it('names the added version in which an object can no longer be edited', async () => {
  const stricter = object({ note: STRING, value: STRING }, { required: ['value'] });
  const { objects, evidence } = await judge(
    withVersions(['v1', true]),
    withVersions(['v1', false], ['v2', true, stricter]),
    {
      live: [thingWith({ note: 'a' })],
    },
  );
  expect(objects).toMatchObject([{ editable: true, refusedAs: ['v2'] }]);
  expect(evidence.join()).toContain('Cannot be edited as `v2`');
});

it('counts an object of a history once, as its last revision', async () => {
  const revisions = [1, 2, 3].flatMap((value) =>
    [jsonInput('crd', holding(INTEGER), 'previous'), jsonInput('thing', thingWith({ value }), 'previous')].map(
      (input) => ({ ...input, revision: `r${value}` }),
    ),
  );
  const { verdicts, findings } = await check([jsonInput('crd', holding({ ...INTEGER, minimum: 3 })), ...revisions]);
  expect(verdicts.find(({ type }) => type === 'crd-update').objects).toMatchObject([{ editable: true }]);
  expect(findings.map(({ rule }) => rule)).toEqual(['structural-crds/schema-tightened']);
});

describe('an object that stays editable, but no longer fits', () => {
  const list = { type: 'array', items: STRING };
  it.each([
    ['a list that becomes a set', list, { ...list, 'x-kubernetes-list-type': 'set' }, ['a', 'a']],
    ['`int64` that becomes `int32`', { ...INTEGER, format: 'int64' }, { ...INTEGER, format: 'int32' }, 2 ** 40],
  ])('takes the tick from %s', async (_, before, after, value) => {
    const update = await judge(holding(before), holding(after), { live: [thingWith({ value })] });
    expect(update).toMatchObject({ tone: 'caution', found: ['warning schema-tightened'] });
    expect(update.objects).toMatchObject([{ editable: true, faults: [expect.stringContaining('spec.value')] }]);
    const alone = await judge(holding(before), holding(after));
    expect(alone).toMatchObject({ tone: 'caution', found: ['note schema-tightened'] });
    expect(alone.changes[0].example).toBeDefined();
  });
});

describe('a required field with a default', () => {
  const [before, after] = [
    crdWith(object({ note: STRING })),
    crdWith(object({ note: STRING, b: { ...STRING, default: 'z' } }, { required: ['b'] })),
  ];
  const live = [thingWith({ note: 'a' })];

  it('names the object that would stop OLM, unless something else applies the CRD', async () => {
    const update = await judge(before, after, { live });
    expect(update).toMatchObject({ tone: 'caution', appliedByOlm: null, found: ['warning schema-tightened'] });
    expect(update.headline).toMatch(/OLM, if it installs this CRD, stops .* `one`/);
    expect(await judge(before, after, { live, applier: 'cvo' })).toMatchObject({ tone: 'good', appliedByOlm: false });
  });

  it('has no tick without objects either', async () => {
    expect((await judge(before, after)).tone).toBe('caution');
  });
});

it('says that the given objects fit a changed pattern, and cannot tell only for others', async () => {
  const [before, after] = ['^[a-z]+$', '^[a-z0-9]+$'].map((pattern) => holding({ ...STRING, pattern }));
  const update = await judge(before, after, { live: [thingWith({ value: 'a' })] });
  expect(update).toMatchObject({ tone: 'unknown', headline: expect.stringContaining('other than the 1 given') });
});

it('takes an object from a cluster, pasted beside the new CRD, for an existing one', async () => {
  const existing = { ...thingWith({ value: 40 }), metadata: { name: 'one', uid: 'a' } };
  const text = [holding({ ...INTEGER, maximum: 10 }), existing].map((each) => JSON.stringify(each)).join('\n---\n');
  const { verdicts, findings } = await check([{ name: 'paste', text }, jsonInput('old', holding(INTEGER), 'previous')]);
  expect(verdicts.find(({ type }) => type === 'crd-update').objects).toMatchObject([{ object: { name: 'one' } }]);
  expect(verdicts.filter(({ type }) => type === 'resource')).toEqual([]);
  expect(findings.map(({ rule }) => rule)).toEqual(['structural-crds/schema-tightened']);
});

describe('a version that is no longer served', () => {
  const [both, one] = [withVersions(['v1beta1', false], ['v1', true]), withVersions(['v1', true])];
  const withFirst = (more) => ({
    ...both,
    spec: { ...both.spec, versions: both.spec.versions.map((each, at) => (at ? each : { ...each, ...more })) },
  });

  it('is a warning that tells of clusters that once stored it', async () => {
    const update = await judge(both, one);
    expect(update).toMatchObject({ tone: 'caution', found: ['warning served-version-removed'] });
    expect(update.findings[0].message).toContain('ever stored');
  });

  it('is a note once it was deprecated and stays listed', async () => {
    const update = await judge(withFirst({ deprecated: true }), withFirst({ served: false }));
    expect(update.found).toEqual(['note served-version-removed']);
  });

  it('is left to the worse finding where it was stored', async () => {
    const update = await judge([withVersions(['v1beta1', true]), both], one);
    expect(update.found).toEqual(['error stored-version-removed']);
  });
});
