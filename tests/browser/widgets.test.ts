import { expect, it } from 'vitest';
import { editorText, headline, settled, shownResult, tabNames } from '../support/validator.ts';
import { siteForTests } from './site.ts';

const site = await siteForTests();

async function checkThis(page) {
  await page.getByRole('button', { name: 'Check this' }).click();
  await page.getByText('From your choices').waitFor();
  await settled(page);
}

async function leaveAndReturn(page) {
  await page.goto(`${site.url}symptoms/`);
  await page.goBack();
}

it('checks the builder’s output alone, and its menus agree with its output after a reload and Back', async () => {
  const page = await site.visit('/conventions/version-detection/builder/');
  const oldest = page.getByLabel('Oldest release');
  const output = () => page.locator('.builder-file pre').allTextContents();
  await oldest.selectOption('4.14');
  await page.locator('.builder-file', { hasText: 'v4.14' }).first().waitFor();
  await checkThis(page);
  expect(await tabNames(page)).toHaveLength((await output()).length);
  expect(await editorText(page)).toBe((await output())[0]);
  expect(await headline(page)).toContain('4.14');

  await page.reload();
  await expect.poll(() => oldest.inputValue()).toBe('4.14');
  await leaveAndReturn(page);
  await expect.poll(async () => (await output()).join().includes(`v${await oldest.inputValue()}`)).toBe(true);
});

it('checks the explorer’s output alone, with the explorer’s answer, and its buttons agree with it after a reload and Back', async () => {
  const page = await site.visit('/conventions/available/conditions/');
  const available = page.getByRole('group', { name: 'Available' });
  const outcome = page.locator('.explorer .verdict-headline');
  await available.getByRole('button', { name: 'False' }).click();
  await available.getByRole('button', { name: 'False', pressed: true }).waitFor();
  await checkThis(page);
  expect(await tabNames(page)).toEqual(['cluster.yaml']);
  expect(await shownResult(page)).toContain(await outcome.textContent());

  await page.reload();
  await available.getByRole('button', { name: 'False', pressed: true }).waitFor();
  await leaveAndReturn(page);
  const isAvailable = (await available.getByRole('button', { pressed: true }).textContent()) === 'True';
  expect(await outcome.getAttribute('data-tone')).toBe(isAvailable ? 'good' : 'bad');
});
