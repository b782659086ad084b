import { expect, it } from 'vitest';
import { check } from '../../index.ts';
import { slimInputs } from './slim.ts';

const crd = (plural, properties) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ${plural}.example.com
  managedFields:
  - manager: kubectl
spec:
  group: example.com
  scope: Cluster
  names: {plural: ${plural}, kind: Thing}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        description: Long prose, which goes on and on.
        type: object
        properties: ${properties}
`;

async function slimmed(text) {
  const inputs = [{ name: 'paste', text }];
  return (await slimInputs(inputs, {}, await check(inputs))).inputs[0].text;
}

it('keeps only the objects that have findings, without descriptions and managedFields', async () => {
  const text = await slimmed(`${crd('sounds', '{a: {type: string}}')}---\n${crd('faults', '{description: {}}')}`);
  expect(text).toContain('properties: {description: {}}');
  expect(text).not.toMatch(/sounds|Long prose|managedFields/);
});

it('keeps a description on which the verdict depends', async () => {
  expect(
    await slimmed(crd('faults', '{metadata: {type: object, description: Too much. It should not be here.}}')),
  ).toContain('Too much.');
});

it('keeps the resource that decides an operator’s verdict', async () => {
  const operator = 'console 4.18.1 False False False 5m\n';
  const resource = 'apiVersion: operator.openshift.io/v1\nkind: Console\nmetadata: {name: cluster}\n';
  expect(await slimmed(`${operator}---\n${resource}spec: {managementState: Removed}\n`)).toContain('Removed');
});
