import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { fromFragment, toFragment } from '../../src/work/link.ts';
import { ENCODED, LEAKS, PASSWORD } from '../support/validator-secrets.ts';
import { BROWSERS, readersIn } from '../support/validator-tabs.ts';

const NAMESPACE = 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: web\n';
const REPEATED = `${NAMESPACE}  name: db\n`;
const workOf = async (link) => (await fromFragment(new URL(link).hash)).work;
const noise = (seed) => createHash('sha256').update(`${seed}`).digest('hex');
const manyKeys = Array.from({ length: 300 }, (_, index) => `  k${noise(index)}: 1\n`).join('');

/** A link as the first release made them, which ends in a character that trackers cut off. */
function olderLink() {
  for (let seed = 0; ; seed++) {
    const text = `${REPEATED}# ${noise(seed).slice(seed % 9)}`;
    const encoded = deflateRawSync(JSON.stringify({ options: {}, inputs: [{ name: 'a', text }] })).toString(
      'base64url',
    );
    if (/[-_]$/.test(encoded)) return { text, fragment: `#v1.${encoded}` };
  }
}

async function share(reader) {
  await reader.click('.validator button', 'Share link');
  await reader.waitFor('dialog .carried');
  const [carried] = await reader.texts('dialog .carried');
  return { carried, link: await reader.copy('Copy link') };
}

describe.each(Object.entries(BROWSERS))('in %s, a share link', (_, launch) => {
  const { visit, url } = readersIn(launch);

  it('holds no password, however it was pasted, and the dialog shows all that it holds', async () => {
    const reader = await visit('/check/');
    // The six ways that patterns for Secrets miss. `tests/share.test.ts` has more.
    for (const text of Object.values(LEAKS).slice(1, 7)) {
      await reader.paste(text);
      const { carried, link } = await share(reader);
      const [input] = (await workOf(link)).inputs;
      expect(input.text).not.toMatch(new RegExp(`${PASSWORD}|${ENCODED}`));
      expect(carried).toBe(`paste\n${input.text}`);
      expect(link).toMatch(/[a-z\d]$/i);
    }

    await reader.paste(`${REPEATED}# a remark\n# password: ${PASSWORD}\n`);
    await reader.click('.validator button', 'Share link');
    await reader.click('dialog[open] label', 'All the text');
    await reader.waitFor('dialog .carried', 'a remark');
    expect((await workOf(await reader.copy('Copy link'))).inputs[0].text).toContain('# password: hidden-1');
  });

  it('still says that it holds placeholders after a fix and a reload, also beside Copy', async () => {
    const sender = await visit('/check/');
    await sender.paste(`${NAMESPACE}  labels: {replicas: 3}\nspec: {image: quay.io/acme/app}\n`);
    const reader = await visit((await share(sender)).link);
    await reader.linkOpened();
    await reader.button('Fix:');
    await reader.reload();
    await reader.settled();
    expect(await reader.text()).toMatch(/"3".*image: hidden-/s);
    expect((await reader.texts('.omissions, .placeholder-note, .output-status')).join()).toMatch(
      /hidden-1.*not for a cluster.*with placeholders/,
    );
    await reader.paste(NAMESPACE);
    expect(await reader.texts('.omissions, .placeholder-note')).toEqual([]);
  });

  it('opens when its `#` became `%23`', async () => {
    const fragment = await toFragment({ inputs: [{ name: 'a', text: REPEATED }], options: {} });
    const reader = await visit(`/check/${fragment.replace('#', '%23')}`);
    await vi.waitFor(() => reader.linkOpened(), 30_000);
    expect(await reader.text()).toBe(REPEATED);
  });

  it('gives the same verdict when a Secret holds the operator’s name, and straight after typing', async () => {
    const reader = await visit('/check/');
    await reader.paste(
      'apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {user: monitoring}\n---\nmonitoring 4.18.1 False False True 5m\n',
    );
    // In one turn of the page's loop, so that no check can come between the last key and the click.
    await reader.run(async () => {
      document.execCommand('insertText', false, 'dns 4.18.1 True False True 5m');
      await new Promise((resume) => setTimeout(resume, 20));
      [...document.querySelectorAll('.validator button')]
        .find((each) => each.textContent.includes('Share link'))
        .click();
    });
    const link = await reader.copy('Copy link');
    await reader.settled();
    const answer = await reader.answer();
    expect(answer.join()).toMatch(/monitoring.*dns|dns.*monitoring/);

    const colleague = await visit(link);
    await colleague.linkOpened();
    expect(await colleague.answer()).toEqual(answer);
  });

  it('carries the options, and each input’s revision', async () => {
    const work = {
      inputs: [
        { name: 'new', text: NAMESPACE },
        { name: 'old', text: `${NAMESPACE}  labels: {tier: gold}\n`, role: 'previous', revision: 'v1.2' },
      ],
      options: { applier: 'server-side', force: true, fieldManager: 'argocd-controller', release: '4.16' },
    };
    const reader = await visit(`/check/${await toFragment(work)}`);
    await reader.linkOpened();
    const fields = () =>
      Array.from(document.querySelectorAll('.input-options :is(select, input)'), (each) => each.checked || each.value);
    expect(await reader.run(fields)).toEqual(['server-side', 'argocd-controller', true, '4.16']);
    expect(await workOf((await share(reader)).link)).toMatchObject({
      inputs: [{}, { revision: 'v1.2' }],
      options: work.options,
    });
  });

  it('opens when a tracker cut off its `-` or `_`, and is named as damaged when more is missing', async () => {
    const { text, fragment } = olderLink();
    const reader = await visit(`/check/${fragment.replace(/[-_]+$/, '')}`);
    await reader.linkOpened();
    expect(await reader.text()).toBe(text);
    await reader.goto(url(`/check/${fragment.slice(0, -20)}`));
    await reader.waitFor('[role="alert"]', 'cut short or damaged');
    expect(await reader.text()).toBe(text);
  });

  it('leaves out other objects only when the sender chooses, and tells whoever opens it', async () => {
    const reader = await visit('/check/');
    await reader.paste(`${REPEATED}---\napiVersion: v1\nkind: ConfigMap\ndata:\n${manyKeys}`);
    expect((await share(reader)).carried).toContain('ConfigMap');
    await reader.click('.validator button', 'Share link');
    await reader.waitFor('dialog', 'too long for many trackers');
    await reader.click('dialog[open] label', 'A shorter link');
    await reader.waitFor('dialog', 'The link leaves out ConfigMap');
    const link = await reader.copy('Copy link');
    expect(link.length).toBeLessThan(8000);
    const colleague = await visit(link);
    await colleague.waitFor('.omissions', 'The link leaves out ConfigMap');
  });
});
