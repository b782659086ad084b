import { expect, it } from 'vitest';
import { findingsOf } from '../../../tests/support/bundles.ts';
import { bundleFiles, file } from '../../../tests/support/catalogs.ts';
import { applyFixes, check } from '../../index.ts';

const BASE = 'config/manifests/bases/widget.clusterserviceversion.yaml';
const base = (minKubeVersion) =>
  file(BASE, {
    apiVersion: 'operators.coreos.com/v1alpha1',
    kind: 'ClusterServiceVersion',
    metadata: { name: 'widget.vX.Y.Z' },
    spec: { minKubeVersion, version: '0.0.0' },
  });

it('fixes `minKubeVersion` in the base, and in the bundle that is generated from it', async () => {
  const inputs = [base('4.16.0'), ...bundleFiles('1.0.0', { minKubeVersion: '4.16.0' })];
  const findings = findingsOf(await check(inputs));
  expect(findings).toMatchObject([{ file: BASE, alsoAt: [{ file: inputs[1].name }] }]);
  const fixed = applyFixes(inputs, findings[0].fixes);
  expect(fixed.filter(({ text }) => text.includes('minKubeVersion: 1.29.0'))).toHaveLength(2);
});

it('leaves alone a base that says something else, and judges it by itself', async () => {
  const report = await check([base('v1.29.0'), ...bundleFiles('1.0.0', { minKubeVersion: '4.16.0' })]);
  const edited = findingsOf(report).map(({ fixes }) => fixes[0].edits.map((edit) => edit.file === BASE));
  expect(edited).toEqual([[true], [false]]);
});
