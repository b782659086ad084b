import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { describe, expect, it } from 'vitest';
import { attribute, readPages } from '../../src/build/page.ts';
import { button, openEditor, settled } from '../support/validator.ts';
import { siteForTests } from './site.ts';

const site = await siteForTests();
const pages = readPages('dist');
const addresses = pages.map(({ address }) => address).filter((address) => address !== '/404.html');
const conventionPages = addresses.filter((address) => address.startsWith('/conventions/'));
const kindsOfPage = [...addresses.filter((address) => !/^\/rules\/./.test(address)), '/rules/available/unmanaged/'];
const PHONE = { viewport: { width: 360, height: 740 } };

async function violations(page, within = 'html') {
  const results = await new AxeBuilder({ page }).include(within).analyze();
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(', ')}`);
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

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
    expect(attribute(policy, 'content'), address).toMatch(
      /^default-src 'self'; script-src 'self' 'wasm-unsafe-eval'( 'sha256-\S+')*;/,
    );
  }
});

it('loads every page at 360 px, under that policy and without overflow', async () => {
  const page = await site.visit('/', PHONE);
  for (const address of addresses) {
    await page.goto(site.url + address.slice(1));
    expect.soft(await overflow(page), address).toBe(0);
  }
});

describe.each([
  { colorScheme: 'light', viewport: { width: 1280, height: 900 } },
  { colorScheme: 'dark', ...PHONE },
])('axe, $colorScheme at $viewport.width px,', (settings) => {
  it.each(kindsOfPage)('finds nothing on %s', async (address) => {
    expect(await violations(await site.visit(address, settings))).toEqual([]);
  });

  it.each(conventionPages)('finds nothing in the results of %s, and none overflows', async (address) => {
    const page = await site.visit(address, settings);
    for await (const label of eachPreset(page)) {
      expect.soft(await violations(page, '.validator'), label).toEqual([]);
      expect.soft(await overflow(page), label).toBeLessThanOrEqual(0);
    }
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

describe.each(conventionPages)('%s', (address) => {
  it('loads at most 20 KB of gzipped script before any interaction', async () => {
    const page = await site.visit(address);
    await page.mouse.wheel(0, 100_000);
    await page.waitForLoadState('networkidle');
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
