import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { git, repositoryWith } from '../support/command.ts';
import { folderWith } from '../support/folders.ts';
import { toolPath } from '../support/repositories.ts';
import { NAMESPACE_FILE, OPERATOR, TYPES_FILE } from './operator.ts';

const SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'workbench.enableExperiments': false,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'security.workspace.trust.startupPrompt': 'always',
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
  'editor.quickSuggestions': { other: 'off', comments: 'off', strings: 'off' },
  'git.enabled': false,
  'window.title': 'widget-operator',
  'workbench.activityBar.location': 'hidden',
  'editor.hover.above': false,
};
const SCREENSHOTS = '.scratch/editor';

const home = folderWith({ 'data/User/settings.json': JSON.stringify(SETTINGS), 'config.yaml': 'auth: none\n' });
const repository = repositoryWith({ ...OPERATOR, '.operator-conventions.yaml': 'release: "4.18"\n' });
let server;
let browser;
let page;

/** code-server's own Node starts it, and the PATH holds no other: the extension must not need one. */
function codeServer(...args) {
  const bin = toolPath('code-server');
  const entry = join(bin, '../share/code-server/out/node/entry.js');
  const folders = [
    '--config',
    `${home}/config.yaml`,
    '--user-data-dir',
    `${home}/data`,
    '--extensions-dir',
    `${home}/extensions`,
  ];
  // An empty gallery turns the marketplace off.
  const env = { HOME: home, PATH: `${home}/bin`, EXTENSIONS_GALLERY: '{}' };
  return [`${bin}/node`, [entry, ...folders, ...args], { env }];
}

async function addressOf({ stdout }) {
  for await (const line of createInterface(stdout)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('code-server ended before it listened.');
}

beforeAll(async () => {
  git(repository, 'branch', '-M', 'main');
  mkdirSync(`${home}/bin`);
  symlinkSync(execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim(), `${home}/bin/git`);
  execFileSync('npm', ['run', 'build:extension', '--', `${home}/extension.vsix`]);
  execFileSync(...codeServer('--install-extension', `${home}/extension.vsix`));
  server = spawn(...codeServer('--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check'));
  const address = await addressOf(server);
  server.stdout.resume();
  server.stderr.resume();

  browser = await launchChromium();
  const context = await browser.newContext({ viewport: { width: 900, height: 600 } });
  context.setDefaultTimeout(60_000);
  await context.route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  page = await context.newPage();
  const file = `vscode-remote://${new URL(address).host}${repository}/${NAMESPACE_FILE}`;
  await page.goto(
    `${address}/?${new URLSearchParams({ folder: repository, payload: JSON.stringify([['openFile', file]]) })}`,
  );
});

afterAll(async () => {
  await page?.screenshot({ path: `${SCREENSHOTS}/last.png` });
  await browser?.close();
  if (server?.kill()) await once(server, 'exit');
});

const statusItem = () => page.locator('.statusbar-item', { hasText: 'OpenShift 4.18 · since main' });
const squiggles = () => page.locator('.squiggly-warning, .squiggly-error');
const line = (text) => page.locator('.view-line', { hasText: text });

async function pick(typed, label) {
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill(typed);
  await page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
}

async function showFindingAndFixIt(rule, screenshot) {
  await squiggles().first().waitFor();
  await pick('>Go to Next Problem (Error', 'Go to Next Problem (Error');
  await page.locator('.marker-widget', { hasText: rule }).waitFor();
  await page.keyboard.press('Escape');
  await pick('>Show or Focus Hover', 'Show or Focus Hover');
  await page.locator('.monaco-hover', { hasText: `More: ${rule}` }).waitFor();
  await page.screenshot({ path: `${SCREENSHOTS}/${screenshot}.png` });
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+.');
  await page.locator('.action-widget .monaco-list-row', { hasText: `Ignore ${rule} here` }).waitFor();
  await page.keyboard.press('Enter');
  await squiggles().first().waitFor({ state: 'detached' });
}

it('starts only once the workspace is trusted, and names the release and the base', async () => {
  await page.getByRole('button', { name: /No, I don't trust/ }).click();
  await line('team: storage').waitFor();
  await pick('>Workspaces: Manage Workspace Trust', 'Manage Workspace Trust');
  await page.locator('.workspace-trust-limitations.untrusted', { hasText: /extensions are disabled/ }).waitFor();
  expect(await statusItem().count()).toBe(0);
  await page
    .getByRole('button', { name: /^Trust/ })
    .first()
    .click();
  await page.keyboard.press('Escape');
  await pick('namespace.yaml', 'namespace.yaml');
  await statusItem().waitFor();
});

it('shows a dropped label before it is saved, and the fix clears it', async () => {
  await page.keyboard.press('Control+B');
  await line('team: storage').click();
  await page.keyboard.press('Control+Shift+K');
  await page.locator('.codelens-decoration', { hasText: 'a dropped key stays on upgrade' }).waitFor();
  await showFindingAndFixIt('label-removal/dropped-key-stays', 'dropped-label');
  expect(await line('team: ""').count()).toBe(1);
});

it('opens the check in the bundled site', async () => {
  const opened = page.context().waitForEvent('page');
  await pick('>Open This Check in the Site', 'Open This Check in the Site');
  const site = await opened;
  await site.locator('.validator', { hasText: 'team: ""' }).waitFor();
  await site.screenshot({ path: `${SCREENSHOTS}/site.png` });
  expect(site.url()).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/.*check\//);
  await site.close();
});

it('shows a misspelt Go marker, and the fix clears it', async () => {
  await pick(TYPES_FILE, 'widget_types.go');
  await line('Minimum=1').click();
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft', 'Backspace', 'n']) await page.keyboard.press(key);
  await line('Minimun=1').waitFor();
  await showFindingAndFixIt('structural-crds/ignored-marker', 'go-marker');
  expect(await line('Minimum=1').count()).toBe(1);
});
