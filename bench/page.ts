// Prints the table of docs/performance.md about typing in the built site.

import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { globSync } from 'tinyglobby';
import { serveSite } from '../src/cli/serve.ts';
import { DEBOUNCE_MS } from '../src/validator/checking/use-report.ts';
import { toFragment } from '../src/work/link.ts';
import { launchChromium } from '../tests/support/chromium.ts';
import { median, RUNS } from './measure.ts';
import { REAL_CRDS } from './real-crds.ts';

const crds = globSync('*.yaml', { cwd: REAL_CRDS, absolute: true })
  .map((file) => readFileSync(file, 'utf8'))
  .filter((text) => text.includes('apiextensions.k8s.io/v1\n'))
  .sort((a, b) => a.length - b.length);
const kilobytes = (text: string): string => `${Math.round(text.length / 1000)} KB`;
const small = crds.find((text) => text.length >= 5000) ?? '';
const largest = crds.at(-1) ?? '';
const badLabels = Array.from({ length: 5000 }, (_, index) => `    key${index}: ${index}\n`).join('');
const INPUTS: [title: string, text: string][] = [
  [`A CRD of ${kilobytes(small)}`, small],
  [`A CRD of ${kilobytes(largest)}`, largest],
  ['5,000 findings', `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: a\n  labels:\n${badLabels}`],
];

interface Keystroke {
  toFrame: number;
  toResult: number;
  /** The longest time without a frame, until the result is drawn. */
  longestStall: number;
}

// A string, since tsx adds calls to its own helpers to a function's source.
const WATCH_NEXT_KEY = `void (window.keystroke = new Promise((done) => addEventListener('keydown', async ({ timeStamp }) => {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(() => drawn(performance.now()))));
  const output = document.querySelector('.validator-output');
  let toResult;
  new MutationObserver(() => {
    if (output.dataset.current === 'true') toResult ??= performance.now() - timeStamp;
  }).observe(output, { attributeFilter: ['data-current'] });
  let last = await frame();
  const toFrame = last - timeStamp;
  let longestStall = toFrame;
  while (toResult === undefined) longestStall = Math.max(longestStall, -last + (last = await frame()));
  done({ toFrame, toResult, longestStall });
}, { once: true, capture: true })))`;

async function type(page: Page): Promise<Keystroke> {
  await page.bringToFront();
  await page.evaluate(WATCH_NEXT_KEY);
  await page.keyboard.press('x');
  return page.evaluate('window.keystroke');
}

const server = await serveSite('dist');
const browser = await launchChromium();

async function warmPage(text: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(
    `${server.url}check/${await toFragment({ inputs: [{ name: 'a', text: `# \n${text}` }], options: {} })}`,
  );
  await page.locator('.validator[data-settled="true"] .output-status').waitFor();
  await page.locator('.code-box').click();
  await page.locator('.cm-content:focus').waitFor();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('End');
  for (let round = 0; round < 3; round++) await type(page);
  return page;
}

const subjects: { title: string; page: Page; keystrokes: Keystroke[] }[] = [];
for (const [title, text] of INPUTS) subjects.push({ title, page: await warmPage(text), keystrokes: [] });
for (let round = 0; round < RUNS; round++) {
  for (const { page, keystrokes } of subjects) keystrokes.push(await type(page));
}

console.log(`\nMedians of ${RUNS} keystrokes in Chromium ${browser.version()}.\n`);
console.log(
  '| Typing in | Key to frame | Ratio to the first row | Longest stall | Debounce to result |\n|---|---|---|---|---|',
);
let firstToFrame: number | undefined;
for (const { title, keystrokes } of subjects) {
  const typical = (field: keyof Keystroke): number => median(keystrokes.map((keystroke) => keystroke[field]));
  const ms = (time: number): string => `${Math.round(time)} ms`;
  firstToFrame ??= typical('toFrame');
  const cells = [
    ms(typical('toFrame')),
    (typical('toFrame') / firstToFrame).toFixed(1),
    ms(typical('longestStall')),
    ms(typical('toResult') - DEBOUNCE_MS),
  ];
  console.log(`| ${[title, ...cells].join(' | ')} |`);
}
await browser.close();
await server.close();
