import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadExample } from '../../src/examples.ts';
import {
  button,
  editorText,
  headline,
  load,
  openEditor,
  openFiles,
  pane,
  paste,
  press,
  setting,
  settled,
  shownRules,
  tabNames,
} from '../support/validator.ts';
import { siteForTests } from './site.ts';

const site = await siteForTests();
const NEW = 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: web\n  labels:\n    team: a\n';
const OLD = `${NEW}    tier: gold\n`;
const PAIR = [
  { name: 'new.yaml', text: NEW },
  { name: 'old.yaml', text: OLD, role: 'previous' },
];
const STAYS = 'label-removal/dropped-key-stays';

async function checkPage(inputs, options) {
  const page = await site.reuse('/check/');
  if (inputs) await load(page, inputs, options);
  else await press(page, /^Clear/);
  return page;
}

async function choose(page, label, value) {
  await setting(page, label).selectOption(value);
  await settled(page);
}

const controls = (page) =>
  page.locator('.validator-input label').evaluateAll((all) =>
    all.map((label) =>
      [...label.childNodes]
        .map((node) => node.nodeValue)
        .join('')
        .trim(),
    ),
  );

describe('old and new', () => {
  it('stand side by side, and can be swapped', async () => {
    const page = await checkPage(PAIR, { applier: 'cvo' });
    const [old, young] = await Promise.all(['old', 'new'].map((side) => pane(page, side).boundingBox()));
    expect([old.y, old.x + old.width]).toEqual([young.y, young.x]);
    expect(await shownRules(page)).toEqual([STAYS]);
    await press(page, 'Swap old and new');
    expect([await editorText(page, 'old'), await editorText(page)]).toEqual([NEW, OLD]);
    expect(await shownRules(page)).toEqual([]);
  });

  it.each([
    ['The first is old', OLD],
    ['The second is old', NEW],
  ])('in one paste are split as the reader says: %s', async (answer, old) => {
    const page = await checkPage();
    await paste(page, `${OLD}---\n${NEW}`);
    expect(await page.locator('.proposal').textContent()).toContain('Compare as an upgrade?');
    await press(page, answer);
    expect(await editorText(page, 'old')).toBe(old);
  });

  it('can be pasted one after the other', async () => {
    const page = await checkPage();
    await paste(page, NEW);
    await press(page, 'Old version');
    await paste(page, OLD, 'old');
    expect(await shownRules(page)).toEqual([STAYS]);
  });
});

describe('a control appears only where it changes the answer', () => {
  const example = (id) => loadExample(id).inputs;
  const owned = `${OLD}  managedFields:\n  - {manager: a, operation: Apply, fieldsV1: {f:metadata: {f:labels: {f:team: {}, f:tier: {}}}}}\n`;
  it.each([
    ['a table', example('available/stuck-update'), {}, []],
    ['a plain manifest', [PAIR[0]], {}, []],
    ['a key with a dash', [{ name: 'a', text: `${NEW}    tier-: ""\n` }], {}, ['Applier']],
    ['old and new', PAIR, {}, ['Role', 'Applier']],
    [
      'two old versions',
      [...PAIR, { name: 'older.yaml', text: `${OLD}    a: b\n`, role: 'previous' }],
      {},
      ['Role', 'Revision', 'Applier'],
    ],
    ['a release’s manifests', example('naming/file-name/wrong'), {}, ['Name']],
    ['a CRD', example('structural-crds/explained'), {}, ['Release']],
    [
      'a live object under server-side apply',
      [
        { name: 'new', text: NEW.replace('team: a', 'team: b') },
        { name: 'live', text: owned, role: 'live' },
      ],
      { applier: 'server-side', fieldManager: 'b' },
      ['Role', 'Applier', 'Field manager', 'Force conflicts'],
    ],
  ])('for %s', async (_, inputs, options, expected) => {
    expect(await controls(await checkPage(inputs, options))).toEqual(expected);
  });
});

it('gives the same headline, findings and fixes for an applier chosen by tile or by menu', async () => {
  const page = await checkPage(PAIR);
  const answer = async () => [
    await headline(page),
    await page.locator('.finding-message, .button.fix').allTextContents(),
  ];
  const undecided = await answer();
  await page.locator('[data-applier="library-go"]').click();
  await settled(page);
  expect(await setting(page, 'Applier').inputValue()).toBe('library-go');
  const byTile = await answer();
  expect(byTile[0]).not.toBe(undecided[0]);
  expect(byTile[1].at(-1)).toMatch(/^Fix.*tier-/);
  await choose(page, 'Applier', 'client-side');
  expect(await shownRules(page)).toEqual([]);
  await choose(page, 'Applier', 'library-go');
  expect(await answer()).toEqual(byTile);
});

it('judges for the release that the menu names', async () => {
  const page = await checkPage(loadExample('structural-crds/bug').inputs);
  await choose(page, 'Release', '4.16');
  expect(await page.locator('.answers .verdict-headline').first().getAttribute('data-tone')).toBe('bad');
  expect(await headline(page)).toMatch(/4\.16|1\.29/);
});

