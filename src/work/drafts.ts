// Each piece of work has a key of its own. A tab changes or removes a draft only while no other tab has it open.
import {
  loadDraft,
  loadDrafts,
  migrateDrafts,
  removeDraft,
  type SavedDraft,
  storeDraft,
  storeDraftNow,
} from './draft-store.ts';
import { fromStorage, keyToRestore, latestKeyOf } from './saved-work.ts';
import { isBlank, type Work } from './work.ts';

const randomId = (): string => Math.random().toString(36).slice(2);
const THIS_TAB = randomId();

/** The browser frees a tab's locks when it closes. Only pages served over plain HTTP have none. */
const locks = (): LockManager | undefined => navigator.locks;

/** Tells the other tabs that this one has the draft open, until the function that it returns is called. */
function markOpen(key: string): () => void {
  let close = (): void => {};
  const closed = new Promise<void>((resolve) => {
    close = resolve;
  });
  void locks()
    ?.request(`${THIS_TAB} ${key}`, { mode: 'shared' }, () => closed)
    .catch(close);
  return close;
}

async function isOpenElsewhere(key: string): Promise<boolean> {
  const { held = [] } = (await locks()?.query()) ?? {};
  return held.some(({ name = '' }) => name.endsWith(` ${key}`) && !name.startsWith(`${THIS_TAB} `));
}

/** Reads and writes take turns, so that a removal never overtakes a save. */
let lastTask: Promise<unknown> = Promise.resolve();

function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = lastTask.then(task);
  lastTask = result.catch(() => undefined);
  return result;
}

/** Says which draft the page opens with, in this tab and in new ones. An empty key means none. */
export function setLatest(pageKey: string, key: string): void {
  fromStorage(() => {
    sessionStorage.setItem(pageKey, key);
    localStorage.setItem(latestKeyOf(pageKey), key);
  });
}

const unsaved = new Set<Draft>();

function saveBeforeLeaving(): void {
  for (const draft of unsaved) draft.saveNow();
}

/** Where one piece of work is kept while it changes. */
export class Draft {
  isDiscarded = false;
  readonly #pageKey: string;
  #key = '';
  #close = (): void => {};
  /** No other tab had it open at the last look. */
  #isOwn = false;
  #unsaved: Work | undefined;

  constructor(pageKey: string, key?: string) {
    this.#pageKey = pageKey;
    this.#open(key);
    if (key) fromStorage(() => sessionStorage.setItem(pageKey, key));
  }

  /** Work that was emptied is removed, so that its last text does not come back. */
  keep(work: Work, onFailure: () => void): void {
    if (isBlank(work)) {
      this.discard();
      return;
    }
    if (this.isDiscarded) this.#open();
    this.isDiscarded = false;
    this.#unsaved = work;
    unsaved.add(this);
    addEventListener('pagehide', saveBeforeLeaving);
    inTurn(() => this.#save(work)).catch(onFailure);
  }

  saveNow(): void {
    if (!this.#unsaved) return;
    if (!this.#isOwn) this.#open();
    storeDraftNow({ key: this.#key, work: this.#unsaved, savedAt: Date.now() });
    setLatest(this.#pageKey, this.#key);
  }

  /** After this, the page opens no draft until another is kept. The others stay in the list of recent work. */
  discard(): void {
    if (this.isDiscarded) return;
    const key = this.#key;
    this.isDiscarded = true;
    this.#unsaved = undefined;
    unsaved.delete(this);
    this.#close();
    setLatest(this.#pageKey, '');
    inTurn(async () => (await isOpenElsewhere(key)) || removeDraft(key)).catch(() => undefined);
  }

  /** Without a key, it starts a new draft. */
  #open(key?: string): void {
    this.#close();
    this.#key = key ?? `${this.#pageKey}#${randomId()}`;
    this.#isOwn = key === undefined;
    this.#close = markOpen(this.#key);
  }

  async #save(work: Work): Promise<void> {
    const isShared = this.#unsaved === work && (await isOpenElsewhere(this.#key));
    // Later work is waiting for its turn, or the draft was discarded.
    if (this.#unsaved !== work) return;
    if (isShared) this.#open();
    this.#isOwn = true;
    await storeDraft({ key: this.#key, work, savedAt: Date.now() });
    if (!this.isDiscarded) setLatest(this.#pageKey, this.#key);
    if (this.#unsaved === work) unsaved.delete(this);
  }
}

/** The drafts of every page, newest first. */
export function recentDrafts(): Promise<SavedDraft[]> {
  return inTurn(async () => [...(await migrateDrafts()), ...(await loadDrafts().catch(() => []))]);
}

export function removeDrafts(drafts: SavedDraft[]): Promise<unknown> {
  return inTurn(() => Promise.allSettled(drafts.map(({ key }) => removeDraft(key))));
}

/** What the page opens with: this tab's own draft or, in a new tab, the page's latest. */
export function draftToRestore(pageKey: string): Promise<Omit<SavedDraft, 'savedAt'> | undefined> {
  return inTurn(async () => {
    const unmoved = await migrateDrafts();
    const key = keyToRestore(pageKey);
    if (!key) return undefined;
    const work = unmoved.find((draft) => draft.key === key)?.work ?? (await loadDraft(key));
    return work && { key, work };
  });
}
