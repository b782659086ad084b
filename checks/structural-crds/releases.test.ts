import { describe, expect, it } from 'vitest';
import { loadExample } from '../../src/examples.ts';
import { crdWith, jsonInput, thingWith } from '../../tests/support/custom-resources.ts';
import { applyFixes, check } from '../index.ts';

const RULES = 'x-kubernetes-validations';
const [subnetCrd, refusal] = loadExample('structural-crds/older-cluster').inputs;
const ruled = (...entries) =>
  crdWith({ type: 'object', properties: { namespace: { type: 'string', maxLength: 63 } }, [RULES]: entries });
const csv = (minKubeVersion) =>
  jsonInput('manifests/csv', {
    apiVersion: 'operators.coreos.com/v1alpha1',
    kind: 'ClusterServiceVersion',
    metadata: { name: 'things.v1.0.0' },
    spec: { minKubeVersion, install: { strategy: 'deployment', spec: {} } },
  });

async function judge(inputs, options) {
  const report = await check(inputs, options);
  const findings = report.findings.filter(({ rule }) => rule.startsWith('structural-crds/'));
  const verdictOf = (wanted) => report.verdicts.find(({ type }) => type === wanted);
  const found = findings.map(({ severity, rule }) => `${severity} ${rule.replace('structural-crds/', '')}`);
  return { findings, found, verdict: verdictOf('crd'), verdictOf };
}

describe('a rule that older servers refuse', () => {
  it('is a note, with the oldest release, when none is known', async () => {
    const { verdict, found } = await judge([subnetCrd]);
    expect(verdict).toMatchObject({
      tone: 'good',
      server: '1.34.3',
      oldest: { openshift: '4.18', kubernetes: '1.31' },
    });
    expect(verdict.headline).toContain('OpenShift 4.18');
    expect(verdict.releases.map(({ answer, releases }) => `${answer} ${releases[0]}`)).toEqual([
      'refuses 4.1',
      'drops 4.3',
      'refuses 4.12',
      'accepts 4.18',
    ]);
    expect(found).toEqual(['note needs-newer-release']);
  });

  it.each([
    ['the option', [subnetCrd], { release: '4.16' }],
    [
      'pasted version output',
      [subnetCrd, { name: 'version.txt', text: 'Server Version: 4.16.8\nKubernetes Version: v1.29.7+0a1b2c3\n' }],
    ],
    ['its refusal', [subnetCrd, refusal]],
    ['its refusal alone', [refusal]],
  ])('is an error that names the release, given %s', async (_, inputs, options) => {
    const { verdict, found, findings } = await judge(inputs, options);
    expect(found).toEqual(['error needs-newer-release']);
    expect(findings[0].message).toContain('OpenShift 4.18 (Kubernetes 1.31)');
    expect(findings[0].remedy).toMatch(/^Update the cluster.*without `isCIDR`/);
    expect(verdict?.tone ?? 'bad').toBe('bad');
  });

  it('is nothing on a release that takes it', async () => {
    expect((await judge([subnetCrd], { release: '4.18' })).found).toEqual([]);
  });

  it('gets its older spelling in every place at once', async () => {
    const inputs = [jsonInput('crd', ruled({ rule: "self.namespace != ''" }, { rule: 'has(self.namespace)' }))];
    const { findings } = await judge(inputs);
    const after = await judge(applyFixes(inputs, findings[0].fixes));
    expect([findings.length, after.found, after.verdict.oldest.openshift]).toEqual([1, [], '4.3']);
  });

  it('limits the bundle that admits such a release, and has two ways out', async () => {
    const inputs = [csv('1.29.0'), jsonInput('manifests/crd', ruled({ rule: "self.namespace != ''" }))];
    const { found, findings, verdict, verdictOf } = await judge(inputs);
    expect([found, verdict.tone, verdictOf('bundle').lowest]).toEqual([['error needs-newer-release'], 'bad', '4.19']);
    expect(findings[0].fixes).toHaveLength(2);
    for (const fix of findings[0].fixes) expect((await judge(applyFixes(inputs, [fix]))).found).toEqual([]);
  });

  it('is a warning in a bundle that names no oldest release', async () => {
    const { found } = await judge([csv(undefined), { ...subnetCrd, name: 'manifests/crd.yaml' }]);
    expect(found).toEqual(['warning needs-newer-release']);
  });

  it('leaves a fault that every release refuses to its own rule', async () => {
    const crd = ruled({ rule: 'isIP(self.__namespace__)' }, { rule: 'self.typo' });
    const { found, verdict } = await judge([jsonInput('crd', crd)], { release: '4.16' });
    expect([found, verdict.oldest]).toEqual([['error needs-newer-release', 'error invalid-expression'], null]);
  });
});

