import { describe, expect, it } from 'vitest';
import { applyFixes, check } from '../../index.ts';

const profile = (name) => ({ [`include.release.openshift.io/${name}`]: 'true' });
const [SELF, HOSTED] = ['self-managed-high-availability', 'ibm-cloud-managed'].map(profile);
const BOTH = { ...SELF, ...HOSTED };
const DELETE = { 'release.openshift.io/delete': 'true' };
const capability = (name) => ({ 'capability.openshift.io/name': name });
const featureSet = (name) => ({ 'release.openshift.io/feature-set': name });
const featureGate = (name) => ({ 'release.openshift.io/feature-gate': name });

function object(kind, annotations, metadata = {}) {
  const apiVersion = kind === 'Deployment' ? 'apps/v1' : 'v1';
  const namespace = kind === 'Namespace' ? undefined : 'widget';
  const spec = kind === 'Deployment' ? { template: { spec: { serviceAccountName: 'widget' } } } : undefined;
  return { apiVersion, kind, metadata: { name: 'widget', namespace, annotations, ...metadata }, spec };
}

const files = (objects, about = {}) =>
  objects.map((each, at) => ({ name: `manifests/${at}.json`, text: JSON.stringify(each, null, 2), ...about }));
const old = (objects) => files(objects, { role: 'previous' });

async function found(inputs, options?) {
  const { findings } = await check(inputs, options);
  return findings
    .filter(({ rule }) => rule.startsWith('naming/'))
    .map(({ rule, object, code }) => [rule.slice('naming/'.length), object.kind, code].join(' ').trim());
}

describe('a manifest in no profile', () => {
  const bare = object('ConfigMap');

  it.each([
    ['a Deployment that has one', files([bare, object('Deployment', SELF)], { discovered: true })],
    ['image-references', [...files([bare]), { name: 'manifests/image-references', text: '', discovered: true }]],
  ])('is found by %s, gets no tick, and is fixed', async (_, inputs) => {
    expect(await found(inputs)).toEqual(['missing-profile ConfigMap']);
    const { verdicts, findings } = await check(inputs, { applier: 'cvo' });
    expect(verdicts.find(({ object }) => object?.kind === 'ConfigMap')).toMatchObject({
      tone: 'unknown',
      result: null,
    });
    const { fixes } = findings.find(({ rule }) => rule === 'naming/missing-profile');
    expect(await found(applyFixes(inputs, fixes))).toEqual([]);
  });

  it.each([
    ['with nothing that shows a release', files([bare])],
    ['in a folder where only a copied file has one', files([bare, object('Secret', SELF)])],
    ['as a variant', files([object('Deployment', {}, { namespace: undefined }), object('Deployment', SELF)])],
    ['with another applier', [...files([object('Deployment', SELF)]), { ...files([{}, bare])[1], applier: 'helm' }]],
    ['from a cluster', files([object('ConfigMap', {}, { uid: 'a' }), object('Deployment', SELF)])],
    ['with only a capability', files([object('Deployment', capability('Console'))])],
  ])('is left alone %s', async (_, inputs) => {
    expect(await found(inputs)).toEqual([]);
  });

  it('is found by the applier alone only if it was given by name, or most beside it have one', async () => {
    expect(await found(files([bare]), { applier: 'cvo' })).toEqual(['missing-profile ConfigMap']);
    const walked = (...others) => found(files([bare, ...others], { discovered: true }), { applier: 'cvo' });
    expect(await walked(object('Secret', SELF))).toEqual([]);
    expect(await walked(object('Secret', SELF), object('Service', SELF))).toEqual(['missing-profile ConfigMap']);
  });
});

it.each([
  [profile('self-managed-high-availabilty'), 'unknown-profile'],
  [{ 'include.release.openshift.io/self-managed-high-availability': 'True' }, 'profile-value'],
  [{ ...SELF, ...capability('Console,Build') }, 'unknown-capability'],
  [{ ...SELF, ...featureSet('Default, OKD') }, 'unknown-feature-set'],
  [{ ...SELF, ...featureSet('Default'), ...featureGate('A') }, 'set-and-gate'],
  [{ ...SELF, ...featureGate('TechPreviewNoUpgrade') }, 'set-as-gate'],
  [{ ...SELF, ...featureGate('A, -A') }, 'gate-on-and-off'],
  [{ ...SELF, 'release.openshift.io/major-version': '5' }, 'major-version-kind'],
  [{ ...SELF, ...capability('Console+Build'), ...featureGate('A, -B') }, undefined],
  [{ ...SELF, ...capability(''), 'include.release.openshift.io/hypershift': 'false' }, undefined],
])('skips a manifest with %j for %s', async (annotations, code) => {
  expect(await found(files([object('ConfigMap', annotations)]))).toEqual(
    code ? [`skipped-manifest ConfigMap ${code}`] : [],
  );
});

it.each([
  ['the last profile', SELF, [{}], ['profile-dropped ConfigMap profile']],
  ['one of two', BOTH, [SELF], ['profile-dropped ConfigMap profile']],
  ['the default feature set', SELF, [{ ...SELF, ...featureSet('OKD') }], ['profile-dropped ConfigMap feature-set']],
  ['a profile of a deletion', BOTH, [{ ...SELF, ...DELETE }], ['skipped-deletion ConfigMap']],
  ['a profile that a variant takes over', BOTH, [SELF, HOSTED], []],
  ['a profile in which it is now deleted', BOTH, [SELF, { ...HOSTED, ...DELETE }], []],
  ['a profile that no cluster runs', { ...SELF, ...profile('single-node-developer') }, [SELF], []],
  ['nothing, for a new capability', SELF, [{ ...SELF, ...capability('Console') }], []],
])('judges a change that drops %s', async (_, before, after, expected) => {
  const inputs = [...files(after.map((each) => object('ConfigMap', each))), ...old([object('ConfigMap', before)])];
  expect(await found(inputs)).toEqual(expected);
});

describe.each(['Namespace', 'ServiceAccount'])("a Deployment's %s", (kind) => {
  it.each([
    [BOTH, [SELF], 'profile'],
    [SELF, [{ ...SELF, ...capability('Console') }], 'capability'],
    [SELF, [{ ...SELF, ...featureSet('TechPreviewNoUpgrade') }], 'feature-set'],
    [BOTH, [SELF, HOSTED], undefined],
    [{ ...SELF, ...capability('Console+Build') }, [{ ...BOTH, ...capability('Console') }], undefined],
    [{ ...SELF, ...profile('single-node-developer') }, [SELF], undefined],
    [BOTH, [], undefined],
  ])('with %j and %j differs by %s', async (deployment, copies, reason) => {
    const inputs = files([object('Deployment', deployment), ...copies.map((each) => object(kind, each))]);
    expect(await found(inputs)).toEqual(reason ? [`profile-mismatch Deployment ${reason}`] : []);
  });
});

it('lists the manifests of a release by profile', async () => {
  const objects = [
    object('Namespace', BOTH),
    object('ConfigMap', { ...SELF, ...capability('Console') }),
    object('Secret', { ...HOSTED, ...DELETE }),
  ];
  const { verdicts } = await check(files(objects));
  expect(verdicts).toMatchObject([
    {
      type: 'profiles',
      tone: 'good',
      rows: [
        { profiles: ['self-managed-high-availability', 'ibm-cloud-managed'] },
        { profiles: ['self-managed-high-availability'], capabilities: ['Console'] },
        { profiles: ['ibm-cloud-managed'], deletes: true },
      ],
    },
  ]);
});
