import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { describe, expect, it } from 'vitest';
import { attribute, readPages } from '../../src/build/page.ts';
import { isConventionPage } from '../../src/build/word-limit.ts';
import { button, openEditor, settled } from '../support/validator.ts';
import { siteForTests } from './site.ts';

const site = await siteForTests();
const pages = readPages('dist');
const addresses = pages.map(({ address }) => address).filter((address) => address !== '/404.html');
const conventionPages = pages.filter(isConventionPage).map(({ address }) => address);
// The rules' pages all come from one route, so every tenth stands for the others.
const sample = addresses.filter((address, index) => !/^\/rules\/./.test(address) || index % 10 === 0);
const OTHER_KINDS_OF_PAGE = ['/', '/check/', '/symptoms/', '/glossary/', '/rules/available/unmanaged/'];
const WIDGET_PAGES = ['/conventions/available/conditions/', '/conventions/version-detection/builder/'];
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 360, height: 740 } };

/** Legacy mode runs in the page alone, which is much quicker, and the site has no frames. */
async function violations(page, within = 'html') {
  const results = await new AxeBuilder({ page })
    .setLegacyMode()
    .include(within)
    .options({ resultTypes: ['violations'] })
    .analyze();
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(', ')}`);
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** Not Playwright's `networkidle`, which never comes if the network paused for half a second before `load`. */
async function requestsEnd(page) {
  const nextRequest = () => page.waitForEvent('requestfinished', { timeout: 1000 }).catch(() => null);
  while (await nextRequest());
}

async function* eachPreset(page) {
  await openEditor(page);
  for (const preset of await page.locator('.validator-presets button').all()) {
    await preset.click();
    await settled(page);
    yield preset.textContent();
  }
}

it('gives every page a policy that allows no inline script and no eval', () => {
  for (const { address, elements } of pages) {
    const policy = elements.find((element) => attribute(element, 'http-equiv') === 'Content-Security-Policy');
    expect(attribute(policy, 'content'), address).toMatch(/^default-src 'self'; script-src 'self'( 'sha256-\S+')*;/);
  }
});

it('loads the pages at 360 px, under that policy and without overflow', async () => {
  const page = await site.visit('/', PHONE);
  for (const address of sample) {
    await page.goto(site.url + address.slice(1));
    expect.soft(await overflow(page), address).toBe(0);
    const cutOff = await page
      .locator('table[tabindex]')
      .evaluateAll((tables) => tables.filter((table) => table.scrollWidth > table.clientWidth).length);
    expect.soft(cutOff, `tables on ${address}`).toBe(0);
  }
});

describe.each([
  { colorScheme: 'light', ...LAPTOP, visited: [...OTHER_KINDS_OF_PAGE, ...WIDGET_PAGES, ...conventionPages] },
  {
    colorScheme: 'dark',
    ...PHONE,
    visited: ['/', '/rules/', '/guides/command/', '/conventions/naming/', ...WIDGET_PAGES],
  },
])('axe, $colorScheme at $viewport.width px,', ({ visited, ...settings }) => {
  it.each(visited)('finds nothing on %s', async (address) => {
    expect(await violations(await site.visit(address, settings))).toEqual([]);
  });

  it('finds nothing in the dialogs', async () => {
    const page = await site.visit('/conventions/naming/', settings);
    await button(page, 'Copy as comment').click();
    await page.getByRole('dialog').waitFor();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('label');
    await page.getByRole('dialog').getByRole('link').first().waitFor();
    expect(await violations(page)).toEqual([]);
  });

  it('finds nothing on the page for a missing address', async () => {
    const page = await site.visit('/', settings);
    await page.route('**/addresses.txt', (route) => route.fulfill({ body: '' }));
    await page.goto(`${site.url}404.html`);
    expect(await violations(page)).toEqual([]);
  });
});

it('has the five short answers on the home page’s first screen, and links to the guides', async () => {
  const page = await site.visit('/', LAPTOP);
  const { y, height } = await page.locator('.conventions').boundingBox();
  expect(y + height).toBeLessThan(LAPTOP.viewport.height);
  for (const guide of ['built-in-operator', 'olm-operator', 'editor'])
    expect(await page.locator(`main a[href$="guides/${guide}/"]`).count(), guide).toBe(1);
});

describe.each(conventionPages)('%s', (address) => {
  it('has the answer and all of what to do on a laptop’s first screen, with or without scripts', async () => {
    const page = await site.visit(address, { ...LAPTOP, javaScriptEnabled: false });
    const [answer, recipe] = await Promise.all(['#verdict', '.recipe'].map((part) => page.locator(part).boundingBox()));
    expect(answer.y).toBeLessThan(recipe.y);
    expect(await page.locator('.recipe pre').count()).toBeGreaterThan(0);
    expect(recipe.y + recipe.height).toBeLessThan(LAPTOP.viewport.height);
  });

  it('shows each example’s result on a dark phone without overflow, and axe finds nothing in it', async () => {
    const page = await site.visit(address, { colorScheme: 'dark', ...PHONE });
    for await (const label of eachPreset(page)) {
      expect.soft(await violations(page, '.validator'), label).toEqual([]);
      expect.soft(await overflow(page), label).toBeLessThanOrEqual(0);
    }
  });

  it('loads at most 20 KB of gzipped script before any interaction', async () => {
    const page = await site.visit(address);
    await page.mouse.wheel(0, 100_000);
    await requestsEnd(page);
    const scripts = await page.evaluate(() => {
      const loaded = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
      const inline = Array.from(document.scripts, (script) => script.text).join('');
      return Promise.all([inline, ...loaded.map(async ({ name }) => (await fetch(name)).text())]);
    });
    expect(scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThanOrEqual(20_000);
  });

  it('moves nothing when the editor arrives', async () => {
    const page = await site.visit(address);
    await page.evaluate(() => document.fonts.ready);
    const layout = () =>
      page.locator('.code-box, .validator-output, .validator').evaluateAll((all) =>
        all.map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return [x, y + scrollY, width, height].map(Math.round);
        }),
      );
    const before = await layout();
    await openEditor(page);
    expect(await layout()).toEqual(before);
  });
});