describe('a key that an older server drops', () => {
  const crd = jsonInput('crd', ruled({ rule: 'false', messageExpression: "'no'" }));
  const path = 'spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations';

  it.each([
    ['4.11', [path], true],
    ['4.12', [`${path}[0].messageExpression`], false],
    ['4.14', [], false],
  ])('on %s is %j', async (release, ignored, takesResource) => {
    const { verdict, verdictOf, found } = await judge([crd, jsonInput('thing', thingWith({}))], { release });
    expect([verdict.ignored, verdictOf('resource').accepted]).toEqual([ignored, takesResource]);
    expect([found.includes('warning ignored-by-release'), verdict.tone === 'good']).toEqual([
      ignored.length > 0,
      !ignored.length,
    ]);
  });

  it('is reported for a release that the bundle admits', async () => {
    const { found } = await judge([csv('1.25.0'), { ...crd, name: 'manifests/crd.json' }]);
    expect(found).toEqual(['warning ignored-by-release']);
  });

  it('fails a server-side apply only where the server has never heard of it', async () => {
    const isAccepted = async (release) => (await judge([crd], { release, applier: 'server-side' })).verdict.accepted;
    expect(await Promise.all(['4.9', '4.14'].map(isAccepted))).toEqual([false, true]);
  });
});

it('refuses v1 on a release from before it', async () => {
  const { found, verdict } = await judge([jsonInput('crd', crdWith({ type: 'string' }))], { release: '4.2' });
  expect([found, verdict.causes, verdict.oldest.openshift]).toEqual([['error needs-newer-release'], [], '4.3']);
});

it('never says that a release which accepts a CRD is too old for it', async () => {
  const { verdict } = await judge([subnetCrd], { release: '4.10' });
  expect(verdict.accepted).toBe(true);
  expect(verdict.evidence.join(' ')).toContain('from OpenShift 4.12 to OpenShift 4.17 refuse it');
  expect(verdict.evidence.join(' ')).not.toContain('needs');
});

it('says where each expression is written, in each version that shares it', async () => {
  const crd = ruled({ rule: 'true' });
  crd.spec.versions.push({ ...crd.spec.versions[0], name: 'v2', storage: false });
  const input = jsonInput('crd', crd);
  const [{ at }] = (await judge([input])).verdict.cost[0].expressions;
  expect(at.map(({ line }) => input.text.split('\n')[line - 1].trim())).toEqual(['"rule": "true"', '"rule": "true"']);
});

describe('versions whose schemas differ only in their rules', () => {
  const rule = 'oldSelf == oldSelf';
  const versions = (...schemas) => {
    const [crd, other] = schemas.map((schema) => crdWith({ type: 'string', ...schema }));
    crd.spec.versions.push({ ...other.spec.versions[0], name: 'v2', storage: false });
    return [jsonInput('crd', crd)];
  };

  it.each([
    ['a rule', {}, { [RULES]: [{ rule }] }, ['4.10', '4.11']],
    ['`optionalOldSelf`', { [RULES]: [{ rule }] }, { [RULES]: [{ rule, optionalOldSelf: true }] }, ['4.16']],
    [
      'a key that is never dropped once known',
      { [RULES]: [{ rule }] },
      { [RULES]: [{ rule, reason: 'FieldValueForbidden' }] },
      [],
    ],
    ['a rule and a description', {}, { description: 'New.', [RULES]: [{ rule }] }, []],
  ])('are refused where the server drops the difference: %s', async (_, first, second, refusing) => {
    const { verdict } = await judge(versions(first, second));
    const refused = verdict.releases.flatMap(({ answer, releases }) => (answer === 'refuses' ? releases : []));
    expect(refused).toEqual(['4.1', '4.2', ...refusing]);
    for (const release of refusing) {
      const { verdict, found } = await judge(versions(first, second), { release });
      expect(verdict.causes).toEqual([{ field: 'spec.versions', reason: 'FieldValueInvalid' }]);
      expect(found).toContain('error needs-newer-release');
    }
  });
});
