import 'fake-indexeddb/auto';
import { afterAll, beforeEach, expect, it, vi } from 'vitest';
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

let openElsewhere;
const newTab = () => vi.stubGlobal('sessionStorage', storage());
const recentTexts = async () => (await recentDrafts()).map(({ work }) => work.inputs[0].text);

async function kept(text, draft = new Draft(PAGE)) {
  draft.keep(workOf(text), expect.unreachable);
  await recentDrafts();
  return draft;
}

beforeEach(async () => {
  openElsewhere = [];
  const query = async () => ({ held: openElsewhere.map((key) => ({ name: `another ${key}` })) });
  vi.stubGlobal('navigator', { locks: { request: async () => {}, query } });
  vi.stubGlobal('addEventListener', () => {});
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
  expect(await draftToRestore(PAGE)).toEqual({ key: `${PAGE}#a1`, work: workOf('second') });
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
  await kept('ab', new Draft(PAGE, (await draftToRestore(PAGE)).key));
  expect(await recentTexts()).toEqual(['ab']);
});

it('neither changes nor removes a draft that another tab has open', async () => {
  await kept('theirs');
  const { key } = await draftToRestore(PAGE);
  openElsewhere.push(key);
  newTab();
  new Draft(PAGE, key).discard();
  await kept('mine', new Draft(PAGE, key));
  expect((await recentTexts()).sort()).toEqual(['mine', 'theirs']);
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
  draft.saveNow();
  expect(JSON.parse(localStorage.getItem(sessionStorage.getItem(PAGE)))).toMatchObject({ version: 1, ...workOf('ab') });
  expect(await recentTexts()).toEqual(['ab']);
});
