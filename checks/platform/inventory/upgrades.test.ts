import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readInputs } from '../../input/read.ts';
import { admissionOf, inventoryOf } from './index.ts';

const map = (data, metadata = {}) =>
  JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c', ...metadata }, data: { data } });

function open(inputs, options) {
  const { workspace } = readInputs(inputs, options);
  return { inventory: inventoryOf(workspace), manifests: workspace.manifests };
}

function bundle(version, { range, channels = 'stable', role, pack = 'w', ...spec } = {}) {
  const metadata = { name: `w.v${version}`, annotations: { 'olm.skipRange': range } };
  const key = 'operators.operatorframework.io.bundle';
  const annotations = { [`${key}.package.v1`]: pack, [`${key}.channels.v1`]: channels };
  return Object.entries({
    'manifests/csv.yaml': JSON.stringify({ kind: 'ClusterServiceVersion', metadata, spec: { version, ...spec } }),
    'manifests/map.yaml': map(version),
    'metadata/annotations.yaml': JSON.stringify({ annotations }),
  }).map(([name, text]) => ({ name: `${version}/${name}`, text, role, discovered: true }));
}

function steps(...bundles) {
  const { inventory } = open(bundles.flat());
  const version = ({ csv }) => csv.value.spec.version;
  return inventory.gathered.bundles.flatMap((to) =>
    inventory.stepsTo(to).map(({ from, via }) => `${version(from)} ${via} ${version(to)}`),
  );
}

describe('a history', () => {
  const old = (data, revision) => ({ name: 'c.yaml', text: map(data), role: 'previous', revision });
  const twins = (...context) => {
    const { inventory, manifests } = open([{ name: 'c.yaml', text: map('new') }, ...context]);
    return inventory.twinsOf(manifests[0]);
  };
  const data = (manifests) => manifests.map(({ value }) => value.data.data);

  it('runs in the order in which the revisions first appear', () => {
    const { history, previous } = twins({ ...old('', 'z'), text: '' }, old('second', 'a'), old('first', 'z'));
    expect(data([...history, previous])).toEqual(['first', 'second', 'second']);
  });

  it('follows a move, and then leaves out the copies at other paths', () => {
    const elsewhere = (...details) => ({ ...old(...details), name: 'other.yaml' });
    const { history } = twins(elsewhere('moved', 'a'), old('own', 'b'), elsewhere('copy', 'c'));
    expect(data(history)).toEqual(['moved', 'own']);
  });

  it('is undecided between candidates that differ and that nothing orders', () => {
    const { previous, ambiguous, alternatives } = twins(old('a'), old('b'), old('a'));
    expect(previous).toBeUndefined();
    expect(data(ambiguous)).toEqual(['a', 'b']);
    expect(data(alternatives.map((past) => past.previous))).toEqual(['a', 'b']);
    expect(twins(old('a', 'v1'), old('b')).ambiguous).toHaveLength(2);
    expect(twins(old('a'), old('a')).ambiguous).toEqual([]);
  });

  it('offers no alternatives where they are too many to compare', () => {
    const { ambiguous, alternatives } = twins(...Array.from({ length: 40 }, (_, at) => old(`${at}`)));
    expect([ambiguous.length > 0, alternatives]).toEqual([true, []]);
  });
});

