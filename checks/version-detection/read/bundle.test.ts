import { describe, expect, it } from 'vitest';
import { bundleOf, csv, findingsOf, rulesOf } from '../../../tests/support/bundles.ts';
import { applyFixes, check } from '../../index.ts';
import { NEWEST_RELEASE } from '../../platform/releases/releases.ts';

const FLOOR = { minKubeVersion: '1.19.0' };
const raw = (field) => ({
  name: 'csv.yaml',
  text: `apiVersion: operators.coreos.com/v1alpha1\nkind: ClusterServiceVersion\nspec:\n  ${field}\n`,
});
const annotations = (label, root = '') => ({
  name: `${root}metadata/annotations.yaml`,
  text: `annotations:\n  operators.operatorframework.io.bundle.package.v1: widget\n${label ? `  com.redhat.openshift.versions: ${label}\n` : ''}`,
});
const dockerfile = (label, name = 'bundle.Dockerfile', copy = '') => ({
  name,
  text: `FROM scratch\nLABEL operators.operatorframework.io.bundle.package.v1=widget\n${label ? `LABEL com.redhat.openshift.versions=${label}\n` : ''}${copy}`,
});
const shipped = (apiVersion, kind) => ({
  name: 'manifests/other.yaml',
  text: `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: other\n`,
});
const limit = (value) => ({ 'olm.properties': `[{"type": "olm.maxOpenShiftVersion", "value": ${value}}]` });
const native = (group, version, kind) => ({ nativeAPIs: [{ group, version, kind }] });
const discovered = (inputs) => inputs.map((input) => ({ ...input, discovered: true }));
const graded = (report) => findingsOf(report).map(({ rule, severity }) => `${severity} ${rule.split('/')[1]}`);

async function fixed(inputs) {
  const [finding] = findingsOf(await check(inputs));
  return applyFixes(inputs, finding.fixes.slice(0, 1));
}

describe('minKubeVersion', () => {
  it.each([
    ['1.20', 'min-kube-invalid', '1.20.0', true],
    ['"1.22"', 'min-kube-invalid', '1.22.0', true],
    ['">=1.22.0"', 'min-kube-invalid', '1.22.0', false],
    ['4.10', 'min-kube-invalid', '1.23.0', false],
    ['4.6.0', 'min-kube-unreachable', '1.19.0', false],
    ['v1.19.0', 'min-kube-v-prefix', '1.19.0', true],
    ['1.019.0', 'min-kube-not-semver', '1.19.0', true],
    ['1.22.7', 'min-kube-patch', '1.22.0', false],
  ])('%s is %s, and becomes %s', async (written, rule, value, safe) => {
    const inputs = [raw(`minKubeVersion: ${written} # floor`)];
    expect(findingsOf(await check(inputs))).toMatchObject([
      { rule: `version-detection/${rule}`, line: 4, column: 19, endColumn: 19 + written.length, fixes: [{ safe }] },
    ]);
    const after = await fixed(inputs);
    expect(after[0].text).toContain('# floor');
    const report = await check(after);
    expect([bundleOf(report).minKubeVersion, rulesOf(report)]).toEqual([value, []]);
  });

  it.each(['1.99.0', '${MIN_KUBE}'])('cannot tell for %s', async (value) => {
    const report = await check([csv({ minKubeVersion: value })]);
    expect([bundleOf(report).tone, rulesOf(report)]).toEqual(['unknown', []]);
  });

  it('takes a missing value from the label', async () => {
    const inputs = [csv(), annotations('v4.6')];
    expect(bundleOf(await check(inputs))).toMatchObject({ lowest: '4.1', tone: 'caution' });
    expect(bundleOf(await check(await fixed(inputs)))).toMatchObject({
      minKubeVersion: '1.19.0',
      lowest: '4.6',
      tone: 'good',
    });
  });
});

describe('APIs', () => {
  it.each([
    [['batch', 'v1', 'CronJob'], '4.8', NEWEST_RELEASE.openshift, []],
    [['batch', 'v1beta1', 'CronJob'], '4.6', '4.11', ['warning removed-api']],
    [['route.openshift.io', 'v1', 'Route'], '4.6', NEWEST_RELEASE.openshift, []],
    [['apps', 'v1', 'Scale'], '4.6', NEWEST_RELEASE.openshift, []],
    [['core', 'v1', 'Pod'], null, null, ['error native-api-unknown']],
    [['apps', 'v1', 'deployments'], null, null, ['error native-api-unknown']],
    [['apps', 'v2', 'Deployment'], null, null, ['note native-api-unknown']],
    [['batch', 'v2alpha1', 'CronJob'], null, null, ['warning no-installable-release']],
  ])('native %j', async (api, lowest, highest, findings) => {
    const report = await check([csv({ ...FLOOR, ...native(...api) })]);
    expect([bundleOf(report).lowest, bundleOf(report).highest, graded(report)]).toEqual([lowest, highest, findings]);
  });

  it('corrects a misspelt native API', async () => {
    expect(rulesOf(await check(await fixed([csv({ ...FLOOR, ...native('core', 'v1', 'configmaps') })])))).toEqual([]);
  });

  it('lets old RBAC through, which OLM decodes as v1', async () => {
    expect(rulesOf(await check([csv(FLOOR), shipped('rbac.authorization.k8s.io/v1beta1', 'ClusterRole')]))).toEqual([]);
  });

  it('names both limits when they leave nothing, and does not blame the label', async () => {
    const report = await check([
      csv({ minKubeVersion: '1.27.0' }),
      shipped('policy/v1beta1', 'PodDisruptionBudget'),
      annotations('v4.14'),
    ]);
    expect(graded(report)).toEqual(['error no-installable-release', 'warning removed-api']);
    expect(findingsOf(report)[0].message).toMatch(/up to 4\.11.*first met by 4\.14/);
  });
});

