import { expect, it } from 'vitest';
import { check } from '../index.ts';
import { hasPlaceholder } from './placeholders.ts';

it.each(['${name}', '${{REPLICAS}}', '$(POD_NAME)', '$WEBHOOK_ENABLED', 'widget:$TAG', '{{ .Name }}'])(
  'takes %s for a placeholder',
  (value) => expect(hasPlaceholder(value)).toBe(true),
);

it.each(['$5', 'US$', 'a$b', '$Money', '^[A-Z]+$', 3])('does not take %s for one', (value) =>
  expect(hasPlaceholder(value)).toBe(false),
);

it.each([
  [true, []],
  [false, ['structural-crds/invalid-resource']],
])('judges `<size>` in a resource only if the file was named (discovered: %s)', async (discovered, rules) => {
  const text = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {plural: widgets, kind: Widget}
  versions:
  - name: v1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer}}}}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: a}
size: <size>
`;
  const { findings } = await check([{ name: 'a.yaml', text, discovered }]);
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});
