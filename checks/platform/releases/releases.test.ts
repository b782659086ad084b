import { expect, it } from 'vitest';
import { apiName, BUILT_IN_APIS, findBuiltIn, successorOf } from './apis.ts';
import lifecycle from './data/api-lifecycle.json' with { type: 'json' };
import { KUBERNETES_GROUPS } from './groups.ts';
import { compareForUpdate, compareMinors, findRelease, firstReleaseWith, RELEASES } from './releases.ts';

it('lists the releases oldest first, with Kubernetes never going back', () => {
  for (const [index, release] of RELEASES.slice(1).entries()) {
    expect(compareMinors(RELEASES[index].openshift, release.openshift)).toBeLessThan(0);
    expect(compareMinors(RELEASES[index].kubernetes, release.kubernetes)).toBeLessThanOrEqual(0);
    if (release.countsAs) expect(findRelease(release.countsAs)?.kubernetes).toBe(release.kubernetes);
  }
});

it('looks past a Kubernetes minor that no release ran', () => {
  expect(firstReleaseWith('1.15').openshift).toBe('4.3');
  expect(firstReleaseWith('1.99')).toBeUndefined();
});

it('orders minors as numbers, and twin releases as one', () => {
  expect(compareForUpdate('4.9', '4.10')).toBeLessThan(0);
  expect(compareForUpdate('4.23', '5.0')).toBe(0);
});

it('lists each API once, removed after it was introduced', () => {
  expect(new Set(BUILT_IN_APIS.map(apiName)).size).toBe(BUILT_IN_APIS.length);
  expect(BUILT_IN_APIS.filter(({ introduced, removed }) => removed && compareMinors(introduced, removed) >= 0)).toEqual(
    [],
  );
});

it('follows replacements to the last', () => {
  const old = findBuiltIn({ group: 'flowcontrol.apiserver.k8s.io', version: 'v1beta1', kind: 'FlowSchema' });
  expect(successorOf(old).version).toBe('v1');
});

it('lists the groups of exactly the built-in APIs', () => {
  expect(KUBERNETES_GROUPS).toEqual(new Set(lifecycle.apis.map(({ group }) => group)));
});
