import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { check } from '../../index.ts';

const entry = (kind, name, status, message, more = {}) => ({
  ...more,
  group: '',
  kind,
  message,
  name,
  status,
  version: 'v1',
});
const VERSION = entry(
  'ClusterServiceVersion',
  'widget.v1.0.0',
  'Present',
  'CSV minKubeVersion (1.27.0) less than server version (v1.29.6)',
);
const CRD = entry(
  'CustomResourceDefinition',
  'widgets.example.com',
  'Present',
  'CRD is present and Established condition is true',
);
const RULE = {
  group: 'rbac.authorization.k8s.io',
  kind: 'PolicyRule',
  message: 'cluster rule:{"verbs":["get"],"resources":["pods"]}',
  status: 'NotSatisfied',
  version: 'v1',
};
const ACCOUNT = entry(
  'ServiceAccount',
  'widget',
  'PresentNotSatisfied',
  'Policy rule not satisfied for service account',
  { dependents: [RULE, RULE] },
);

const describeFields = (fields, indent) =>
  Object.entries(fields).flatMap(([key, value]) => {
    const title = `${indent}${key[0].toUpperCase()}${key.slice(1)}:`;
    return Array.isArray(value)
      ? [title, ...value.flatMap((each) => describeFields(each, `${indent}  `))]
      : `${title}  ${value}`;
  });

describe.each([
  ['a YAML field', (requirementStatus) => dump({ requirementStatus }, { noRefs: true })],
  ['a YAML list', (all) => dump(all, { noRefs: true })],
  ['CRLF', (requirementStatus) => dump({ requirementStatus }, { noRefs: true }).replaceAll('\n', '\r\n')],
  ['indented JSON', (all) => JSON.stringify(all, null, 4)],
  ['one line of JSON', (all) => JSON.stringify(all)],
  [
    '`oc describe`',
    (all) => ['  Requirement Status:', ...all.flatMap((each) => describeFields(each, '    '))].join('\n'),
  ],
  [
    'a whole ClusterServiceVersion',
    (requirementStatus) =>
      dump(
        {
          apiVersion: 'operators.coreos.com/v1alpha1',
          kind: 'ClusterServiceVersion',
          metadata: { name: 'widget.v1.0.0' },
          spec: { minKubeVersion: '1.27.0' },
          status: { phase: 'Pending', reason: 'RequirementsNotMet', requirementStatus },
        },
        { noRefs: true },
      ),
  ],
])('a requirementStatus as %s', (_, print) => {
  it.each([
    [ACCOUNT, 'lacks a permission'],
    [entry('ServiceAccount', 'widget', 'NotPresent', 'Service account does not exist'), '`widget` does not exist'],
    [
      entry('CustomResourceDefinition', 'gadgets.example.com', 'NotPresent', 'CRD is not present'),
      '`gadgets.example.com` is not on',
    ],
    [entry('APIService', 'v1.example.com', 'DeploymentNotFound', ''), 'missing or not available'],
    [entry('Route', '', 'NotPresent', 'Native API does not exist'), 'the kind `Route`'],
  ])('names the unmet entry, and those that block nothing (%#)', async (unmet, words) => {
    const { findings, coverage } = await check([{ name: 'pasted', text: print([VERSION, CRD, unmet]) }]);
    expect(findings).toMatchObject([
      { rule: 'version-detection/requirement-unmet', message: expect.stringContaining(words) },
    ]);
    expect(findings[0].message).toMatch(/`minKubeVersion` is met.*blocks nothing: `widgets.example.com`/);
    expect(coverage.filter(({ state }) => state === 'not-judged')).toEqual([]);
  });
});

it('has no finding where every entry is met', async () => {
  const report = await check([{ name: 'pasted', text: dump({ requirementStatus: [VERSION, CRD] }) }]);
  expect(report).toMatchObject({ findings: [], recognised: [{ what: expect.stringContaining('every entry met') }] });
});