describe('the steps in a catalog', () => {
  it('follow replaces and skips, and never end at a skipped version', () => {
    const replaces = 'w.v1.0.0';
    expect(
      steps(bundle('1.0.0'), bundle('1.1.0', { replaces }), bundle('1.2.0', { replaces, skips: ['w.v1.1.0'] })),
    ).toEqual(['1.0.0 replaces 1.2.0', '1.1.0 skips 1.2.0']);
  });

  it('go to the highest version whose range holds the installed one', () => {
    const ranged = (version) => bundle(version, { range: `>= 1.x <${version}` });
    expect(steps(bundle('0.9.0'), ranged('1.0.0'), ranged('1.9.0'), ranged('1.10.0'))).toEqual([
      '1.0.0 skipRange 1.10.0',
      '1.9.0 skipRange 1.10.0',
    ]);
  });

  it('go by version within a package and channel where no edge is declared', () => {
    const others = [bundle('1.5.0', { channels: 'fast' }), bundle('1.6.0', { pack: 'other' })];
    expect(steps(bundle('1.10.0'), bundle('1.10.0-rc.1'), bundle('1.2.0'), ...others)).toEqual([
      '1.10.0-rc.1 version 1.10.0',
      '1.2.0 version 1.10.0-rc.1',
    ]);
  });

  it('start at an old bundle whatever the edges say, but not at a newer one', () => {
    const next = bundle('2.0.0', { replaces: 'w.v1.9.0' });
    expect(steps(next, bundle('1.0.0', { role: 'previous' }))).toEqual(['1.0.0 version 2.0.0']);
    expect(steps(next, bundle('3.0.0', { role: 'previous' }))).toEqual([]);
  });

  it('agree with testing each range against each version', () => {
    const minor = fc.nat(9);
    const comparison = fc.tuple(fc.constantFrom('<', '<=', '>', '>=', '=', '!='), minor);
    const ranges = fc.array(
      fc.array(fc.array(comparison, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 2 }),
      { maxLength: 9 },
    );
    const holds =
      (at) =>
      ([sign, bound]) =>
        sign === '!=' ? at !== bound : sign.includes(at < bound ? '<' : at > bound ? '>' : '=');
    const property = fc.property(ranges, (all) => {
      const text = (range) => range.map((each) => each.map(([sign, at]) => `${sign}1.${at}.0`).join(' ')).join(' || ');
      const expected = all.flatMap((_, from) => {
        const to = all.findLastIndex((range, at) => at > from && range.some((each) => each.every(holds(from))));
        return to < 0 ? [] : [`1.${from}.0 skipRange 1.${to}.0`];
      });
      expect(steps(...all.map((range, at) => bundle(`1.${at}.0`, { range: text(range) }))).sort()).toEqual(expected);
    });
    fc.assert(property, { seed: 17, numRuns: 100 });
  });

  it("pair the bundles' other objects, and give them a history", () => {
    const { inventory, manifests } = open(['1.0.0', '2.0.0', '3.0.0'].flatMap((version) => bundle(version)));
    const { history, step } = inventory.twinsOf(manifests.at(-1));
    expect(history.map(({ value }) => value.data.data)).toEqual(['1.0.0', '2.0.0']);
    expect(step.from.csv.ref.name).toBe('w.v2.0.0');
    expect(inventory.applierOf(manifests.at(-1)).applier).toBe('olm');
  });
});

it('says which releases a bundle admits', () => {
  const label = { name: 'annotations.yaml', text: 'com.redhat.openshift.versions: v4.10-v4.13' };
  const { inventory } = open([{ ...bundle('1.0.0', { minKubeVersion: '1.25.0' })[0], discovered: false }, label]);
  expect(admissionOf(inventory.gathered.bundles[0]).releases.map(({ openshift }) => openshift)).toEqual([
    '4.12',
    '4.13',
  ]);
});

it("names each document of Helm's output by its own Source line", () => {
  const documents = ['c/crds/a.yaml', undefined, 'c/templates/b.yaml', undefined].map(
    (path) => `---\n${path ? `# Source: ${path}\n` : ''}${map('x')}\n`,
  );
  const { inventory, manifests } = open([{ name: '-', text: documents.join('') }]);
  expect(manifests.map((each) => [inventory.renderedFrom(each), inventory.isInChartCrds(each)])).toEqual([
    ['c/crds/a.yaml', true],
    ['c/crds/a.yaml', true],
    ['c/templates/b.yaml', false],
    [undefined, false],
  ]);
});

it('takes the release from the option, and else from pasted version output', () => {
  const pasted = [{ name: '-', text: 'Server Version: 4.14.3\nKubernetes Version: v1.27.6+b49f9d1\n' }];
  const release = (options) => open(pasted, options).inventory.release;
  expect(release()).toEqual({ kubernetes: '1.27', openshift: '4.14', name: 'OpenShift 4.14' });
  expect(release({ release: 'v1.29.4' })).toEqual({ kubernetes: '1.29', openshift: '4.16', name: 'Kubernetes 1.29' });
  for (const unknown of ['4.99', '3.11', '1.5', '4', '4.16x']) expect(release({ release: unknown })).toBeUndefined();
});
