// Drafts live in IndexedDB, which has room for real inputs. Version 1 kept them in `localStorage`.
import { createStore, del, entries, get, set, update } from 'idb-keyval';
import { fromStorage, keysInLocalStorage, latestKeyOf, pageKeyOf } from './saved-work.ts';
import { readWork, type Work } from './work.ts';

const VERSION = 2;
const store = createStore('operator-conventions', 'drafts');

export interface SavedDraft {
  key: string;
  work: Work;
  /** In milliseconds since 1970; 0 for a draft of the first release. */
  savedAt: number;
}

/** Both versions have the same fields. */
export function readDraft(stored: unknown): Omit<SavedDraft, 'key'> | undefined {
  const { version, savedAt }: Record<string, unknown> = Object(stored);
  const work = version === 1 || version === VERSION ? readWork(stored) : undefined;
  return work && { work, savedAt: Number(savedAt) || 0 };
}

export function parseDraft(stored: string): Omit<SavedDraft, 'key'> | undefined {
  return readDraft(fromStorage(() => JSON.parse(stored)));
}

function recordOf({ work, savedAt }: SavedDraft, version = VERSION): object {
  return { version, savedAt, ...work };
}

function newestFirst(found: [string, Omit<SavedDraft, 'key'> | undefined][]): SavedDraft[] {
  return found.flatMap(([key, draft]) => (draft ? { key, ...draft } : [])).sort((a, b) => b.savedAt - a.savedAt);
}

/** Moves the version 1 drafts over, each removed only once its copy is stored. Returns those that could not be moved. */
export async function migrateDrafts(): Promise<SavedDraft[]> {
  const unmoved: SavedDraft[] = [];
  for (const draft of newestFirst(
    keysInLocalStorage().map((key) => [key, parseDraft(localStorage.getItem(key) ?? '')]),
  )) {
    const latest = latestKeyOf(pageKeyOf(draft.key));
    const newer = (stored: unknown): unknown =>
      (readDraft(stored)?.savedAt ?? 0) > draft.savedAt ? stored : recordOf(draft);
    try {
      await update(draft.key, newer, store);
      localStorage.removeItem(draft.key);
    } catch {
      unmoved.push(draft);
    }
    fromStorage(() => localStorage.getItem(latest) ?? localStorage.setItem(latest, draft.key));
  }
  return unmoved;
}

export async function loadDraft(key: string): Promise<Work | undefined> {
  return readDraft(await get(key, store))?.work;
}

export async function loadDrafts(): Promise<SavedDraft[]> {
  return newestFirst((await entries<string, unknown>(store)).map(([key, stored]) => [key, readDraft(stored)]));
}

export async function storeDraft(draft: SavedDraft): Promise<void> {
  await set(draft.key, recordOf(draft), store);
}

/** A page that is closing cannot wait for IndexedDB. The next visit moves the draft there. */
export function storeDraftNow(draft: SavedDraft): void {
  fromStorage(() => localStorage.setItem(draft.key, JSON.stringify(recordOf(draft, 1))));
}

export async function removeDraft(key: string): Promise<void> {
  fromStorage(() => localStorage.removeItem(key));
  await del(key, store);
}
