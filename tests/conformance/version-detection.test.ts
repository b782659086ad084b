import { describe, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { compareMinKube, sdkOpinion } from '../../checks/platform/olm/min-kube.ts';
import { admits, parseLabel } from '../../checks/platform/olm/versions-label.ts';
import { NEWEST_RELEASE } from '../../checks/platform/releases/releases.ts';
import {
  blocksUpdate,
  minorForOlmV0,
  minorForOlmV1,
  parseProperties,
  updateLimit,
} from '../../checks/version-detection/model/max-openshift.ts';
import { bundleOf, csv, rulesOf } from '../support/bundles.ts';
import { caseFolder, caseInput, caseRows, describeOutside } from '../support/cases.ts';

const minor = (version) => version.split('.').slice(0, 2).join('.');

describe.each(caseRows('versions/min-kube-version.jsonl'))(
  'minKubeVersion $minKubeVersion on $serverGitVersion',
  (row) => {
    const { minKubeVersion, serverGitVersion, met, invalid, serverInvalid } = row;

    it('agrees with OLM and operator-sdk', () => {
      expect(compareMinKube(minKubeVersion, serverGitVersion)).toEqual({ met, invalid, serverInvalid });
      expect(sdkOpinion(minKubeVersion)).toBe(row.sdk);
    });

    it('agrees through check', async () => {
      const version = {
        name: 'version.json',
        text: JSON.stringify({ serverVersion: { gitVersion: serverGitVersion } }),
      };
      const report = await check([csv({ minKubeVersion }), version]);
      expect(bundleOf(report).cluster).toEqual({ gitVersion: serverGitVersion, met });
      if (!serverInvalid) expect(rulesOf(report).includes('min-kube-invalid')).toBe(invalid);
    });
  },
);

describe.each(caseRows('versions/max-openshift-version.jsonl'))('$olmProperties on $clusterVersion', (row) => {
  const release = minor(row.clusterVersion);

  it('agrees with both OLMs', () => {
    const answer = (readMinor) => {
      const limit = updateLimit(parseProperties(row.olmProperties) ?? [], readMinor);
      return {
        parsed: limit.max ?? null,
        invalid: limit.state === 'invalid',
        blocksUpgrade: blocksUpdate(limit, release),
      };
    };
    expect(answer(minorForOlmV0)).toEqual({
      parsed: row.parsed,
      invalid: row.invalid,
      blocksUpgrade: row.blocksUpgrade,
    });
    if (row.olmV1) expect(answer(minorForOlmV1)).toMatchObject(row.olmV1);
  });

  it('agrees through check', async () => {
    const bundle = bundleOf(await check([csv({}, { 'olm.properties': row.olmProperties })]));
    expect(bundle.maxOpenShiftVersion).toBe(row.parsed);
    expect(bundle.releases.find((each) => each.release === release)).toMatchObject({
      blocksUpgrade: row.blocksUpgrade,
      ...(row.olmV1 && { blocksUpgradeOlmV1: row.olmV1.blocksUpgrade }),
    });
  });
});

describe.each(caseRows('versions/openshift-versions-label.jsonl'))('label $label on $release', (row) => {
  it('agrees with the catalog validator', () => {
    const range = parseLabel(row.label);
    expect({ included: admits(range, row.release), invalid: !range }).toEqual({
      included: row.included,
      invalid: row.invalid,
    });
  });
});

/** The cases were labelled when 5.0 was the newest release. */
const upToNewest = (highest) => (highest === '5.0' ? NEWEST_RELEASE.openshift : highest);

describeOutside('real bundles', () => {
  describe.each([false, true])('real bundles, discovered: %s', (discovered) => {
    it.each(caseRows('versions/bundles/index.jsonl'))('$dir', async ({ dir, expect: expected }) => {
      const report = await check(caseFolder(`versions/bundles/${dir}`, { discovered }));
      const { findings, minKubeVersion, ...fields } = expected;
      expect(bundleOf(report)).toMatchObject({
        ...fields,
        highest: upToNewest(fields.highest),
        minKubeVersion: minKubeVersion && String(minKubeVersion),
      });
      // The cases say nothing of install modes.
      const found = rulesOf(report).filter((rule) => rule !== 'olmv1-install-mode');
      expect([...new Set(found)].sort()).toEqual(findings.toSorted());
    });
  });
});

describeOutside('all real bundles', () => {
  it('keeps the bundles apart in one run', async () => {
    const { verdicts } = await check(caseFolder('versions/bundles', { discovered: true }));
    for (const {
      dir,
      expect: { lowest, highest, label },
    } of caseRows('versions/bundles/index.jsonl')) {
      const own = verdicts.filter(({ type, file }) => type === 'bundle' && file.includes(`/${dir}/`));
      expect(own).toMatchObject([{ lowest, highest: upToNewest(highest), label }]);
    }
  });
});

describeOutside('output of real clients', () => {
  const needing = (group, version, kind) => csv({ nativeAPIs: [{ group, version, kind }] });
  const answer = async (bundle, file) =>
    bundleOf(await check([bundle, caseInput(`versions/discovery/${file}`)])).onCluster.answer;

  it.each(caseFolder('versions/discovery'))('reads all of $name', async (input) => {
    const report = await check([csv({ minKubeVersion: '1.19.0' }), input]);
    expect(report.findings).toEqual([]);
    expect(report.skipped).toEqual([]);
    expect(bundleOf(report).onCluster).toBeDefined();
  });

  it.each([
    ['1.21.2/kubectl-version.txt', 'v1.21.2', false],
    ['1.34.3/oc-version.txt', 'v1.34.3', true],
    ['1.34.3/oc-version.json', 'v1.34.3', true],
  ])('takes the server version from %s', async (file, gitVersion, met) => {
    const report = await check([csv({ minKubeVersion: '1.25.0' }), caseInput(`versions/discovery/${file}`)]);
    expect(bundleOf(report).cluster).toEqual({ gitVersion, met });
  });

  it.each([
    ['1.21.2/api-resources.txt', 'policy/v1beta1/PodSecurityPolicy', 'yes'],
    ['1.25.3/api-resources.txt', 'policy/v1beta1/PodSecurityPolicy', 'no'],
    ['1.22.4/api-resources.txt', 'batch/v1beta1/CronJob', 'unknown'],
    ['1.34.3/api-resources-wide.txt', 'apps/v1/Deployment', 'yes'],
    ['1.34.3/api-resources.txt', 'route.openshift.io/v1/Route', 'no'],
    ['1.22.4/api-versions.txt', 'batch/v1beta1/CronJob', 'unknown'],
    ['1.25.3/api-versions.txt', 'batch/v1beta1/CronJob', 'no'],
    ['1.21.2/api-resources-partial.txt', 'metrics.k8s.io/v1beta1/PodMetrics', 'unknown'],
    ['1.21.2/api-resources-partial.txt', 'route.openshift.io/v1/Route', 'no'],
  ])('%s and %s: %s', async (file, api, expected) => {
    expect(await answer(needing(...api.split('/')), file)).toBe(expected);
  });
});

describe('installs that a real OLM ran', () => {
  const rows = caseRows('olm/upgrades.jsonl');
  const asInput = (objects, role) => ({
    name: 'bundle.yaml',
    role,
    text: objects.map((each) => JSON.stringify(each)).join('\n---\n'),
  });
  const server = { name: 'version', text: 'Server Version: v1.34.3' };
  const operatorGroup = ({ namespace, targetNamespaces = [namespace] }) => ({
    name: 'group.yaml',
    text: JSON.stringify({
      apiVersion: 'operators.coreos.com/v1',
      kind: 'OperatorGroup',
      metadata: { name: 'group', namespace },
      spec: { targetNamespaces },
    }),
  });
  const verdictOf = async ({ current, previous }, ...more) =>
    bundleOf(await check([asInput(current), ...more, ...(previous.length > 0 ? [asInput(previous, 'previous')] : [])]));

  it.each(rows.filter(({ recorded }) => recorded.outcome === 'succeeded'))('$id installs', async (row) => {
    expect(await verdictOf(row, server, operatorGroup(row))).toMatchObject({
      tone: expect.stringMatching(/good|caution/),
      onCluster: { answer: 'yes' },
    });
  });

  const unmet = rows.filter(
    ({ id, recorded }) => /^(?:install|LimitRange)\//.test(id) && recorded.outcome !== 'succeeded',
  );

  it.each(unmet)('$id does not', async (row) => {
    const verdict = await verdictOf(row, server, operatorGroup(row));
    const mode = /^(\w+) InstallModeType/.exec(row.recorded.message)?.[1];
    if (mode) expect(verdict.installModes ?? []).not.toContain(mode);
    expect(verdict.tone).not.toBe('good');
    if (mode && row.previous.length === 0) expect(verdict).toMatchObject({ tone: 'bad', lowest: null });
    if (/min-kube|native-api/.test(row.id)) expect(verdict.onCluster.answer).toBe('no');
  });

  it.each(unmet.filter(({ id, recorded }) => id.startsWith('install/') && recorded.message))(
    'the message of $id is explained',
    async ({ recorded }) => {
      for (const text of [recorded.message, ...(recorded.csv?.unmet ?? []).map(({ message }) => message)]) {
        expect(rulesOf(await check([{ name: 'pasted', text }])), text).toHaveLength(1);
      }
    },
  );
});

it.each([
  ['clusterversions-forbidden', 'clusterversion-forbidden', 'carry on without the version'],
  ['chart-kube-version-message', 'chart-kube-version', 'kubeVersion: ">= 1.24.0-0"'],
])('answers the report %s', async (folder, rule, words) => {
  const input = caseInput(`reports/${folder}/error.txt`);
  for (const prefix of ['', 'widget-operator: ']) {
    const { findings, skipped } = await check([{ ...input, text: prefix + input.text }]);
    expect(findings).toMatchObject([{ rule: `version-detection/${rule}`, remedy: expect.stringContaining(words) }]);
    expect(skipped).toEqual([]);
  }
});

describe('the written cases on catalogs, the strip and Go', () => {
  const reportOn = (folder, options?) =>
    check(
      caseFolder(folder).flatMap((input) =>
        input.name.endsWith('expected.md') ? [] : { ...input, discovered: !input.name.endsWith('.txt') },
      ),
      options,
    );
  const faultsOf = ({ findings }) =>
    findings.filter(({ rule }) => !rule.startsWith('structural-crds/')).map(({ rule }) => rule.split('/')[1]);

  it.each([
    ['faults/catalog-bundle', {}, ['max-openshift-invalid', 'min-kube-unreachable']],
    ['faults/olm-release-config', {}, ['selector-changed']],
    ['faults/olm-catalog-has-no-edge', {}, []],
    ['faults/olmv1-webhook', { release: '4.20' }, ['olmv1-webhook']],
    ['faults/olmv1-webhook', { release: '4.21' }, []],
    ['faults/strip-contradicts-headline', {}, ['unsupported-kind']],
    ['reports/label-ends-before-release', { release: '4.19' }, ['label-excludes-release']],
    ['reports/requirement-other-than-version', {}, ['requirement-unmet']],
    ['reports/go-detects-openshift-by-group', {}, ['go-openshift-by-group']],
  ])('%s with %j', async (folder, options, rules) => {
    expect(faultsOf(await reportOn(folder, options))).toEqual(rules);
  });

  it('shows no release that installs a bundle with a Route', async () => {
    const { releases } = bundleOf(await reportOn('faults/strip-contradicts-headline'));
    expect(releases.filter(({ installs, why }) => installs || !why.installs.includes('Route'))).toEqual([]);
  });

  it('does not say "and later" past the end of the label', async () => {
    expect(bundleOf(await reportOn('reports/label-ends-before-release')).headline).toContain('4.14 to 4.17, where');
  });
});
