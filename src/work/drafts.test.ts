import 'fake-indexeddb/auto';
import { afterAll, beforeEach, expect, it, vi } from 'vitest';
import { removeDraft } from './draft-store.ts';
import { Draft, draftToRestore, recentDrafts, removeDrafts } from './drafts.ts';
import { hasDraft } from './saved-work.ts';

const PAGE = 'operator-conventions:draft:/check/';
const workOf = (text) => ({ inputs: [{ name: 'paste', text }], options: { applier: 'cvo' } });

function storage() {
  const items = {};
  return Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
    removeItem: (key) => delete items[key],
  });
}

let listeners;
const leavePage = () => listeners.pagehide();
const holdElsewhere = (key) => localStorage.setItem('operator-conventions:open:another:1', key);
const newTab = () => vi.stubGlobal('sessionStorage', storage());
const recentTexts = async () => (await recentDrafts()).map(({ work }) => work.inputs[0].text);

async function kept(text, draft = new Draft(PAGE)) {
  draft.keep(workOf(text), expect.unreachable);
  await recentDrafts();
  return draft;
}

beforeEach(async () => {
  listeners = {};
  vi.stubGlobal('addEventListener', (type, listener) => Object.assign(listeners, { [type]: listener }));
  vi.stubGlobal('localStorage', storage());
  newTab();
  await removeDrafts(await recentDrafts());
});
afterAll(() => vi.unstubAllGlobals());

it('moves the drafts of both releases out of localStorage, whole, and opens the newest', async () => {
  localStorage.setItem(PAGE, JSON.stringify({ version: 1, ...workOf('first é\r\n') }));
  localStorage.setItem(`${PAGE}#a1`, JSON.stringify({ version: 1, savedAt: 5, ...workOf('second') }));
  localStorage.setItem(`${PAGE}#b2`, '{"version":9}');
  expect(hasDraft(PAGE)).toBe(true);
  expect(await draftToRestore(PAGE)).toEqual({ key: `${PAGE}#a1`, work: workOf('second'), savedAt: 5 });
  expect(await recentDrafts()).toEqual([
    { key: `${PAGE}#a1`, work: workOf('second'), savedAt: 5 },
    { key: PAGE, work: workOf('first é\r\n'), savedAt: 0 },
  ]);
  expect(Object.keys(localStorage).filter((key) => key.startsWith(PAGE))).toEqual([`${PAGE}#b2`]);
  sessionStorage.setItem(PAGE, PAGE);
  expect((await draftToRestore(PAGE)).work).toEqual(workOf('first é\r\n'));
});

it('leaves an old draft where it is, and opens it, when IndexedDB refuses the copy', async () => {
  localStorage.setItem(PAGE, JSON.stringify({ version: 1, ...workOf('old') }));
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  expect((await draftToRestore(PAGE)).work).toEqual(workOf('old'));
  put.mockRestore();
  expect(localStorage.getItem(PAGE)).toContain('old');
});

it('keeps one copy of a draft that a later tab goes on with', async () => {
  await kept('a');
  newTab();
  await kept('ab', new Draft(PAGE, await draftToRestore(PAGE)));
  expect(await recentTexts()).toEqual(['ab']);
});

it('neither changes nor removes a draft that another tab has open', async () => {
  await kept('theirs');
  const saved = await draftToRestore(PAGE);
  holdElsewhere(saved.key);
  newTab();
  new Draft(PAGE, saved).discard();
  await kept('mine', new Draft(PAGE, saved));
  expect((await recentTexts()).sort()).toEqual(['mine', 'theirs']);
});

it('does not write over what was saved after the list of recent work was read', async () => {
  const theirs = await kept('a');
  const [listed] = await recentDrafts();
  (await kept('ab', theirs)).close();
  await kept('ac', new Draft(PAGE, listed));
  expect((await recentTexts()).sort()).toEqual(['ab', 'ac']);
});

it('reloads with the latest text after a draft was opened from the list, and that was undone', async () => {
  const first = await kept('a');
  new Draft(PAGE, (await recentDrafts())[0]);
  await kept('ab', first);
  leavePage();
  expect((await draftToRestore(PAGE)).work).toEqual(workOf('ab'));
});

it('puts its draft back when the browser shows a page again that it had kept in memory', async () => {
  const { key } = await kept('mine');
  leavePage();
  await removeDraft(key);
  listeners.pageshow({ persisted: true });
  expect(await recentTexts()).toEqual(['mine']);
  expect(sessionStorage.getItem(key)).toBeNull();
});

it('leaves no text behind, in any storage, of a draft that was removed from the list', async () => {
  await kept('password');
  await removeDrafts(await recentDrafts());
  leavePage();
  expect(JSON.stringify([localStorage, sessionStorage, await recentDrafts()])).not.toContain('password');
});

it.each([
  ['cleared', (draft) => draft.discard()],
  ['emptied', (draft) => kept('', draft)],
])('opens neither a %s paste nor the one before it on the next visit', async (_, remove) => {
  await kept('replaced');
  await remove(await kept('password'));
  newTab();
  expect(await draftToRestore(PAGE)).toBeUndefined();
  expect(await recentTexts()).toEqual(['replaced']);
});

it('writes a version 1 draft when the page closes before a save has ended', async () => {
  const draft = await kept('a');
  draft.keep(workOf('ab'), expect.unreachable);
  leavePage();
  expect(JSON.parse(localStorage.getItem(sessionStorage.getItem(PAGE)))).toMatchObject({ version: 1, ...workOf('ab') });
  expect(await recentTexts()).toEqual(['ab']);
});
