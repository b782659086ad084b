import { expect, it } from 'vitest';
import { headline, load, paste, settled } from '../support/validator.ts';
import { siteForTests } from './site.ts';

const site = await siteForTests();
const namespace = (name, labels) =>
  `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: ${name}\n  labels: {${labels}}\n`;
const status = (page) => page.locator('.validator').getByRole('status').textContent();

it('shows each convention’s input and verdict together at 1280×800', async () => {
  const page = await site.visit('/', { viewport: { width: 1280, height: 800 } });
  for (const slug of ['naming', 'available', 'version-detection', 'label-removal', 'structural-crds']) {
    await page.goto(`${site.url}conventions/${slug}/`);
    await page.locator('.validator').evaluate((validator) => validator.scrollIntoView());
    for (const part of await page.locator('.code-box').or(page.locator('.answers .verdict-headline').first()).all()) {
      const { y, height } = await part.boundingBox();
      expect(y > 0 && y + height <= 800, slug).toBe(true);
    }
  }
});

it('brings a finding’s line into view below a phone’s header', async () => {
  const page = await site.visit('/conventions/structural-crds/', { viewport: { width: 360, height: 640 } });
  for (const link of await page.locator('.finding .line-link').all()) {
    await link.click();
    await page.locator('.cm-content:focus').waitFor();
    const isUncovered = () => {
      const { x, y } = getSelection().getRangeAt(0).getClientRects()[0];
      return Boolean(document.elementFromPoint(x + 2, y + 2)?.closest('.cm-content'));
    };
    await expect.poll(() => page.evaluate(isUncovered)).toBe(true);
  }
});

it('tells a screen reader the verdict that is shown, not a worse one that is folded', async () => {
  const page = await site.reuse('/conventions/naming/');
  await load(page, [
    { name: 'name', text: 'cluster-baremetal-operator' },
    { name: 'table', text: 'dns 4.18.1 False False True 5m' },
  ]);
  expect(await headline(page)).toContain('baremetal');
  expect(await status(page)).toContain(await headline(page));
  expect(await status(page)).not.toContain('dns');
});

it('is not green while something given by name was not judged, and says why above the verdict', async () => {
  const page = await site.reuse('/conventions/naming/');
  const inputs = [
    { name: 'new.yaml', text: namespace('web', 'a: b') },
    { name: 'old.yaml', text: namespace('web', 'a: b'), role: 'previous' },
  ];
  await load(page, inputs, { applier: 'cvo' });
  expect(await status(page)).toMatch(/No findings$/);
  await load(page, [...inputs, { name: 'stray.yaml', text: namespace('wbe', 'a: b'), role: 'live' }], {
    applier: 'cvo',
  });
  await settled(page);
  expect(await status(page)).toContain('Not all checked');
  const reason = page.locator('.gaps');
  expect(await reason.textContent()).toContain('stray.yaml');
  expect((await reason.boundingBox()).y).toBeLessThan(
    (await page.locator('.verdict-headline').first().boundingBox()).y,
  );
});

it('shows the start of a paste that ends in a long line, and typing goes on at its end', async () => {
  const page = await site.visit('/check/');
  await paste(page, `first\n${'long '.repeat(200)}`);
  expect(await page.locator('.cm-scroller').evaluate((box) => box.scrollLeft)).toBe(0);
  await page.keyboard.type('end');
  expect(await page.locator('.cm-line').last().textContent()).toMatch(/long end$/);
});

it('leads from a part that was not checked to its line', async () => {
  const page = await site.visit('/check/');
  await load(page, [{ name: 'paste', text: 'dns 4.18.1 True False False 5m\n\nSomething else went wrong here.\n' }]);
  await page.locator('.gaps').getByRole('button', { name: 'paste:3' }).click();
  await page.locator('.cm-content:focus').waitFor();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('Something else went wrong here.');
});
