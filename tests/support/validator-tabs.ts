// Sharing and drafts rest on what browsers do differently, so their tests run in Chromium and in Firefox.
// Both give a tab with: goto, reload, run (a function in the page), click, press, type, upload and close.
import { afterAll, afterEach, beforeAll, vi } from 'vitest';
import { serveSite } from '../../src/cli/serve.ts';
import { launchChromium } from './chromium.ts';
import { launchFirefox } from './firefox.ts';

async function chromiumTabs(initScript) {
  const browser = await launchChromium();
  const profile = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  if (initScript) await profile.addInitScript(initScript);
  async function newTab() {
    const page = await profile.newPage();
    return {
      goto: (address) => page.goto(address),
      reload: () => page.reload(),
      run: (script, argument) => page.evaluate(script, argument),
      click: (selector, hasText) => page.locator(selector, { hasText }).first().click(),
      press: (chord) => page.keyboard.press(chord),
      type: (text) => page.keyboard.type(text),
      upload: (selector, path) => page.locator(selector).setInputFiles(path),
      close: () => page.close(),
    };
  }
  return { newTab, close: () => browser.close() };
}

export const BROWSERS = { Chromium: chromiumTabs, Firefox: launchFirefox };

const EDITOR = '.input-pane[data-side="new"]';

/** What a reader does with the validator in one tab. */
function readerOf(tab) {
  const texts = (selector) =>
    tab.run((css) => Array.from(document.querySelectorAll(css), (each) => each.textContent), selector);
  const waitFor = async (selector, text = '') =>
    vi.waitUntil(async () => (await texts(selector)).find((each) => each.includes(text)) !== undefined, {
      timeout: 30_000,
      interval: 25,
    });
  const settled = () => waitFor('astro-island:not([ssr]) .validator[data-settled="true"]');
  return {
    ...tab,
    texts,
    waitFor,
    settled,
    async paste(text) {
      await tab.click(`${EDITOR} .code-box`);
      await waitFor(`${EDITOR} .cm-content:focus`);
      await tab.run((copied) => navigator.clipboard.writeText(copied), text);
      await tab.press('Control+a');
      await tab.press('Control+v');
      await settled();
    },
    async button(name) {
      await tab.click('.validator button', name);
      await settled();
    },
    async linkOpened() {
      await waitFor('.validator-presets', 'From a shared link');
      await settled();
    },
    text: async () =>
      (await texts(`${EDITOR} :is(.cm-line, .code-line)`)).map((line) => line.replace(/\n$/, '')).join('\n'),
    answer: () => texts('.validator :is(.verdict-headline, .finding-message)'),
    /** Presses a button of the open dialog, closes it, and returns what it copied. */
    async copy(name) {
      await tab.click('dialog[open] button', name);
      await waitFor('dialog[open] [role="status"]', 'Copied');
      await tab.click('dialog[open] [aria-label="Close"]');
      return tab.run(() => navigator.clipboard.readText());
    },
  };
}

/** One browser for a `describe` block. Each test starts without tabs or drafts. */
export function readersIn(launch) {
  let server;
  let browser;
  let blank;
  const open = [];
  beforeAll(async () => {
    server = await serveSite('dist', { base: '/some/base/' });
    browser = await launch();
    blank = await browser.newTab();
    await blank.goto(`${server.url}llms.txt`);
  });
  afterEach(async () => {
    for (const tab of open.splice(0)) {
      // Leaving the page saves what is pending, which must happen before storage is emptied.
      await tab.goto(`${server.url}llms.txt`);
      await tab.close();
    }
    await blank.run(() => {
      localStorage.clear();
      return new Promise((done) => {
        indexedDB.open('operator-conventions').onsuccess = ({ target: { result } }) => {
          const [store] = result.objectStoreNames;
          result.onversionchange = () => result.close();
          if (store) result.transaction(store, 'readwrite').objectStore(store).clear().onsuccess = () => done();
          else indexedDB.deleteDatabase(result.name).onsuccess = () => done();
        };
      });
    });
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });
  return {
    url: (address) => server.url + address.slice(1),
    /** Writes to the profile's storage, as an earlier release did. */
    store: (key, value) => blank.run((entry) => localStorage.setItem(...entry), [key, value]),
    /** Leaves every tab, as a reader does at the end of the day. */
    async leave() {
      for (const tab of open) await tab.goto(`${server.url}llms.txt`);
    },
    async visit(address) {
      const tab = await browser.newTab();
      open.push(tab);
      await tab.goto(address.startsWith('/') ? server.url + address.slice(1) : address);
      return readerOf(tab);
    },
  };
}
