import { describe, expect, it } from 'vitest';
import { findingsOf } from '../../tests/support/bundles.ts';
import { blobs, bundleFiles, catalogsOf, file, named, stepsOf } from '../../tests/support/catalogs.ts';
import { check } from '../index.ts';

const FOLDER = 'operators/widget';
const images = (...versions) => ({ Bundles: versions.map((version) => ({ Image: `example.com/widget:${version}` })) });
const semver = (fields) => file(`${FOLDER}/catalog-templates/semver.yaml`, { Schema: 'olm.semver', ...fields });
const imageOnly = (blob) => (blob.schema === 'olm.bundle' ? { schema: blob.schema, image: blob.image } : blob);
const basic = (documents) =>
  file(`${FOLDER}/catalog-templates/basic.yaml`, { schema: 'olm.template.basic', entries: documents.map(imageOnly) });
const releaseConfig = (version, item) =>
  file(`${FOLDER}/${version}/release-config.yaml`, { catalog_templates: [{ template_name: 'basic.yaml', ...item }] });
const ci = (fields) => file(`${FOLDER}/ci.yaml`, fields);
const errorsOf = ({ findings }) => findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule);
const SELECTOR = ['label-removal/selector-changed'];

describe('a semver template', () => {
  const Stable = images('1.1.0', '1.0.0', '1.0.1', '1.1.1', '2.0.0');

  it('makes minor channels, with no edge between majors', async () => {
    const [verdict] = catalogsOf(await check([semver({ Stable, Fast: images('3.0.0') })]));
    expect(Object.fromEntries(verdict.channels.map((channel) => [channel.name, stepsOf(channel)]))).toEqual({
      'fast-v3.0': [],
      'stable-v1.0': ['1.0.0>1.0.1'],
      'stable-v1.1': ['1.0.0>1.1.1', '1.0.1>1.1.1', '1.1.0>1.1.1'],
      'stable-v2.0': [],
    });
    expect(verdict).toMatchObject({ package: 'widget', defaultChannel: 'stable-v2.0', tone: 'good' });
  });

  it('makes major channels when asked', async () => {
    const [verdict] = catalogsOf(await check([semver({ Stable, GenerateMajorChannels: true })]));
    expect([verdict.defaultChannel, ...verdict.channels.map(({ name }) => name)]).toEqual([
      'stable-v2',
      'stable-v1',
      'stable-v2',
    ]);
  });

  it.each([
    ['unknown-template-field', { Stable, Beta: Stable }],
    ['channel-type-preference', { Stable, DefaultChannelTypePreference: 'major' }],
    ['duplicate-bundle', { Stable: images('1.0.0', '1.0.0') }],
    ['empty-template', {}],
  ])('is refused for %s', async (code, fields) => {
    expect(findingsOf(await check([semver(fields)]))).toMatchObject([{ code }]);
  });

  it('is not judged where an image has no version, or past the limit on edges', async () => {
    const many = Array.from({ length: 700 }, (_, minor) => `1.${minor}.0`);
    for (const template of [semver({ Stable: images('latest') }), semver({ Stable: images(...many) })]) {
      const report = await check([template]);
      expect([catalogsOf(report), report.coverage]).toMatchObject([[{ tone: 'unknown' }], [{ state: 'not-judged' }]]);
    }
  });
});

describe('a basic template', () => {
  const documents = blobs({ stable: ['1.0.0', '1.1.0 replaces 1.0.0'] });
  const mapping = ci({
    fbc: { catalog_mapping: [{ template_name: 'basic.yaml', catalog_names: ['v4.16', 'v4.17'] }] },
  });

  it('speaks for each release of `ci.yaml` that has no rendered catalog', async () => {
    const report = await check([basic(documents), mapping, file('catalogs/v4.16/widget/catalog.yaml', documents)]);
    expect(catalogsOf(report).map(({ release, form }) => `${release} ${form}`)).toEqual([
      '4.17 basic-template',
      '4.16 catalog',
    ]);
  });

  it('needs one image for each entry', async () => {
    expect(findingsOf(await check([basic(documents.slice(0, -1))]))).toMatchObject([{ code: 'missing-bundle' }]);
  });

  it('gets the entry that `release-config.yaml` asks for', async () => {
    const release = (item) =>
      check([basic(documents), ...bundleFiles('1.2.0'), releaseConfig('1.2.0', { channels: ['stable'], ...item })]);
    expect(catalogsOf(await release({ replaces: named('1.1.0') }))).toMatchObject([
      { tone: 'good', channels: [{ head: named('1.2.0') }] },
    ]);
    expect(findingsOf(await release({}))).toMatchObject([
      { code: 'several-heads', file: `${FOLDER}/1.2.0/release-config.yaml` },
    ]);
  });

  it('does not get back an old version that was taken out', async () => {
    const report = await check([
      basic(documents),
      ...bundleFiles('1.0.5'),
      releaseConfig('1.0.5', { channels: ['stable'] }),
    ]);
    expect(report.findings).toEqual([]);
  });
});

describe('the upgrade from 1.0.0 to a version with another selector', () => {
  const catalog = (channels) => file('catalogs/v4.16/widget/catalog.yaml', blobs(channels));
  const declared = { replaces: named('1.0.0') };

  it.each([
    ['is tried along an edge of the catalog', {}, [catalog({ a: ['1.0.0'], b: ['2.0.0 replaces 1.0.0'] })], SELECTOR],
    ['is tried along a range', {}, [catalog({ a: ['1.0.0'], b: ['2.0.0 range >=1.0.0 <2.0.0'] })], SELECTOR],
    ['is not tried where the catalog has no edge', declared, [catalog({ a: ['1.0.0'], b: ['2.0.0'] })], []],
    [
      'is not tried to a skipped version',
      {},
      [catalog({ a: ['1.0.0', '2.0.0 replaces 1.0.0', '2.0.1 replaces 1.0.0 skips 2.0.0'] })],
      [],
    ],
    ['is tried for a bundle that is still to be listed', declared, [catalog({ a: ['1.0.0'] })], SELECTOR],
    [
      'is tried by `release-config.yaml` alone',
      { replaces: named('0.9.0') },
      [releaseConfig('2.0.0', declared)],
      SELECTOR,
    ],
    ['is tried in semver mode', { replaces: named('0.9.0') }, [ci({ updateGraph: 'semver-mode' })], SELECTOR],
    ['is not guessed in replaces mode', {}, [ci({ updateGraph: 'replaces-mode' })], []],
  ])('%s', async (_, spec, files, errors) => {
    const report = await check([...bundleFiles('1.0.0'), ...bundleFiles('2.0.0', { app: 'new', ...spec }), ...files]);
    expect(errorsOf(report)).toEqual(errors);
  });

  it('is marked in the graph', async () => {
    const stable = ['1.0.0', '2.0.0 replaces 1.0.0', '2.1.0 replaces 2.0.0'];
    const bundles = [
      ...bundleFiles('1.0.0'),
      ...['2.0.0', '2.1.0'].flatMap((each) => bundleFiles(each, { app: 'new' })),
    ];
    const [{ tone, channels }] = catalogsOf(await check([...bundles, catalog({ stable })]));
    expect([tone, ...channels[0].steps.map(({ failure }) => failure)]).toEqual([
      'bad',
      expect.stringMatching(/selector/),
      undefined,
    ]);
  });
});
