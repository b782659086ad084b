import { expect, it } from 'vitest';
import { bundleOf } from '../../../tests/support/bundles.ts';
import { bundleFiles, file } from '../../../tests/support/catalogs.ts';
import { check } from '../../index.ts';

const object = (kind, metadata, rest) => ({ apiVersion: 'operators.coreos.com/v1alpha1', kind, metadata, ...rest });
const group = (namespace, spec, status) => object('OperatorGroup', { name: 'group', namespace }, { spec, status });
const subscription = (namespace, name = 'widget') => object('Subscription', { name, namespace }, { spec: { name } });
const installed = (phase, watched) =>
  object(
    'ClusterServiceVersion',
    { name: 'widget.v0.9.0', namespace: 'own', annotations: { 'olm.targetNamespaces': watched } },
    { status: { phase } },
  );
const OWN = { targetNamespaces: ['own'] };
const SELECTED = { selector: { matchLabels: { team: 'a' } } };

it.each([
  ['no OLM object', [], 'good'],
  ['a Subscription', [subscription('own')], 'unknown'],
  ['a Subscription in the global namespace', [subscription('openshift-operators')], 'good'],
  ["another package's Subscription", [subscription('own', 'gadget')], 'good'],
  ["another namespace's group", [subscription('own'), group('other', {})], 'unknown'],
  ['its group among others', [subscription('own'), group('own', {}), group('other', OWN)], 'good'],
  ['its narrow group among others', [subscription('own'), group('own', OWN), group('other', {})], 'bad'],
  ['two groups that differ', [group('own', OWN), group('other', {})], 'unknown'],
  ['a selector', [group('own', SELECTED)], 'unknown'],
  ['a selector and what it found', [group('own', SELECTED, { namespaces: ['a', 'b'] })], 'bad'],
  ['an empty selector', [group('own', { selector: {} })], 'good'],
  ['an installed version that watches all', [subscription('own'), installed('Succeeded', '')], 'good'],
  ['an installed version that watches one', [installed('Succeeded', 'own')], 'bad'],
  ['a pending version without the annotation', [installed('Pending')], 'unknown'],
])('a bundle for AllNamespaces alone, beside %s', async (_, objects, tone) => {
  const live = objects.map((each, at) => file(`${at}.yaml`, each, { discovered: false, role: 'live' }));
  for (const release of [undefined, '4.16'])
    expect(bundleOf(await check([...bundleFiles('1.0.0'), ...live], { release })).tone).toBe(tone);
});
