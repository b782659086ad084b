import { describe, expect, it } from 'vitest';
import { crdWith, jsonInput, thingWith } from '../../tests/support/custom-resources.ts';
import { applyFixes, check } from '../index.ts';

describe('a misspelt field in a resource', () => {
  const crd = crdWith({ type: 'object', properties: { replicas: { type: 'integer' }, bare: { type: 'object' } } });
  async function judge(spec, applier) {
    const { verdicts, findings } = await check([jsonInput('crd', crd), jsonInput('thing', thingWith(spec))], {
      applier,
    });
    return {
      ...verdicts.find(({ type }) => type === 'resource'),
      rules: findings.map(({ rule }) => rule.split('/')[1]),
    };
  }

  it('is dropped by `oc apply`, and the verdict says who refuses it', async () => {
    const verdict = await judge({ replcas: 1 });
    expect(verdict).toMatchObject({ accepted: true, tone: 'caution', rules: ['pruned-field'] });
    expect(verdict.headline).toMatch(/under `oc apply`.*`kubectl apply` and server-side apply refuse/);
  });

  it('is refused by server-side apply, unless its parent declares no fields', async () => {
    expect(await judge({ replcas: 1 }, 'server-side')).toMatchObject({
      accepted: false,
      stored: null,
      rules: ['unknown-field-refused'],
    });
    expect(await judge({ bare: { a: 1 } }, 'server-side')).toMatchObject({ accepted: true, rules: ['pruned-field'] });
  });
});

it('finishes a v1beta1 CRD in which only `apiVersion` was changed, and keeps its schema', async () => {
  const { spec, ...head } = crdWith({ type: 'object', properties: { size: { type: 'integer' } } });
  const [{ schema, ...version }] = spec.versions;
  for (const versions of [{ versions: [version] }, { version: 'v1' }]) {
    const inputs = [
      jsonInput('crd', { ...head, spec: { ...spec, versions: undefined, ...versions, validation: schema } }),
    ];
    const { fixes } = (await check(inputs)).findings.find(({ severity }) => severity === 'error');
    expect(fixes).toHaveLength(1);
    const fixed = applyFixes(inputs, fixes);
    expect((await check(fixed)).findings).toEqual([]);
    expect(JSON.parse(fixed[0].text).spec.versions[0].schema.openAPIV3Schema.properties.spec).toEqual(
      schema.openAPIV3Schema.properties.spec,
    );
  }
});

it('keeps, under server-side apply, the fields of a live resource that others own', async () => {
  const text = { type: 'string' };
  const crd = crdWith({ type: 'object', properties: { mine: text, gone: text, theirs: text }, required: ['theirs'] });
  const managedFields = [
    { manager: 'kubectl', operation: 'Apply', fieldsV1: { 'f:spec': { 'f:mine': {}, 'f:gone': {} } } },
  ];
  const live = thingWith({ mine: 'a', gone: 'a', theirs: 'a' }, { metadata: { name: 'one', managedFields } });
  const inputs = [jsonInput('crd', crd), jsonInput('thing', thingWith({ mine: 'b' })), jsonInput('live', live, 'live')];
  const { verdicts } = await check(inputs, { applier: 'server-side' });
  expect(verdicts.find(({ type }) => type === 'resource').stored.spec).toEqual({ mine: 'b', theirs: 'a' });
});
