import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blobs, catalogsOf, entry, file, named } from '../../tests/support/catalogs.ts';
import { check } from '../index.ts';

const SETTINGS = { numRuns: Number(process.env.FUZZ_RUNS ?? 200), seed: Number(process.env.FUZZ_SEED ?? 1) };
const PATH = 'catalogs/v4.16/widget/catalog.yaml';

const version = (minor) => `1.${minor}.0`;
const earlier = fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined, freq: 2 });

/** Mostly a chain, with some entries that skip, have a range, or replace something else. */
const channels = fc
  .array(fc.record({ back: fc.constantFrom(1, 1, 1, 1, 1, 2, -1), skip: earlier, range: earlier }), {
    minLength: 1,
    maxLength: 6,
  })
  .map((all) =>
    all.map(({ back, skip, range }, at) =>
      [
        version(at + 3),
        `replaces ${version(at + 3 - back)}`,
        skip && `skips ${version(at + 3 - skip)}`,
        range && `range >=${version(at + 3 - range)} <${version(at + 3)}`,
      ]
        .filter(Boolean)
        .join(' '),
    ),
  );

/** The resolver's choice, by trying each entry from the head on. */
function offeredTo(installed, entries, head) {
  const minor = Number(installed.split('.')[2]);
  for (let at = head; at; at = entries.find(({ name }) => name === at.replaces)) {
    const [, from, to] = /^>=1\.(\d+)\.0 <1\.(\d+)/.exec(at.skipRange ?? '') ?? [];
    const hasEdge = at.replaces === installed || at.skips?.includes(installed) || (minor >= from && minor < to);
    if (hasEdge && !entries.some(({ skips }) => skips?.includes(at.name))) return at.name;
  }
}

it('offers each version what a plain search finds, and gives a tick only without an error', async () => {
  const tones = new Set();
  const property = fc.asyncProperty(channels, async (stable) => {
    const report = await check([file(PATH, blobs({ stable }))]);
    const [{ accepted, tone, channels }] = catalogsOf(report);
    tones.add(`${accepted} ${tone}`);
    expect(tone === 'good').toBe(report.findings.length === 0);
    if (!accepted || channels[0].steps.length === 0) return;
    const entries = stable.map(entry);
    const head = entries.find(({ name }) => name === channels[0].head);
    for (const { name } of entries) {
      expect(channels[0].steps.find(({ from }) => from === name)?.to).toBe(offeredTo(name, entries, head));
    }
  });
  await fc.assert(property, SETTINGS);
  expect([...tones].sort()).toEqual(['false bad', 'true bad', 'true good']);
});

const SOUND = {
  [PATH]: blobs(
    { stable: ['1.0.0', '1.1.0 replaces 1.0.0 skips 0.9.0 range <1.1.0'] },
    {
      '1.1.0': [
        { type: 'olm.csv.metadata', value: { minKubeVersion: '1.25.0', nativeAPIs: [{ version: 'v1', kind: 'Pod' }] } },
        { type: 'olm.bundle.object', value: { data: btoa('{"kind":"ClusterServiceVersion"}') } },
      ],
    },
  ),
  'operators/widget/catalog-templates/a.yaml': [
    { Schema: 'olm.semver', Stable: { Bundles: [{ Image: 'widget:1.0.0' }] } },
  ],
  'operators/widget/catalog-templates/b.yaml': [
    {
      schema: 'olm.template.basic',
      entries: [
        ...blobs({ stable: ['1.0.0'] }),
        {
          schema: 'olm.deprecations',
          package: 'widget',
          entries: [{ reference: { schema: 'olm.bundle', name: named('1.0.0') } }],
        },
      ],
    },
  ],
  'operators/widget/ci.yaml': [{ fbc: { catalog_mapping: [{ template_name: 'a.yaml', catalog_names: ['v4.17'] }] } }],
};

const pathsIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

it('reads a catalog with any value in any field, as the new one and as the old', async () => {
  const paths = pathsIn(SOUND).filter(({ length }) => length > 2);
  const property = fc.asyncProperty(
    fc.constantFrom(...paths),
    fc.jsonValue({ maxDepth: 1 }),
    fc.boolean(),
    async (path, value, isOld) => {
      const damaged = JSON.parse(JSON.stringify(SOUND));
      path.slice(0, -1).reduce((parent, key) => parent[key], damaged)[path.at(-1)] = value;
      const filesOf = (tree, role) => Object.entries(tree).map(([name, documents]) => file(name, documents, { role }));
      const report = await check([
        ...filesOf(isOld ? SOUND : damaged),
        ...filesOf(isOld ? damaged : SOUND, 'previous'),
      ]);
      expect(JSON.parse(JSON.stringify(report))).toEqual(report);
      expect(catalogsOf(report).length).toBeGreaterThan(0);
    },
  );
  await fc.assert(property, SETTINGS);
});
