import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rules } from '../../checks/index.ts';
import { publishedAddresses, resolver } from '../../src/build/links.ts';
import { attribute, readPages } from '../../src/build/page.ts';
import { siteForTests } from './site.ts';

const site = await siteForTests();
const pages = readPages('dist');

describe('permanent addresses', () => {
  const [, ...recorded] = readFileSync('public/addresses.txt', 'utf8').trim().split('\n');

  it('all still resolve', () => {
    const resolves = resolver('dist', pages);
    expect(recorded.filter((address) => !resolves(address))).toEqual([]);
  });

  it('are all recorded, by `npm run addresses`', () => {
    expect(publishedAddresses(pages).filter((address) => !recorded.includes(address))).toEqual([]);
  });
});

it('gives each page its own title and description for a tracker to unfurl', () => {
  const published = pages.filter(({ address }) => address !== '/404.html');
  for (const property of ['og:title', 'og:description']) {
    const values = published.map(({ elements }) =>
      attribute(
        elements.find((element) => attribute(element, 'property') === property),
        'content',
      ),
    );
    expect(new Set(values.filter(Boolean)).size).toBe(published.length);
  }
});

it('lists every rule in llms.txt', () => {
  const text = readFileSync('dist/llms.txt', 'utf8');
  expect(rules.filter(({ id }) => !text.includes(`rules/${id}/`))).toEqual([]);
});

describe('search', () => {
  async function hits(page, query) {
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('searchbox').fill('');
    await dialog.getByRole('listitem').first().waitFor({ state: 'detached' });
    await dialog.getByRole('searchbox').fill(query);
    await dialog.getByRole('status').getByText(/found/).waitFor();
    const links = await dialog.getByRole('link').evaluateAll((all) => all.map((link) => link.href));
    return links.map((link) => link.replace(site.url, '/'));
  }

  async function openSearch() {
    const page = await site.visit('/symptoms/');
    await page.getByRole('button', { name: 'Search' }).click();
    return page;
  }

  it('finds a convention by its bug’s number', async () => {
    const page = await openSearch();
    const bugs = {
      1905040: 'naming',
      2001523: 'available',
      1889919: 'version-detection',
      1806918: 'label-removal',
      1754640: 'structural-crds',
    };
    for (const [bug, slug] of Object.entries(bugs)) expect((await hits(page, bug))[0]).toBe(`/conventions/${slug}/`);
  });

  it('finds each rule by its id', async () => {
    const page = await openSearch();
    for (const { id, url } of rules) expect.soft((await hits(page, id))[0]).toBe(url);
  });

  it('finds each symptom by its words, of at least 25', async () => {
    const page = await openSearch();
    const symptoms = await page.locator('.seen').evaluateAll((all) => all.map((row) => [row.id, row.textContent]));
    expect(symptoms.length).toBeGreaterThanOrEqual(25);
    for (const [id, words] of symptoms) expect.soft(await hits(page, words)).toContain(`/symptoms/#${id}`);
  });
});

it('searches for what was asked when a page is missing', async () => {
  const page = await site.visit('/docs/old/duplicate-key/');
  const first = page.locator('main search-panel').getByRole('link').first();
  expect(await first.evaluate((link) => link.href)).toBe(`${site.url}rules/input/duplicate-key/`);
  expect((await site.leave()).filter((trouble) => !trouble.includes('404'))).toEqual([]);
});
