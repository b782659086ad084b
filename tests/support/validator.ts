// Uses a page's validator as a reader does.

export const button = (page, name) => page.locator('.validator').getByRole('button', { name }).first();

/** Waits until the result on the page is that of the inputs on the page. */
export async function settled(page) {
  await page.locator('astro-island:not([ssr]) .validator-output[data-current="true"]').waitFor();
}

export async function openEditor(page) {
  await page.getByLabel('Input to check').click();
  await page.locator('.cm-content').waitFor();
}

/** Replaces the shown input's text, through the clipboard. */
export async function paste(page, text) {
  await openEditor(page);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
  await settled(page);
}

/** Enters inputs and options into an emptied validator, one by one. */
export async function enter(page, inputs, { applier, force } = {}) {
  await page.locator('.validator').hover();
  await settled(page);
  await button(page, /^Clear/).click();
  for (const [index, { name, text, role }] of inputs.entries()) {
    if (index > 0) await button(page, 'Add input').click();
    await paste(page, text);
    await page.locator('.input-name').fill(name);
    await page.locator('.input-name').blur();
    if (role) await page.locator('.input-settings').getByLabel('Role').selectOption(role);
  }
  if (applier) await page.locator('.input-settings').getByLabel('Applier').selectOption(applier);
  if (force) await page.getByLabel('Force conflicts').check();
  await settled(page);
}

export async function editorText(page) {
  await openEditor(page);
  return (await page.locator('.cm-line').allTextContents()).join('\n');
}

/** The rule ids on the page, folded ones too, sorted. */
export async function shownRules(page) {
  return (await page.locator('.validator .finding-head a').allTextContents()).sort();
}

export function shownResult(page) {
  return page.locator('.validator-output').textContent();
}

/** Presses a button of the open dialog, and returns what it copied. */
export async function copyFromDialog(page, name) {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name }).click();
  await dialog.getByRole('status').getByText('Copied').waitFor();
  await page.keyboard.press('Escape');
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function shareLink(page) {
  await button(page, 'Share link').click();
  return copyFromDialog(page, 'Copy link');
}

export async function linkOpened(page) {
  await page.getByText('From a shared link').waitFor();
  await settled(page);
}