describe('an example gives way', () => {
  it('to a paste, with its other tabs, its name and its applier', async () => {
    const page = await checkPage();
    for (const example of ['A bundle', 'A dropped label']) {
      await press(page, example);
      await paste(page, NEW);
      expect([await tabNames(page), await controls(page)]).toEqual([['paste'], []]);
    }
  });

  it('to a paste that comes before the editor has loaded', async () => {
    const page = await site.visit('/conventions/label-removal/');
    await page.route(/codemirror/, () => {});
    await page.getByLabel('Input to check').fill('dns 4.18.1 True False False 5m');
    await expect.poll(() => tabNames(page)).toEqual(['paste']);
  });

  it('to opened files, but the applier that the reader chose stays', async () => {
    const page = await checkPage();
    await press(page, 'A dropped label');
    await choose(page, 'Applier', 'library-go');
    await openFiles(page, [PAIR[0]]);
    expect(await tabNames(page)).toEqual(['new.yaml']);
    expect(await setting(page, 'Applier').inputValue()).toBe('library-go');
  });
});

describe('opened files', () => {
  it('stand beside an example that the reader has edited', async () => {
    const page = await checkPage();
    await press(page, 'A dropped label');
    await openEditor(page);
    await page.keyboard.type('#');
    await openFiles(page, [PAIR[0]]);
    expect(await tabNames(page)).toEqual(['namespace.yaml', 'new.yaml']);
  });

  it('replace their earlier copies', async () => {
    const page = await checkPage();
    await openFiles(page, [PAIR[0]]);
    await openFiles(page, [{ name: 'new.yaml', text: OLD }]);
    await expect.poll(() => editorText(page)).toBe(OLD);
    expect(await tabNames(page)).toEqual(['new.yaml']);
  });

  it('can be dropped on the result', async () => {
    const page = await checkPage();
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.yaml'));
      return transfer;
    }, NEW);
    await page.locator('.validator-output').dispatchEvent('drop', { dataTransfer });
    await expect.poll(() => tabNames(page)).toEqual(['dropped.yaml']);
  });

  it('have tabs that can be told apart on a phone', async () => {
    const page = await site.visit('/check/', { viewport: { width: 360, height: 740 } });
    const names = ['07_deployment.yaml', '08_clusteroperator.yaml'].map(
      (end) => `0000_50_cluster-widget-operator_of-a-long-name_${end}`,
    );
    await load(
      page,
      names.map((name) => ({ name: `cluster-widget-operator/manifests/${name}`, text: NEW, discovered: true })),
    );
    expect(await tabNames(page)).toEqual(names);
    expect(
      await page
        .locator('.input-tab')
        .evaluateAll((all) => all.filter((tab) => tab.scrollWidth > tab.clientWidth).length),
    ).toBe(0);
  });
});

it('says so when Share, Open or Recent work cannot load', async () => {
  const page = await site.visit('/check/');
  await load(page, PAIR);
  await page.context().setOffline(true);
  const alert = page.locator('.validator').getByRole('alert');
  await button(page, 'Recent work').click();
  await alert.getByText('Check your connection').waitFor();
  await button(page, 'Share link').click();
  await alert.getByText('No link was made').waitFor();
  await page
    .getByLabel('Open files')
    .setInputFiles([{ name: 'a.yaml', mimeType: 'text/plain', buffer: Buffer.from(NEW) }]);
  await alert.getByText('Nothing was opened').waitFor();
  expect((await site.leave()).filter((trouble) => !trouble.includes('net::ERR_'))).toEqual([]);
});

it('shows a failure of the checker above all else, and no pass', async () => {
  const page = await site.visit('/check/');
  await load(page, PAIR);
  await page.context().route('**/*.js', (route) => route.abort());
  await load(page, loadExample('structural-crds/explained').inputs);
  expect(await page.locator('.output-status').textContent()).toContain('the checker failed');
  expect(await page.locator('.gaps').isVisible()).toBe(true);
  expect(await shownRules(page)).toContain('input/internal-error');
  await site.leave();
});

describe('a fix', () => {
  const BROKEN = `${NEW}    replicas: 3\n`;
  const FIXED = `${NEW}    replicas: "3"\n`;
  const OTHER = NEW.replace('web', 'db');

  it('can be copied and downloaded with the file’s own line ends, also after typing', async () => {
    const page = await checkPage();
    await openFiles(page, [{ name: 'web.yaml', text: BROKEN.replaceAll('\n', '\r\n') }]);
    await press(page, /^Fix/);
    await openEditor(page);
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('# typed\n');
    const expected = `${FIXED}# typed\n`.replaceAll('\n', '\r\n');
    await pane(page).getByRole('button', { name: 'Copy' }).click();
    await pane(page).getByText('Copied').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(expected);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual(['web.yaml', expected]);
  });

  it('names and shows the other tab that it edits, and Ctrl+Z undoes it from any tab', async () => {
    const page = await checkPage([
      { name: 'db.yaml', text: OTHER },
      { name: 'broken.yaml', text: BROKEN },
    ]);
    expect(await page.locator('.finding').textContent()).toContain('Edits broken.yaml');
    await press(page, /^Fix/);
    await page.locator('.code-changed').waitFor();
    expect(await editorText(page)).toBe(FIXED);

    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(() => editorText(page)).toBe(BROKEN);
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await expect.poll(() => editorText(page)).toBe(FIXED);

    await press(page, 'db.yaml');
    await openEditor(page);
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(() => editorText(page)).toBe(BROKEN);
  });
});
