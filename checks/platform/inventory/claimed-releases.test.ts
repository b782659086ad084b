import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { readInputs } from '../../input/read.ts';
import { releasesClaimedBy, releasesClaimedFor } from './claimed-releases.ts';

const crd = (name) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name },
});
const csv = (minKubeVersion, owned = [], version = '1.0.0') => ({
  apiVersion: 'operators.coreos.com/v1alpha1',
  kind: 'ClusterServiceVersion',
  metadata: { name: `widget.v${version}` },
  spec: { version, minKubeVersion, customresourcedefinitions: { owned: owned.map((name) => ({ name })) } },
});
const bundle = (folder, manifest, label?) => ({
  [`${folder}/manifests/csv.yaml`]: manifest,
  [`${folder}/metadata/annotations.yaml`]: {
    annotations: {
      'operators.operatorframework.io.bundle.package.v1': 'widget',
      'com.redhat.openshift.versions': label,
    },
  },
});
const chart = (kubeVersion) => ({ apiVersion: 'v2', name: 'widget', version: '1.0.0', kubeVersion });
const BASE = 'config/manifests/bases/widget.yaml';
const WIDGETS = 'widgets.example.com';

function claims(files, name = WIDGETS, path = 'config/crd/bases/crd.yaml') {
  const inputs = Object.entries({ ...files, [path]: crd(name) }).map(([name, value]) => ({
    name,
    text: dump(value, { skipInvalid: true }),
    discovered: true,
  }));
  const { workspace } = readInputs(inputs, {});
  const oldest = (claim) => claim && `${claim.by} ${claim.releases[0].openshift}`;
  return [releasesClaimedFor(workspace.manifests.at(-1), workspace), releasesClaimedBy(workspace)].map(oldest);
}

describe('the oldest claimed release, for a CRD and for the repository', () => {
  it('comes from the base', () => {
    expect(claims({ [BASE]: csv('1.23.0') })).toEqual(['base 4.10', 'base 4.10']);
  });

  it('comes from the newest bundle, with its label, before the base', () => {
    const files = {
      [BASE]: csv('1.23.0'),
      ...bundle('new', csv('1.23.0', [WIDGETS], '1.10.0'), 'v4.14'),
      ...bundle('old', csv('1.19.0', [WIDGETS], '1.9.0')),
    };
    expect(claims(files)).toEqual(['bundle 4.14', 'bundle 4.14']);
    expect(claims(files, WIDGETS, 'old/manifests/crd.yaml')[0]).toBe('bundle 4.6');
  });

  it("holds for a new CRD of the operator's group, and not for another project's", () => {
    const files = { [BASE]: csv('1.23.0', [WIDGETS]) };
    expect(claims(files, 'gadgets.example.com')[0]).toBe('base 4.10');
    expect(claims(files, 'certificates.cert-manager.io')[0]).toBeUndefined();
  });

  it.each([
    ['>= 1.25.0-0', 'chart 4.12'],
    ['>=1.25.3', 'chart 4.12'],
    ['>1.25', 'chart 4.13'],
    ['~1.29 || ~1.30', 'chart 4.16'],
    ['', undefined],
  ])('comes from the kubeVersion %s', (kubeVersion, oldest) => {
    expect(claims({ 'chart/Chart.yaml': chart(kubeVersion) })).toEqual([oldest, oldest]);
  });

  it('is that of its own chart where charts disagree', () => {
    const files = { 'a/Chart.yaml': chart('>=1.25.0'), 'b/Chart.yaml': chart('>=1.29.0') };
    expect(claims(files, WIDGETS, 'b/crds/crd.yaml')).toEqual(['chart 4.16', undefined]);
    expect(claims(files)[0]).toBeUndefined();
  });
});
