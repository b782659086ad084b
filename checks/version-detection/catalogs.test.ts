import { describe, expect, it } from 'vitest';
import { findingsOf, rulesOf } from '../../tests/support/bundles.ts';
import { blobs, bundleFiles, catalogsOf, file, named, stepsOf } from '../../tests/support/catalogs.ts';
import { applyFixes, check } from '../index.ts';

const PATH = 'catalogs/v4.16/widget/catalog.yaml';
const TWO = { stable: ['1.0.0', '1.1.0 replaces 1.0.0'] };
const judge = (documents, ...others) => check([file(PATH, documents), ...others]);
const codesOf = (report) => findingsOf(report).map(({ code }) => code);
const metadata = (value) => [{ type: 'olm.csv.metadata', value }];
const encoded = (object) => ({ type: 'olm.bundle.object', value: { data: btoa(JSON.stringify(object)) } });

describe('what a version is offered', () => {
  it.each([
    [['1.0.0', '1.1.0 replaces 1.0.0', '1.2.0 replaces 1.1.0'], ['1.0.0>1.1.0', '1.1.0>1.2.0'], []],
    [['1.0.0', '1.1.0 replaces 1.0.0', '1.2.0 replaces 1.1.0 range <1.2.0'], ['1.0.0>1.2.0', '1.1.0>1.2.0'], []],
    [['1.0.0', '1.1.0 replaces 1.0.0', '1.1.1 replaces 1.0.0 skips 1.1.0'], ['1.0.0>1.1.1', '1.1.0>1.1.1'], []],
    [['1.1.0 replaces 1.0.0'], ['1.0.0>1.1.0'], []],
    [['1.0.0', '1.1.0 skips 1.0.0', '1.2.0 replaces 1.1.0 skips 1.1.0'], ['1.1.0>1.2.0'], ['1.0.0']],
  ])('in %j', async (stable, steps, stranded) => {
    const report = await judge(blobs({ stable }));
    const [verdict] = catalogsOf(report);
    expect(verdict).toMatchObject({ package: 'widget', release: '4.16', accepted: true });
    expect([stepsOf(verdict.channels[0]), verdict.channels[0].stranded]).toEqual([steps, stranded.map(named)]);
    expect([verdict.tone, rulesOf(report)]).toEqual(stranded[0] ? ['bad', ['catalog-stranded']] : ['good', []]);
  });

  it('can be an older entry, whose range has no end', async () => {
    const report = await judge(blobs({ stable: ['1.1.0 range >=1.0.0', '1.2.0 replaces 1.1.0'] }));
    expect(codesOf(report)).toEqual(['head-in-older-range']);
    expect(catalogsOf(report)).toMatchObject([{ tone: 'bad', accepted: true }]);
  });

  it('is the entry nearest the head under OLM v0, and the highest under OLM v1', async () => {
    const stable = ['1.0.0', '2.0.0 replaces 1.0.0', '1.5.0 replaces 2.0.0 range <1.5.0'];
    const [channel] = catalogsOf(await judge(blobs({ stable })))[0].channels;
    expect(stepsOf(channel)).toContain('1.0.0>1.5.0');
    expect(channel.versions[0]).toMatchObject({ version: '1.0.0', nextOlmV1: named('2.0.0') });
  });
});

describe('opm refuses', () => {
  it.each([
    ['several-heads', ['1.0.0', '1.1.0 range <1.1.0']],
    ['circle', ['1.0.0 replaces 1.1.0', '1.1.0 replaces 1.0.0']],
    ['circle', ['1.0.0 replaces 1.0.0']],
    ['circle', ['1.0.0 replaces 1.1.0', '1.1.0 replaces 1.0.0', '1.2.0 replaces 1.1.0']],
    ['no-head', ['1.0.0 skips 1.1.0', '1.1.0 replaces 1.0.0']],
    ['off-chain', ['1.0.0', '1.1.0 replaces 1.0.0', '1.2.0 skips 1.1.0']],
    ['duplicate-entry', ['1.0.0', '1.0.0']],
    ['invalid-skip-range', ['1.0.0 range >=v0.1 <1.0']],
  ])('%s in %j', async (code, stable) => {
    const report = await judge(blobs({ stable }));
    expect(codesOf(report)).toEqual([code]);
    expect(catalogsOf(report)).toMatchObject([{ accepted: false, tone: 'bad' }]);
  });

  const deprecating = (reference, message = 'Move on.') => ({
    schema: 'olm.deprecations',
    package: 'widget',
    entries: [{ reference, message }],
  });

  it.each([
    ['no-default-channel', (all) => delete all[0].defaultChannel],
    ['unknown-default-channel', (all) => Object.assign(all[0], { defaultChannel: 'fast' })],
    ['duplicate-package', (all) => all.push(all[0])],
    ['duplicate-channel', (all) => all.push(all[1])],
    ['not-a-string', (all) => all.push({ ...all[1], name: 4.1 })],
    ['empty-channel', (all) => all.push({ ...all[1], name: 'fast', entries: [] })],
    ['unknown-package', (all) => all.push({ ...all[1], package: 'wigdet' })],
    ['missing-bundle', (all) => all.pop()],
    ['unlisted-bundle', (all) => all[1].entries.pop()],
    ['duplicate-bundle', (all) => all.push(all[2])],
    ['no-image', (all) => delete all[2].image],
    ['package-property', (all) => Object.assign(all[2].properties[0].value, { packageName: 'gadget' })],
    ['invalid-version', (all) => Object.assign(all[2].properties[0].value, { version: 'v1.0' })],
    ['duplicate-version', (all) => Object.assign(all[2].properties[0].value, { version: '1.1.0' })],
    ['deprecates-unknown', (all) => all.push(deprecating({ schema: 'olm.channel', name: 'fast' }))],
    ['deprecation-without-message', (all) => all.push(deprecating({ schema: 'olm.package' }, ''))],
  ])('%s', async (code, damage) => {
    const documents = blobs(TWO);
    damage(documents);
    expect(codesOf(await judge(documents))).toEqual([code]);
  });

  it('nothing in an excerpt, which earns no tick either', async () => {
    for (const documents of [blobs(TWO).slice(0, 2), blobs(TWO).slice(1)]) {
      const report = await judge(documents);
      expect([report.findings, catalogsOf(report)]).toMatchObject([[], [{ accepted: null, tone: 'unknown' }]]);
    }
  });

  it('once for a fault that each release repeats', async () => {
    const documents = blobs({ stable: ['1.0.0', '1.1.0'] });
    const report = await judge(documents, file(PATH.replace('4.16', '4.17'), documents));
    expect(report.findings).toMatchObject([{ file: PATH, alsoAt: [{ file: PATH.replace('4.16', '4.17') }] }]);
  });
});

