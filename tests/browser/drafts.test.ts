import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { loadExample } from '../../src/examples.ts';
import { toFragment } from '../../src/work/link.ts';
import { folderWith } from '../support/folders.ts';
import { BROWSERS, readersIn } from '../support/validator-tabs.ts';

const RULE_PAGE = '/rules/input/curly-quotes/';
const namespace = (name) => `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: ${name}\n`;
const FIXABLE = loadExample('input/curly-quotes/wrong');

async function recentTitles(reader) {
  await reader.click('.validator button', 'Recent work');
  await reader.waitFor('dialog', 'kept in this browser');
  const titles = await reader.texts('dialog .recent strong');
  await reader.click('dialog[open] [aria-label="Close"]');
  return titles;
}

async function reopen(reader, title) {
  await reader.click('.validator button', 'Recent work');
  await reader.click('dialog .recent button', title);
  await reader.settled();
}

async function append(reader, text) {
  await reader.settled();
  await reader.click('.code-box');
  await reader.waitFor('.cm-content:focus');
  await reader.press('Control+End');
  await reader.type(text);
}

async function reloaded(reader) {
  await reader.reload();
  await reader.settled();
  return reader.text();
}

/** As on a page that is served over plain HTTP. */
const withoutWebLocks = () => BROWSERS.Chromium(() => delete Navigator.prototype.locks);
const SETUPS = { 'Chromium without Web Locks': withoutWebLocks, Firefox: BROWSERS.Firefox };

