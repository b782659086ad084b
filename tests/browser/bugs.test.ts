import { describe, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { caseFolder, caseInput, describeOutside } from '../support/cases.ts';
import {
  copyFromDialog,
  editorText,
  follow,
  headline,
  load,
  press,
  shownResult,
  shownRules,
} from '../support/validator.ts';
import { siteForTests } from './site.ts';

// The real inputs behind the five bug reports, opened in the built pages.

const site = await siteForTests();
describeOutside('the five bugs', () => {
  const pair = (name) => [
    caseInput(`labels/real/${name}.after.yaml`),
    caseInput(`labels/real/${name}.before.yaml`, { role: 'previous' }),
  ];
  const bundle = (name) => caseFolder(`versions/bundles/${name}`);
  const operator = (name) => [caseInput(`cluster-operators/objects/${name}.yaml`)];
  const proxy = (commit) => [caseInput(`crd/real/openshift_${commit}.0000_03_config-operator_01_proxy.crd.yaml`)];
  const DROPPED = pair('apiserver-operator-ns-dropped');
  const BAREMETAL = caseFolder('cluster-operators/manifests/cluster-baremetal-operator');
  const RENAMED = BAREMETAL.map((input) => ({
    ...input,
    text: input.text.replace(/^ {2}name: baremetal$/m, '  name: cluster-baremetal-operator'),
  }));

  /** For each page, the first case is the bug's own. `has` and `lacks` are matched against the result's text. */
  const CASES = {
    'label-removal': [
      { inputs: DROPPED, applier: 'cvo', has: /openshift\.io\/run-level.*label-removal\/dropped-key-stays/s },
      { inputs: pair('apiserver-ns-dashed'), applier: 'library-go', has: /remove/i, lacks: /dash-unsupported|-stays/ },
      { inputs: pair('apiserver-ns-dashed'), applier: 'cvo', has: /refuse.*label-removal\/dash-unsupported/is },
      { inputs: pair('apiserver-ns-dashed'), has: /Cluster-version operator/ },
    ],
    'version-detection': [
      { inputs: bundle('odf-node-recovery-operator-1.1.0'), has: /4\.12.*version-detection\/clusterversion-rbac/s },
      { inputs: bundle('keycloak-operator-26.7.1'), has: /version-detection\/min-kube-missing/ },
      { inputs: bundle('external-dns-operator-2e7bfe4'), has: /version-detection\/min-kube-invalid/ },
      { inputs: bundle('trustify-operator-0.1.0-alpha.9'), has: /install/i, lacks: /\d (error|warning)/ },
    ],
    available: [
      { inputs: operator('console-removed-correct'), has: /not a bug/i, lacks: /\d (error|warning)/ },
      { inputs: operator('console-removed-wrong'), has: /stop.*available\/false-when-removed/is },
    ],
    naming: [
      { inputs: [{ name: 'name', text: 'cluster-baremetal-operator' }], has: /ClusterOperator.* baremetal\b/ },
      { inputs: BAREMETAL, has: /baremetal/, lacks: /\d error/ },
      { inputs: RENAMED, has: /notenaming\/affix/ },
    ],
    'structural-crds': [
      { inputs: proxy('cluster-config-operator.182d869'), has: /<empty>.*structural-crds\/root-metadata/s },
      { inputs: proxy('cluster-config-operator.f36b951'), has: /<empty>.*\/explain-empty/s, lacks: /root-metadata/ },
      { inputs: proxy('api.ec2999d'), has: /spec/, lacks: /<empty>|explain-empty/ },
    ],
  };

  async function pasted(address, { inputs, applier }) {
    const page = await site.reuse(address);
    await load(page, inputs, { applier });
    return page;
  }

  describe.each(Object.entries(CASES))('%s', (slug, cases) => {
    it.each(cases)('answers case %$ as `check` does', async (each) => {
      const page = await pasted(`/conventions/${slug}/`, each);
      const { findings } = await check(each.inputs, { applier: each.applier });
      expect(await shownRules(page)).toEqual(findings.map(({ rule }) => rule).sort());
      expect(await shownResult(page)).toMatch(each.has);
      if (each.lacks) expect(await shownResult(page)).not.toMatch(each.lacks);
    });

    it('replays the comment on the bug’s own case', async () => {
      const page = await pasted(`/conventions/${slug}/`, cases[0]);
      const shown = await headline(page);
      await page.locator('.verdict-card').first().getByRole('button', { name: 'Copy as comment' }).first().click();
      const comment = await copyFromDialog(page, 'Bugzilla');
      expect(comment.replaceAll('`', '')).toContain(shown);

      const [address, fragment] = comment.match(/http\S+$/m)[0].split(/(?=#)/);
      expect(address).toBe(`${site.url}conventions/${slug}/`);
      await follow(page, fragment);
      expect(await headline(page)).toBe(shown);
    });
  });

  it('empties the run level with one click, and the finding is gone', async () => {
    const page = await pasted('/conventions/label-removal/', { inputs: DROPPED, applier: 'cvo' });
    await press(page, /^Fix/);
    expect(await editorText(page)).toContain('openshift.io/run-level: ""');
    expect(await shownRules(page)).not.toContain('label-removal/dropped-key-stays');
  });

  it('previews the 833 KB Prometheus CRD, drawing only the fields that are open', async () => {
    const crd = 'crd/real/prometheus-operator_prometheus-operator.6adcebc.monitoring.coreos.com_prometheuses.yaml';
    const page = await pasted('/conventions/structural-crds/', { inputs: [caseInput(crd)] });
    const tree = page.locator('.crd-explain');
    expect(await tree.textContent()).not.toContain('nodeAffinity');
    await tree.locator('summary', { hasText: /^affinity/ }).click();
    await tree.locator('summary', { hasText: /^nodeAffinity/ }).waitFor();
    expect(await tree.locator('li').count()).toBeLessThan(300);
  });
});