describe('a catalog is read', () => {
  const documents = blobs(TWO);
  const json = (indent) => documents.map((each) => JSON.stringify(each, null, indent)).join('\n');
  const split = documents.map((each, at) => file(`catalog/widget/${each.schema}/${at}.yaml`, each));

  it.each([
    ['as a stream of JSON', [{ name: 'catalog.json', text: json(4), discovered: true }]],
    ['as pasted lines of JSON', [{ name: 'pasted', text: json() }]],
    ['from one file for each document', split],
    ['from named files', documents.map((each, at) => file(`${at}/a.yaml`, each, { discovered: false }))],
  ])('%s', async (_, inputs) => {
    const report = await check(inputs);
    expect([report.findings, catalogsOf(report)]).toMatchObject([[], [{ tone: 'good', release: null }]]);
    expect(report.coverage.filter(({ state }) => state === 'not-judged')).toEqual([]);
  });

  it.each([
    ['v4.18/catalog/widget/catalog.json', '4.18'],
    ['catalog-4-17/widget/catalog.yaml', '4.17'],
    ['catalogs/4.15/catalog.yaml', '4.15'],
    ['operators/widget/4.12.0/catalog.yaml', null],
  ])('for the release that %s names', async (name, release) => {
    expect(catalogsOf(await check([file(name, documents)]))).toMatchObject([{ release }]);
  });
});

describe('a bundle that cannot run on the release', () => {
  const csv = (spec) => encoded({ apiVersion: 'operators.coreos.com/v1alpha1', kind: 'ClusterServiceVersion', spec });

  it.each([
    ['minKubeVersion', metadata({ minKubeVersion: '1.30.0' })],
    ['nativeAPIs', metadata({ nativeAPIs: [{ group: 'batch', version: 'v1beta1', kind: 'CronJob' }] })],
    ['an encoded minKubeVersion', [csv({ minKubeVersion: '1.30.0' })]],
    ['an encoded manifest', [encoded({ apiVersion: 'policy/v1beta1', kind: 'PodDisruptionBudget' })]],
  ])('by %s fails its step', async (_, properties) => {
    const report = await judge(blobs(TWO, { '1.1.0': properties }));
    expect(findingsOf(report)).toMatchObject([{ rule: 'version-detection/catalog-wrong-release', severity: 'error' }]);
    expect(catalogsOf(report)[0].channels[0].steps).toMatchObject([{ failure: expect.any(String) }]);
  });

  it('is only a warning where nothing is offered it', async () => {
    const report = await judge(blobs(TWO, { '1.0.0': metadata({ minKubeVersion: '1.30.0' }) }));
    expect([findingsOf(report), catalogsOf(report)]).toMatchObject([[{ severity: 'warning' }], [{ tone: 'caution' }]]);
  });

  it('is found from its folder, and for the chosen release', async () => {
    const inputs = [file('catalog.yaml', blobs(TWO)), ...bundleFiles('1.1.0', { minKubeVersion: '1.30.0' })];
    expect(rulesOf(await check(inputs))).toEqual([]);
    expect(rulesOf(await check(inputs, { release: '4.16' }))).toContain('catalog-wrong-release');
  });

  it('has its limits judged and fixed as in a bundle', async () => {
    const limits = [{ type: 'olm.maxOpenShiftVersion', value: 'LIMIT' }, ...metadata({ minKubeVersion: '4.16.0' })];
    const { text, ...rest } = file(PATH, blobs({ stable: ['1.0.0'] }, { '1.0.0': limits }));
    const inputs = [{ ...rest, text: text.replace('LIMIT', '4.20') }];
    const report = await check(inputs);
    expect(rulesOf(report)).toEqual(['max-openshift-invalid', 'min-kube-unreachable']);
    const fixes = report.findings.flatMap((finding) => finding.fixes);
    expect(catalogsOf(await check(applyFixes(inputs, fixes)))).toMatchObject([{ tone: 'good' }]);
  });
});

