import { expect, it } from 'vitest';
import { readInputs } from '../../input/read.ts';
import { inventoryOf } from './index.ts';

const object = ({ apiVersion = 'apps/v1', namespace = 'a', annotations = {} } = {}) =>
  JSON.stringify({ apiVersion, kind: 'Deployment', metadata: { name: 'web', namespace, annotations } });

function twinOf(input, previous) {
  const inputs = [input, ...Object.entries(previous).map(([name, text]) => ({ name, text, role: 'previous' }))];
  const { workspace } = readInputs(inputs);
  return inventoryOf(workspace).twinsOf(workspace.manifests[0]).previous?.source.name;
}

it('pairs by group, kind, namespace and name, whatever the version', () => {
  const previous = {
    group: object({ apiVersion: 'extensions/v1' }),
    namespace: object({ namespace: 'b' }),
    version: object({ apiVersion: 'apps/v1beta2' }),
  };
  expect(twinOf({ name: 'new', text: object() }, previous)).toBe('version');
});

it('prefers the same path, also below another root', () => {
  const previous = { 'old/bindata/web.yaml': object(), 'old/manifests/web.yaml': object() };
  expect(twinOf({ name: 'new/manifests/web.yaml', text: object() }, previous)).toBe('old/manifests/web.yaml');
});

it('then prefers the same profiles', () => {
  const hosted = object({ annotations: { 'include.release.openshift.io/ibm-cloud-managed': 'true' } });
  expect(twinOf({ name: 'new', text: hosted }, { plain: object(), hosted })).toBe('hosted');
});

it.each([
  ['a file that still holds the object', ['example.yaml', 'web.yaml'], undefined],
  ['a file that is gone', ['example.yaml'], 'web.yaml'],
])('pairs a new file with %s only if the object has moved', (_, names, expected) => {
  const inputs = [...names.map((name) => ({ name })), { name: 'web.yaml', role: 'previous' }];
  const { workspace } = readInputs(inputs.map((input) => ({ ...input, text: object() })));
  const twins = workspace.manifests.map((manifest) => inventoryOf(workspace).twinsOf(manifest).previous?.source.name);
  expect(twins).toEqual([expected, 'web.yaml'].slice(0, names.length));
});

it('does not take a capability annotation for a sign of the cluster-version operator', () => {
  const text = object({ annotations: { 'capability.openshift.io/name': 'Console' } });
  const { workspace } = readInputs([{ name: 'web.yaml', text }]);
  expect(inventoryOf(workspace).applierOf(workspace.manifests[0])).toEqual({});
});