describe.each(Object.entries(SETUPS))('in %s, a draft', (_, launch) => {
  const { visit, url, store, leave } = readersIn(launch);

  it('survives a link, an example, a fix, opened files and a paste, each with a reload', async () => {
    const reader = await visit(RULE_PAGE);
    const file = join(folderWith({ 'opened.yaml': namespace('opened') }), 'opened.yaml');
    const others = {
      async link() {
        await reader.goto(url(RULE_PAGE + (await toFragment(FIXABLE))));
        await reader.linkOpened();
      },
      example: () => reader.button('Wrong'),
    };
    const changes = {
      fix: () => reader.button('Fix:'),
      async files() {
        await reader.upload('[aria-label="Open files"]', file);
        await reader.waitFor('.validator button', 'Undo opening files');
      },
    };
    await reader.paste(namespace('mine'));
    for (const [showOther, change] of [
      [others.link, changes.fix],
      [others.example, changes.fix],
      [others.link, changes.files],
    ]) {
      await showOther();
      await change();
      expect(await reloaded(reader)).not.toBe(namespace('mine'));
      await reopen(reader, 'Namespace mine');
      expect(await reader.text()).toBe(namespace('mine'));
    }

    await others.example();
    await changes.fix();
    await reader.button('Undo the fix');
    await reader.button('Back to your draft');
    expect(await reader.text()).toBe(namespace('mine'));
    await reader.paste(namespace('later'));
    expect(await reloaded(reader)).toBe(namespace('later'));
    expect((await recentTitles(reader)).slice(0, 2)).toEqual(['Namespace later', 'Namespace mine']);
  });

  it('stays with its tab when a second tab changes its own copy', async () => {
    const first = await visit('/check/');
    await first.paste(namespace('first'));
    expect(await reloaded(first)).toBe(namespace('first'));
    const second = await visit('/check/');
    await append(second, '# second');
    expect(await reloaded(second)).toBe(`${namespace('first')}# second`);
    expect(await reloaded(first)).toBe(namespace('first'));
  });

  it('stays with its tab when a second tab clears it', async () => {
    const first = await visit('/check/');
    await first.paste(namespace('first'));
    const second = await visit('/check/');
    await second.settled();
    await second.button('Clear draft');
    await second.waitFor('.validator [role="alert"]', 'stays under Recent work');
    expect(await recentTitles(second)).toEqual(['Namespace first']);
    expect(await reloaded(first)).toBe(namespace('first'));
  });

  it.each([
    ['changes', (reader) => append(reader, '# second')],
    ['clears', (reader) => reader.button('Clear draft')],
  ])('is there when its tab comes back from another page, though a second tab %s it', async (_, disturb) => {
    const first = await visit('/check/');
    await first.paste(namespace('first'));
    await first.goto(url('/glossary/'));
    const second = await visit('/check/');
    await second.settled();
    await disturb(second);
    await second.goto(url('/glossary/'));
    await first.run(() => void setTimeout(() => history.back()));
    await vi.waitFor(first.settled);
    expect(await first.text()).toBe(namespace('first'));
    await leave();
    expect(await reloaded(await visit('/check/'))).toBe(namespace('first'));
  });

  it('stays with its tab when a second tab removes it from the list', async () => {
    const first = await visit('/check/');
    await first.paste(namespace('first'));
    const second = await visit('/check/');
    await second.settled();
    await second.click('.validator button', 'Recent work');
    await second.click('dialog .recent button', 'Remove');
    await second.waitFor('dialog', 'Nothing yet');
    expect(await reloaded(second)).toBe('');
    expect(await reloaded(first)).toBe(namespace('first'));
  });

  it('that was cleared is gone on the next visit, and the paste that it replaced does not come back', async () => {
    const today = await visit('/check/');
    await today.paste(namespace('replaced'));
    await today.paste(namespace('cleared'));
    await leave();
    const tomorrow = await visit('/check/');
    await tomorrow.settled();
    expect(await tomorrow.text()).toBe(namespace('cleared'));
    await tomorrow.button('Clear draft');
    const later = await visit('/check/');
    expect(await recentTitles(later)).toEqual(['Namespace replaced']);
    expect(await later.text()).toBe('');
  });

  it('of 6 MB is saved again after a reload, as one copy, and is kept for its tab while that is away', async () => {
    const text = `${namespace('large')}${`# ${'a'.repeat(97)}\n`.repeat(60_000)}`;
    const first = await visit('/check/');
    await first.click('.code-box');
    await first.settled();
    await first.upload('[aria-label="Open files"]', join(folderWith({ 'large.yaml': text }), 'large.yaml'));
    await first.waitFor('.validator button', 'Undo opening files');
    expect(await recentTitles(first)).toEqual(['Namespace large']);
    await reloaded(first);
    await first.click('.code-box');
    await first.waitFor('.cm-content:focus');
    await first.press('Control+Home');
    await first.type('#');
    expect(await recentTitles(first)).toEqual(['Namespace large']);
    expect(await first.texts('.validator [role="alert"]')).toEqual([]);
    await leave();
    const second = await visit('/check/');
    await second.settled();
    expect(await second.text()).toMatch(/^#apiVersion/);
    await second.button('Clear draft');
    expect(await recentTitles(second)).toEqual(['Namespace large']);
  });

  it('of the second release opens in the tab that had it, and the others are listed', async () => {
    const draft = (name, savedAt) =>
      JSON.stringify({ version: 1, savedAt, inputs: [{ name: 'paste', text: namespace(name) }], options: {} });
    const reader = await visit('/check/');
    await store('operator-conventions:draft:/check/#a', draft('mine', 1));
    await store('operator-conventions:draft:/check/#b', draft('newer', 2));
    await reader.run(() =>
      sessionStorage.setItem('operator-conventions:draft:/check/', 'operator-conventions:draft:/check/#a'),
    );
    expect(await reloaded(reader)).toBe(namespace('mine'));
    expect(await recentTitles(reader)).toEqual(['Namespace newer', 'Namespace mine']);
  });

  it('of the first release opens whole, and goes only when the reader clears it', async () => {
    const inputs = [
      { name: 'new.yaml', text: namespace('kept') },
      { name: 'old.yaml', text: namespace('kept'), role: 'previous' },
    ];
    await store(
      'operator-conventions:draft:/check/',
      JSON.stringify({ version: 1, inputs, options: { applier: 'cvo' } }),
    );
    const reader = await visit('/check/');
    await reader.settled();
    expect(await reader.texts('.input-tab')).toEqual(['old.yaml', 'new.yaml']);
    expect(await reader.texts('.input-options option:checked')).toContain('Cluster-version operator');
    await reader.button('Clear draft');
    expect(await recentTitles(reader)).toEqual([]);
    await reader.button('Undo clearing');
    expect(await reloaded(reader)).toBe(namespace('kept'));
  });
});