describe('olm.maxOpenShiftVersion', () => {
  const properties = (value) => ({
    name: 'metadata/properties.yaml',
    text: `properties:\n  - type: olm.maxOpenShiftVersion\n    value: ${value}\n`,
  });

  it.each([
    ['a JSON number that ends in 0', [csv(FLOOR, limit('4.20'))], '4.20', []],
    ['a YAML number that ends in 0', [csv(FLOOR), properties('4.20')], '4.2', ['error max-openshift-invalid']],
    ['two values', [csv(FLOOR, limit('"4.18"')), properties('"4.19"')], null, ['error max-openshift-invalid']],
    ['broken JSON', [csv(FLOOR, limit("'4.18'"))], null, ['error max-openshift-invalid']],
    [
      'an annotation of its own',
      [csv(FLOOR, { 'olm.maxOpenShiftVersion': '4.18' })],
      null,
      ['warning max-openshift-invalid'],
    ],
    [
      'an installed CSV',
      [csv(FLOOR, { 'operatorframework.io/properties': `{"properties": ${limit('"4.18"')['olm.properties']}}` })],
      '4.18',
      [],
    ],
    ['a release newer than the data', [csv(FLOOR, limit('"5.9"'))], '5.9', []],
  ])('%s', async (_, inputs, max, findings) => {
    const report = await check(inputs);
    expect([bundleOf(report).maxOpenShiftVersion, graded(report)]).toEqual([max, findings]);
  });

  it.each(['"4.18.3"', '"v4.18"', '"4.18.0"'])('fixes %s inside its JSON', async (value) => {
    expect(await fixed([csv(FLOOR, limit(value))])).toEqual([csv(FLOOR, limit('"4.18"'))]);
  });
});

describe('the versions label', () => {
  it.each([
    ['">=4.12"', 'v4.12'],
    ['v4.12,v4.13,v4.14', 'v4.12-v4.14'],
    ['v4.14-v4.12', 'v4.12-v4.14'],
    ['v4.5', 'v4.6'],
  ])('fixes %s to %s', async (label, corrected) => {
    expect(bundleOf(await check(await fixed([csv(FLOOR), annotations(label)]))).label).toBe(corrected);
  });

  it('narrows both copies at once, at both ends', async () => {
    const report = await check(await fixed([csv(FLOOR, limit('"4.12"')), annotations('v4.5'), dockerfile('"v4.5"')]));
    expect([bundleOf(report).label, rulesOf(report)]).toEqual(['v4.6-v4.12', []]);
  });

  it('moves a misplaced label', async () => {
    const report = await check(await fixed([csv(FLOOR, { 'com.redhat.openshift.versions': 'v4.8' }), annotations()]));
    expect([bundleOf(report).label, rulesOf(report)]).toEqual(['v4.8', []]);
  });

  it.each([
    ['v4.8', '"v4.9"', ['warning label-mismatch']],
    ['', 'v4.9', ['warning label-mismatch']],
    ['v4.8', '', ['note label-mismatch']],
    ['=v4.8', 'v4.8-v4.8', []],
    ['v4.8', '$VERSIONS', []],
  ])('%j against %j in the Dockerfile', async (inFile, inImage, findings) => {
    const inputs = [csv(FLOOR), annotations(inFile), dockerfile(inImage)];
    const report = await check(inputs);
    expect(graded(report)).toEqual(findings);
    for (const fix of findingsOf(report).flatMap(({ fixes }) => fixes)) {
      expect(rulesOf(await check(applyFixes(inputs, [fix])))).toEqual([]);
    }
  });
});

describe('in a repository', () => {
  it('gives a Dockerfile to the bundle that it copies', async () => {
    const report = await check(
      discovered([
        csv(FLOOR, undefined, 'bundle/manifests/csv.yaml'),
        annotations('v4.18', 'bundle/'),
        csv(FLOOR, undefined, 'old/manifests/csv.yaml'),
        annotations('v4.7', 'old/'),
        dockerfile(
          'v4.9',
          'docker/bundle.Dockerfile',
          'COPY bundle/manifests /manifests/\nCOPY bundle/metadata /metadata/\n',
        ),
      ]),
    );
    expect(findingsOf(report)).toMatchObject([
      { file: 'docker/bundle.Dockerfile', line: 3, message: expect.stringContaining('v4.18') },
    ]);
    expect(report.verdicts.map(({ label }) => label)).toEqual(['v4.18', 'v4.7']);
  });

  it('takes no CSV for a bundle without `metadata/annotations.yaml`, unless it was named', async () => {
    const base = csv({}, undefined, 'config/manifests/bases/csv.yaml');
    expect(await check(discovered([base]))).toMatchObject({
      verdicts: [],
      findings: [],
      coverage: [{ file: base.name, code: 'csv-base' }],
    });
    expect(rulesOf(await check([base]))).toEqual(['min-kube-missing']);
  });

  it.each([
    ['[clusterversions]', '[get]', 1],
    ['[clusterversions]', '[update]', 0],
    ['["*"]', '[get]', 0],
  ])('notes %s with %s at most once', async (resources, verbs, notes) => {
    const text = `apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: a}\nrules:\n- {apiGroups: [config.openshift.io], resources: ${resources}, verbs: ${verbs}}\n`;
    const roles = ['a', 'b'].map((name) => ({ name: `manifests/${name}.yaml`, text }));
    expect(rulesOf(await check(discovered([csv({ minKubeVersion: '1.25.0' }), ...roles])))).toHaveLength(notes);
    expect(rulesOf(await check(discovered(roles)))).toEqual([]);
  });
});
