import { describe, expect, it } from 'vitest';
import { check } from '../../index.ts';
import { KNOWN_OPERATORS } from '../../platform/cluster-operators/catalogue.ts';
import { findOperators, OPERATOR_NAMES } from '../api.ts';
import { ABBREVIATIONS, COMPONENTS, WITHOUT_CLUSTER_OPERATOR } from './other-names.ts';

const namesFor = (query) => findOperators(query).matches.map(({ name }) => name);

describe('the name finder', () => {
  it.each(OPERATOR_NAMES)(
    'finds $name by each of its names',
    ({ name, repo, deployment, namespace, fieldManagers }) => {
      expect(namesFor(name)[0]).toBe(name);
      for (const query of [repo, deployment, namespace, ...fieldManagers]) expect(namesFor(query)).toContain(name);
    },
  );

  it.each([
    'cluster-baremetal-operator',
    '  Cluster-Baremetal-Operator ',
    'co/baremetal',
    'clusteroperator.config.openshift.io/baremetal',
    'https://github.com/openshift/cluster-baremetal-operator/pull/1',
    'git@github.com:openshift/cluster-baremetal-operator.git',
    'pod/cluster-baremetal-operator-6d8f7c9b54-x2x9z',
    'cluster baremetal',
    'barem',
    'barmetal',
    'baremetal-operator',
  ])('takes %j to baremetal', (query) => {
    expect(namesFor(query)).toEqual(['baremetal']);
    expect(findOperators(query).suggestion).toBeNull();
  });

  it('gives every operator of a shared namespace', () => {
    expect(namesFor('openshift-machine-api')).toHaveLength(4);
  });

  it('gives all four operators of OLM, and says which is v1', () => {
    const { matches, remark } = findOperators('OLM');
    expect(matches.map(({ name }) => name.replace('operator-lifecycle-manager', '…'))).toEqual([
      'olm',
      '…',
      '…-packageserver',
      '…-catalog',
    ]);
    expect(remark).toContain('`olm` is OLM v1');
    expect(namesFor('OLM v1')).toEqual(['olm']);
  });

  it('never says that an operator does not exist', () => {
    for (const query of ['widget', 'cluster-widget-operator', 'ingres-operator'])
      expect(findOperators(query).remark).toContain('not in our list');
  });

  it('proposes the short name for an unknown repository', () => {
    expect(findOperators('example/cluster-widget-operator')).toMatchObject({
      matches: [],
      suggestion: { name: 'widget' },
    });
  });

  it.each([
    'cluster-version-operator',
    'cluster-version',
    'CVO',
    'ose-cluster-version-operator',
    'cluster-logging-operator',
    'openshift-widgets',
    'aro',
    '$(reboot)',
    '',
  ])('suggests nothing for %j', (query) => {
    expect(findOperators(query)).toMatchObject({ matches: [], suggestion: null });
  });

  it('marks the eight exceptions to the custom', () => {
    expect(OPERATOR_NAMES.filter(({ exception }) => exception)).toHaveLength(8);
  });
});

describe('the validator and the finder', () => {
  async function validated(text) {
    const { verdicts, findings } = await check([{ name: 'pasted', text: `${text}\n` }]);
    expect(
      findings.filter(({ rule }) => rule.startsWith('input/')),
      text,
    ).toEqual([]);
    return verdicts.map(({ name }) => name);
  }

  it.each(OPERATOR_NAMES)(
    'agree on every form of $name',
    async ({ name, repo, deployment, namespace, fieldManagers }) => {
      const { operandNamespaces } = KNOWN_OPERATORS.find((each) => each.name === name);
      const others = [...(ABBREVIATIONS.get(name) ?? []), ...(COMPONENTS.get(name) ?? []), ...operandNamespaces];
      const plain = [name, repo, deployment, namespace, ...fieldManagers, ...others];
      const dressed = [
        `co/${name}`,
        `https://github.com/${repo}`,
        `deployment/${deployment}`,
        `${deployment}-6d8f7c9b54-x2x9z`,
        name.replaceAll('-', ' '),
      ];
      for (const query of [...plain, ...plain.map((each) => each.toUpperCase()), ...dressed]) {
        const found = namesFor(query);
        expect(found, query).toContain(name);
        // A ClusterOperator's own name needs no other answer, though the finder lists them.
        const isOwnName = found[0] === findOperators(query).query && !/^olm$/i.test(query);
        expect(await validated(query), query).toEqual(isOwnName ? [found[0]] : found);
      }
    },
  );

  it.each([
    ['ingres-operator', 'ingress'],
    ['MCO', 'machine-config'],
    ['KCMO', 'kube-controller-manager'],
    ['cluster-policy-controller', 'kube-controller-manager'],
    ['vsphere-problem-detector-operator', 'storage'],
    ['aws-ebs-csi-driver-operator-6d8f7c9b54-x2x9z', 'storage'],
    ['ose-cluster-dns-operator', 'dns'],
    ['ose-haproxy-router-rhel9', 'ingress'],
    ['registry.example.com/openshift4/ose-cluster-etcd-rhel9-operator:v4.16', 'etcd'],
    [`registry.example.com/openshift/origin-console-operator@sha256:${'a'.repeat(64)}`, 'console'],
    ['openshift-ovn-kubernetes', 'network'],
    ['dns-default-x7k2p', 'dns'],
    ['prometheus-k8s-0', 'monitoring'],
    ['etcd-ip-10-0-1-7.ec2.internal', 'etcd'],
  ])('both take %s to %s', async (query, name) => {
    expect([namesFor(query), await validated(query), findOperators(query).suggestion]).toEqual([[name], [name], null]);
  });

  it.each([...WITHOUT_CLUSTER_OPERATOR.keys()])('both say that %s has no ClusterOperator', async (text) => {
    const { verdicts, findings } = await check([{ name: 'pasted', text }]);
    expect([verdicts, findings.map(({ message }) => message)]).toEqual([[], [findOperators(text).remark]]);
  });
});