describe('`.indexignore`', () => {
  const documents = blobs(TWO);
  const draft = file('catalogs/v4.16/widget/drafts/stable.yaml', documents[1]);
  const ignoring = (text) => ({ name: 'catalogs/v4.16/.indexignore', text, discovered: true });

  it.each([
    ['drafts/', true],
    ['stable.y?ml', true],
    ['/widget/*/[r-t]table.yaml', true],
    ['widget/**', true, false],
    ['**/*\n!*.yaml\n**/drafts/*.yaml', true],
    ['**/*\n!*.yaml', false],
    ['/drafts', false],
    ['stable.yaml/', false],
    ['# drafts\n[z-a]\n(', false],
  ])('with %j leaves out a second copy of a channel: %s', async (text, isLeftOut, hasCatalog = true) => {
    const report = await judge(documents, draft, ignoring(text));
    expect(codesOf(report)).toEqual(isLeftOut ? [] : ['duplicate-channel']);
    expect(catalogsOf(report)).toHaveLength(Number(hasCatalog));
    expect(report.coverage.filter(({ state }) => state === 'not-judged')).toEqual([]);
  });

  it('can leave out a bundle that a channel needs', async () => {
    const bundle = file('catalogs/v4.16/widget/last.yaml', documents.at(-1));
    expect(codesOf(await judge(documents.slice(0, -1), bundle, ignoring('last.yaml')))).toEqual(['missing-bundle']);
  });
});

describe('a change to a catalog', () => {
  const change = (before, after, ...more) =>
    judge(blobs(after), file(PATH, [...blobs(before), ...more], { role: 'previous', revision: 'main' }));
  const lossesOf = (report) => findingsOf(report).map(({ severity, code }) => `${severity} ${code}`);

  it.each([
    [{ stable: [...TWO.stable, '1.2.0 replaces 1.1.0'] }, []],
    [{ stable: ['1.1.0 replaces 1.0.0'] }, []],
    [{ stable: ['1.2.0 range <1.2.0'] }, []],
    [{ stable: ['1.2.0 replaces 1.1.0'] }, ['error versions']],
    [{ stable: ['1.0.0'] }, ['error versions']],
    [{ fast: TWO.stable }, ['error channel']],
  ])('to %j', async (after, losses) => {
    const report = await change(TWO, after);
    expect([lossesOf(report), catalogsOf(report)[0].tone]).toEqual([losses, losses[0] ? 'bad' : 'good']);
  });

  it('may remove what it had deprecated', async () => {
    const entries = [{ reference: { schema: 'olm.channel', name: 'stable' }, message: 'Move to fast.' }];
    const report = await change(TWO, { fast: TWO.stable }, { schema: 'olm.deprecations', package: 'widget', entries });
    expect([lossesOf(report), catalogsOf(report)[0].tone]).toEqual([['warning channel'], 'caution']);
  });

  it("is not confused with another release's", async () => {
    const old = file(PATH.replace('4.16', '4.12'), blobs({ alpha: ['0.1.0'] }), { role: 'previous' });
    expect(lossesOf(await judge(blobs(TWO), old))).toEqual(['warning release']);
  });

  describe('may not delete the package', () => {
    const old = file(PATH, blobs(TWO), { role: 'previous', revision: 'main', background: true });
    const settings = file('settings.yaml', { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings' } });
    const gadget = { ...file(PATH.replace('widget', 'gadget'), []), text: old.text.replaceAll('widget', 'gadget') };

    it.each([
      ['beside another', [gadget, old], gadget.name],
      ['with the last catalog', [settings, old], settings.name],
      ['by emptying its file', [settings, file(PATH, []), old], PATH],
      ['from every release', [settings, { ...old, name: PATH.replace('4.16', '4.15') }, old], settings.name],
      ['with all else', [{ ...old, background: false }], PATH],
    ])('%s', async (_, inputs, place) => {
      expect(findingsOf(await check(inputs))).toMatchObject([
        { code: 'package', severity: 'error', file: place, message: expect.stringContaining(PATH) },
      ]);
    });

    it('but a live catalog alone shows no change', async () => {
      expect(lossesOf(await check([settings, file(PATH, blobs(TWO), { role: 'live' })]))).toEqual([]);
    });
  });

  it('may not rename the package', async () => {
    const old = file(PATH, blobs(TWO), { role: 'previous' });
    const renamed = { ...file(PATH, []), text: old.text.replaceAll('widget', 'gadget') };
    expect(lossesOf(await check([renamed, old]))).toEqual(['error package']);
  });
});
