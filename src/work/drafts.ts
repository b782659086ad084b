// No tab loses another's work, by three rules:
// - A draft that another tab holds is neither changed nor cleared. The change is saved as a new draft.
// - So is a change to a draft that was saved again since this tab read it.
// - A page that is left cannot know whether its tab will come back. So the tab takes a copy along, or keeps its hold.
import {
  loadDraft,
  loadDrafts,
  migrateDrafts,
  parseDraft,
  removeDraft,
  type SavedDraft,
  storeDraft,
  writeDraft,
} from './draft-store.ts';
import { hold, holdsOn, isHeldElsewhere, isHold, newHold, release } from './holds.ts';
import { fromStorage, keyToRestore, latestKeyOf, randomId } from './saved-work.ts';
import { isBlank, type Work } from './work.ts';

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

/** The copy that this tab took along, if it did. If it kept its hold instead, that ends. */
function takeBack(key: string): SavedDraft | undefined {
  const taken = fromStorage(() => sessionStorage.getItem(key)) ?? '';
  fromStorage(() => sessionStorage.removeItem(key));
  if (isHold(taken)) release(taken);
  return parseDraft(key, taken);
}

const openDrafts = new Set<Draft>();

function closeDrafts(key: string): void {
  for (const draft of openDrafts) if (draft.key === key) draft.close();
}

function onPageHide(): void {
  for (const draft of openDrafts) draft.leave();
}

function onPageShow({ persisted }: PageTransitionEvent): void {
  if (persisted) for (const draft of openDrafts) draft.comeBack();
}

/** Where one piece of work is kept while it changes. */
export class Draft {
  readonly #pageKey: string;
  readonly #hold = newHold();
  /** As this tab last read or wrote it. */
  #saved: SavedDraft | undefined;
  #work: Work | undefined;
  /** Whether `#work` has changed since `#saved`. */
  #isEdited = false;
  #isSaving = false;
  /** This tab would have opened the page with it when the page was left. */
  #wasLatest = false;

  constructor(pageKey: string, saved?: SavedDraft) {
    this.#pageKey = pageKey;
    if (!saved) return;
    // The undo history may have it too, and two writers of one key would leave the older text behind.
    closeDrafts(saved.key);
    this.#saved = saved;
    // Storing it at once puts it back if another tab has changed or cleared it meanwhile.
    this.#store(saved.work).catch(() => undefined);
  }

  get key(): string | undefined {
    return this.#saved?.key;
  }

  get isDiscarded(): boolean {
    return this.#work === undefined;
  }

  get isOpenElsewhere(): boolean {
    return this.key !== undefined && isHeldElsewhere(this.key);
  }

  /** Work that was emptied is removed, so that its last text does not come back. */
  keep(work: Work, onFailure: () => void): void {
    this.#isEdited = true;
    if (isBlank(work)) this.discard();
    else this.#store(work).catch(onFailure);
  }

  /** After this, the page opens no draft until another is kept. The others stay in the list of recent work. */
  discard(): void {
    if (this.isDiscarded) return;
    const { key, isOpenElsewhere } = this;
    this.close();
    setLatest(this.#pageKey, '');
    if (key && !isOpenElsewhere) inTurn(() => removeDraft(key)).catch(() => undefined);
  }

  /** Whatever is kept after this is a new draft. */
  close(): void {
    this.#work = undefined;
    this.#saved = undefined;
    openDrafts.delete(this);
    release(this.#hold);
  }

  leave(): void {
    if (!this.#work) return;
    const draft = this.#next(this.#work);
    if (this.#isSaving) {
      // A closing page cannot wait for IndexedDB. The next visit moves the draft there.
      writeDraft('localStorage', draft);
      this.#use(draft);
    }
    this.#wasLatest = keyToRestore(this.#pageKey) === draft.key;
    if (!this.#wasLatest || writeDraft('sessionStorage', draft)) release(this.#hold);
    else fromStorage(() => sessionStorage.setItem(draft.key, this.#hold));
  }

  comeBack(): void {
    if (!this.#work || !this.key) return;
    takeBack(this.key);
    hold(this.#hold, this.key);
    if (this.#wasLatest) this.#store(this.#work).catch(() => undefined);
  }

  #store(work: Work): Promise<void> {
    this.#work = work;
    this.#isSaving = true;
    openDrafts.add(this);
    addEventListener('pagehide', onPageHide);
    addEventListener('pageshow', onPageShow);
    return inTurn(() => this.#save(work));
  }

  #newKey(): string {
    return `${this.#pageKey}#${randomId()}`;
  }

  /** The version to store for `work`. Its time is always later than that of the version before, even if the clock was set back. */
  #next(work: Work): SavedDraft {
    const saved = this.#saved;
    if (saved && !this.#isEdited) return saved;
    this.#isEdited = false;
    const key = saved && !this.isOpenElsewhere ? saved.key : this.#newKey();
    return { key, work, savedAt: Math.max(Date.now(), (saved?.savedAt ?? 0) + 1) };
  }

  #use(draft: SavedDraft): void {
    this.#saved = draft;
    hold(this.#hold, draft.key);
    setLatest(this.#pageKey, draft.key);
  }

  async #save(work: Work): Promise<void> {
    // Later work is waiting for its turn, or the draft was discarded.
    if (this.#work !== work) return;
    const readAt = this.#saved?.savedAt ?? 0;
    const draft = this.#next(work);
    this.#use(draft);
    if (!(await storeDraft(draft, readAt)) && this.#work === work) {
      const copy = { ...draft, key: this.#newKey() };
      this.#use(copy);
      await storeDraft(copy, readAt);
    }
    if (this.#work === work) this.#isSaving = false;
  }
}

/** The drafts of every page, newest first. */
export function recentDrafts(): Promise<SavedDraft[]> {
  return inTurn(async () => [...(await migrateDrafts()), ...(await loadDrafts().catch(() => []))]);
}

/** Removes them whoever holds them, since the reader names them. Another tab that shows one goes on with its copy. */
export function removeDrafts(drafts: SavedDraft[]): Promise<unknown> {
  async function remove({ key }: SavedDraft): Promise<void> {
    closeDrafts(key);
    takeBack(key);
    holdsOn(key).forEach(release);
    await removeDraft(key);
  }
  return inTurn(() => Promise.allSettled(drafts.map(remove)));
}

/** What the page opens with: this tab's own draft or, in a new tab, the page's latest. */
export function draftToRestore(pageKey: string): Promise<SavedDraft | undefined> {
  return inTurn(async () => {
    const unmoved = await migrateDrafts();
    const key = keyToRestore(pageKey);
    if (!key) return undefined;
    return takeBack(key) ?? unmoved.find((draft) => draft.key === key) ?? loadDraft(key);
  });
}
