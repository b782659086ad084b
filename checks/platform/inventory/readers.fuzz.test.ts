import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readInputs } from '../../input/read.ts';
import { accountsOf } from './accounts.ts';
import { admissionOf, inventoryOf } from './index.ts';

const SETTINGS = { numRuns: Number(process.env.FUZZ_RUNS ?? 200), seed: Number(process.env.FUZZ_SEED ?? 1) };

const soup = (pieces) =>
  fc.array(fc.constantFrom(...pieces.split('¦')), { maxLength: 12 }).map((parts) => parts.join(''));
const odd = (arbitrary) => fc.oneof({ weight: 6, arbitrary }, fc.jsonValue({ maxDepth: 1 }));
const version = fc.constantFrom('1.0.0', '1.1.0', '1.1.0-rc.1', '2.0.0+a', 'v3', '');
const name = fc.tuple(fc.constantFrom('a.v', 'b.v', ''), version).map((parts) => parts.join(''));

// Names are few, so versions replace and skip each other in circles.
const csv = fc.record({
  kind: fc.constant('ClusterServiceVersion'),
  metadata: fc.record({
    name: odd(name),
    annotations: fc.record({ 'olm.skipRange': odd(soup('>=¦<¦!¦=¦ ¦||¦1.0.0¦2.0.0¦1.x¦1.1.x¦-¦.')) }),
  }),
  spec: fc.record(
    {
      version: odd(version),
      replaces: odd(name),
      skips: odd(fc.array(odd(name), { maxLength: 2 })),
      minKubeVersion: odd(version),
    },
    { requiredKeys: [] },
  ),
});
const map = fc
  .record({ name: fc.constantFrom('m', ''), namespace: fc.constantFrom('', 'n'), uid: fc.nat(2) })
  .map((metadata) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata }));
const marks = soup('# Source: ¦c/crds/a.yaml¦c/templates/b¦\n¦\r¦---\n¦Server Version: v1.2¦9.0');
const input = fc.record({
  name: soup('a/¦b/¦manifests/¦../¦/¦c.yaml'),
  text: fc.tuple(marks, fc.oneof(csv, map)).map(([above, object]) => `${above}\n---\n${JSON.stringify(object)}`),
  role: fc.constantFrom(undefined, undefined, 'previous', 'live'),
  revision: fc.constantFrom(undefined, 'x', 'y'),
  discovered: fc.boolean(),
});

it('takes stock of any inputs, and never makes an object its own past', () => {
  const property = fc.property(fc.array(input, { maxLength: 8 }), (inputs) => {
    const { workspace } = readInputs(inputs);
    const inventory = inventoryOf(workspace);
    for (const manifest of workspace.manifests) {
      inventory.applierOf(manifest);
      inventory.isInChartCrds(manifest);
      for (const { previous, history } of inventory.upgradesTo(manifest)) {
        expect(history.includes(manifest)).toBe(false);
        expect(history.at(-1)).toBe(previous);
      }
    }
    const limits = inventory.gathered.bundles.flatMap((bundle) => admissionOf(bundle).minKubeVersion ?? []);
    const { notCompared, claims } = accountsOf(workspace, []);
    for (const { at } of [...limits, ...notCompared, ...claims]) {
      expect([at.start >= 0, at.start <= at.end, at.end <= at.source.text.length]).toEqual([true, true, true]);
    }
  });
  fc.assert(property, SETTINGS);
});
