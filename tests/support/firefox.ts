// An ordinary Firefox, driven through geckodriver. Playwright drives only its own builds of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { vi } from 'vitest';

const TOOLS = process.env.FIREFOX_TOOLS ?? join(homedir(), '.cache/operator-conventions/firefox/bin');
const KEYS = { Control: '\uE009', End: '\uE010', Home: '\uE011', Escape: '\uE00C' };

async function startDriver() {
  if (!existsSync(join(TOOLS, 'geckodriver'))) {
    throw new Error('No geckodriver was found. Run scripts/install-test-tools.sh, or set FIREFOX_TOOLS.');
  }
  const listen = ['--host', '127.0.0.1', '--port', '0', '--websocket-port', '0'];
  const driver = spawn(join(TOOLS, 'geckodriver'), listen, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [line] = await once(createInterface(driver.stdout), 'line');
  return { driver, url: `http://${/127\.0\.0\.1:\d+/.exec(line)}` };
}

/** Gives tabs as `validator-tabs.ts` describes them. They share one profile. */
export async function launchFirefox() {
  const { driver, url } = await startDriver();
  async function request(method, path, body) {
    const response = await fetch(url + path, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }
  const options = {
    binary: join(TOOLS, 'FirefoxApp/firefox'),
    args: ['-headless', '--width=1280', '--height=1000'],
    // Lets a test read the clipboard without a prompt.
    prefs: { 'dom.events.testing.asyncClipboard': true },
  };
  const capabilities = { alwaysMatch: { 'moz:firefoxOptions': options } };
  const { sessionId } = await request('POST', '/session', { capabilities }).catch((error) => {
    driver.kill();
    throw error;
  });
  const session = `/session/${sessionId}`;
  const home = await request('GET', `${session}/window`);
  let front = home;

  async function send(handle, path, body = {}, method = 'POST') {
    if (handle !== front) await request('POST', `${session}/window`, { handle });
    front = handle;
    return request(method, session + path, body);
  }

  async function newTab() {
    const { handle } = await send(home, '/window/new');
    const run = (script, ...args) =>
      send(handle, '/execute/sync', { script: `return (${script})(...arguments)`, args });
    const find = async (selector, text) => {
      const pick = (css, words) => [...document.querySelectorAll(css)].find((each) => each.textContent.includes(words));
      return `/element/${Object.values(await run(pick, selector, text))[0]}`;
    };
    const keys = (actions) => send(handle, '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    const key = (type) => (name) => ({ type, value: KEYS[name] ?? name });
    return {
      run,
      goto: (address) => send(handle, '/url', { url: address }),
      reload: () => send(handle, '/refresh'),
      click: (selector, text = '') =>
        vi.waitFor(async () => send(handle, `${await find(selector, text)}/click`), 30_000),
      press: (chord) =>
        keys([...chord.split('+').map(key('keyDown')), ...chord.split('+').reverse().map(key('keyUp'))]),
      type: (text) => keys([...text].flatMap((letter) => [key('keyDown')(letter), key('keyUp')(letter)])),
      upload: async (selector, path) => send(handle, `${await find(selector, '')}/value`, { text: path }),
      close: () => send(handle, '/window', {}, 'DELETE'),
    };
  }

  return {
    newTab,
    async close() {
      await request('DELETE', session).finally(() => driver.kill());
    },
  };
}
