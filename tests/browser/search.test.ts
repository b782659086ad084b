import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rules } from '../../checks/index.ts';
import { ranker } from '../../src/search/rank.ts';
import { siteForTests } from './site.ts';

const site = await siteForTests();
const NOT_AVAILABLE = 'Unable to apply 4.15.3: the cluster operator monitoring is not available';

describe('the built index', () => {
  const entries = JSON.parse(readFileSync('dist/search.json', 'utf8'));
  const rank = ranker(entries);
  const found = (query) => rank(query).map(({ entry }) => entry.address);

  it.each([
    ['1905040', 'naming'],
    ['2001523', 'available'],
    ['1889919', 'version-detection'],
    ['Bug 1806918', 'label-removal'],
    ['1754640', 'structural-crds'],
  ])('finds a convention by its bug, %s', (bug, slug) => {
    expect(found(bug)[0]).toBe(`/conventions/${slug}/`);
  });

  it('finds each rule by its id, with or without its convention', () => {
    for (const { id, url } of rules) {
      expect.soft(found(id)[0]).toBe(url);
      expect.soft(found(id.split('/')[1]).slice(0, 3)).toContain(url);
    }
  });

  it('finds each symptom by its words, and by each message with other names in it', () => {
    const symptoms = entries.filter(({ address }) => address.startsWith('/symptoms/#'));
    expect(symptoms.length).toBeGreaterThanOrEqual(60);
    for (const { address, title, messages } of symptoms) {
      const pasted = messages.map(
        (message) => `E0412 main.go:7] "shop/cart": ${message.replaceAll('…', '\n> "acme-7"')}.`,
      );
      for (const query of [title, ...pasted]) expect.soft(found(query)[0], query).toBe(address);
    }
  });

  it.each([
    ['how do I remove a label', '/conventions/label-removal/'],
    ['what is the CVO', '/glossary/#cvo'],
    ['kubernetes version of openshift 4.16', '/conventions/version-detection/releases/'],
    ['upgrade stuck', '/conventions/available/stuck-update/'],
    ['remove API version', '/conventions/structural-crds/updates/'],
    ['deleting a CRD version', '/conventions/structural-crds/updates/'],
    ['silence a rule', '/check/'],
    ['ratchetting', '/glossary/#ratcheting'],
    ['minKubeV', '/conventions/version-detection/'],
  ])('finds a page near the top for "%s"', (query, address) => {
    expect(found(query).slice(0, 5)).toContainEqual(expect.stringContaining(address));
  });

  it.each([
    'TypeError: Cannot read properties of undefined (reading map) at render',
    '0/6 nodes are available: 3 Insufficient memory, 3 node(s) had untolerated taint',
    'panic: runtime error: invalid memory address or nil pointer dereference',
  ])('finds nothing for the unrelated error "%s"', (query) => expect(found(query)).toEqual([]));
});

describe('the search box', () => {
  const panel = (page) => page.locator('search-panel:visible');

  async function hits(page) {
    await page.locator('search-panel[aria-busy="false"]').waitFor();
    const links = await panel(page)
      .locator('a')
      .evaluateAll((all) => all.map((link) => link.href));
    return links.map((link) => link.replace(site.url, '/'));
  }

  async function searchFor(page, query) {
    if (!(await panel(page).isVisible())) await page.getByRole('button', { name: 'Search' }).click();
    await panel(page).getByRole('textbox').fill(query);
    return hits(page);
  }

  it('leads from a whole pasted message to its symptom and clause, and from a rule id to the rule', async () => {
    const page = await site.visit('/glossary/');
    expect((await searchFor(page, NOT_AVAILABLE)).slice(0, 2)).toEqual([
      '/symptoms/#available-not-available',
      '/conventions/available/#available-gates',
    ]);
    expect((await searchFor(page, 'missing-type'))[0]).toBe('/rules/structural-crds/missing-type/');
    expect(await searchFor(page, 'zzyzx')).toEqual([]);
    expect(await panel(page).getByRole('status').textContent()).toContain('Nothing found');
  });

  it('reads a long log to its last line, and follows the first hit on an Enter straight after the paste', async () => {
    const page = await site.visit('/search/');
    await panel(page).getByRole('textbox').focus();
    await page.keyboard.insertText(`${'I0412 sync.go:7] all is well\n'.repeat(1000)}${NOT_AVAILABLE}`);
    await page.keyboard.press('Enter');
    await page.waitForURL('**/symptoms/#available-not-available');
  });

  it('asks the checker about a message that no symptom quotes', async () => {
    const message =
      'The CustomResourceDefinition "carts.shop.test" is invalid: spec.scope: Unsupported value: "namespaced": supported values: "Cluster", "Namespaced"';
    expect((await searchFor(await site.visit('/search/'), message)).slice(0, 2)).toEqual([
      '/rules/structural-crds/invalid-scope/',
      '/conventions/structural-crds/#definition',
    ]);
  });

  it.each(['/search/', '/glossary/'])('on %s keeps the query after the #, for Back and for links', async (address) => {
    const page = await site.visit(address);
    const query = 'Available=False & <b>100%</b> #1';
    const before = await searchFor(page, query);
    const link = page.url();
    expect(new URL(link).search).toBe('');
    await page.keyboard.press('Enter');
    await page.waitForURL(site.url + before[0].slice(1));
    await page.goBack();
    for (const opened of [page, await site.visit(link)]) {
      expect(await hits(opened)).toEqual(before);
      expect(await panel(opened).getByRole('textbox').inputValue()).toBe(query);
    }
  });

  it('comes back after a hit on the same page, and gives the anchor back when closed', async () => {
    const page = await site.visit('/glossary/#bundle');
    await searchFor(page, 'operand');
    await panel(page).getByRole('link').first().click();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    expect(new URL(page.url()).hash).toBe('#operand');
    await page.goBack();
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');
    await page.waitForURL('**/glossary/#bundle');
  });

  it('still takes a query from `?q=`', async () => {
    expect((await hits(await site.visit('/search/?q=1905040')))[0]).toBe('/conventions/naming/');
  });

  it.each(['**/search.json', '**/Hits.*.js'])('says that %s failed to load, and tries again', async (file) => {
    const page = await site.visit('/glossary/');
    await page.route(file, (route) => route.abort(), { times: 1 });
    await searchFor(page, 'missing-type');
    expect(await panel(page).getByRole('status').textContent()).toContain('could not be loaded');
    await page.getByRole('button', { name: 'Try again' }).click();
    await panel(page)
      .getByRole('link', { name: /structural-crds\/missing-type/ })
      .waitFor();
    expect((await site.leave()).filter((trouble) => !trouble.includes('ERR_FAILED'))).toEqual([]);
  });
});
