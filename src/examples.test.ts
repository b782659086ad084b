import { expect, test } from 'vitest';
import { check } from '../checks/index.ts';
import { guideFaults, guideNames, loadExample } from './examples.ts';

test.each(guideNames())('the operator of the guide %s has no findings', async (name) => {
  expect(await guideFaults(name)).toEqual([]);
});

test.each([
  [
    'built-in-operator',
    '0000_50_widget_06-clusteroperator.yaml',
    'name: operator',
    'name: server',
    'no-operator-version',
  ],
  ['built-in-operator', '0000_50_widget_02-settings.yaml', 'Managed', 'Off', 'structural-crds/'],
  ['olm-operator', 'clusterserviceversion.yaml', '1.29.0', '4.16.0', 'min-kube-unreachable'],
])('%s is clean because it was judged: a fault in %s is found', async (name, file, right, wrong, rule) => {
  const inputs = loadExample(`guides/${name}`).inputs.map((input) =>
    input.name.endsWith(file) ? { ...input, text: input.text.replace(right, wrong) } : input,
  );
  expect((await check(inputs)).findings.map((finding) => finding.rule).join()).toContain(rule);
});
