// Drafts live in IndexedDB, which has room for real inputs. Version 1 kept them in `localStorage`.
import { createStore, del, entries, get, update } from 'idb-keyval';
import { readWork } from './read-work.ts';
import { DRAFT_PREFIX, fromStorage, keysInLocalStorage, latestKeyOf, pageKeyOf } from './saved-work.ts';
import type { Work } from './work.ts';

const VERSION = 2;
const store = createStore('operator-conventions', 'drafts');

export interface SavedDraft {
  key: string;
  work: Work;
  /** In milliseconds since 1970; 0 for a draft of the first release. */
  savedAt: number;
}

/** Both versions have the same fields. */
export function readDraft(key: string, stored: unknown): SavedDraft | undefined {
  const { version, savedAt }: Record<string, unknown> = Object(stored);
  const work = version === 1 || version === VERSION ? readWork(stored) : undefined;
  return work && { key, work, savedAt: Number(savedAt) || 0 };
}

export function parseDraft(key: string, stored: string): SavedDraft | undefined {
  return fromStorage(() => readDraft(key, JSON.parse(stored)));
}

function recordOf({ work, savedAt }: SavedDraft, version = VERSION): object {
  return { version, savedAt, ...work };
}

function newestFirst(found: (SavedDraft | undefined)[]): SavedDraft[] {
  return found.filter((draft) => draft !== undefined).sort((a, b) => b.savedAt - a.savedAt);
}

/** Stores it, unless what its key holds was saved after `readAt`. Says whether it did. */
export async function storeDraft(draft: SavedDraft, readAt: number): Promise<boolean> {
  let isOvertaken = false;
  function replace(stored: unknown): unknown {
    isOvertaken = (readDraft(draft.key, stored)?.savedAt ?? 0) > readAt;
    return isOvertaken ? stored : recordOf(draft);
  }
  await update(draft.key, replace, store);
  return !isOvertaken;
}

/** Writes it at once, as version 1. Says whether there was room. */
export function writeDraft(storage: 'localStorage' | 'sessionStorage', draft: SavedDraft): boolean {
  try {
    globalThis[storage].setItem(draft.key, JSON.stringify(recordOf(draft, 1)));
    return true;
  } catch {
    return false;
  }
}

/** Moves the version 1 drafts over, each removed only once its copy is stored. Returns those that could not be moved. */
export async function migrateDrafts(): Promise<SavedDraft[]> {
  const unmoved: SavedDraft[] = [];
  const found = keysInLocalStorage(DRAFT_PREFIX).map((key) => parseDraft(key, localStorage.getItem(key) ?? ''));
  for (const draft of newestFirst(found)) {
    try {
      await storeDraft(draft, draft.savedAt);
      localStorage.removeItem(draft.key);
    } catch {
      unmoved.push(draft);
    }
    const latest = latestKeyOf(pageKeyOf(draft.key));
    fromStorage(() => localStorage.getItem(latest) ?? localStorage.setItem(latest, draft.key));
  }
  return unmoved;
}

export async function loadDraft(key: string): Promise<SavedDraft | undefined> {
  return readDraft(key, await get(key, store));
}

export async function loadDrafts(): Promise<SavedDraft[]> {
  return newestFirst((await entries<string, unknown>(store)).map(([key, stored]) => readDraft(key, stored)));
}

export async function removeDraft(key: string): Promise<void> {
  fromStorage(() => localStorage.removeItem(key));
  await del(key, store);
}
