// Part of the few lines that every page loads up front: it imports nothing.

export function isShareFragment(hash: string): boolean {
  return /^#v\d+\./.test(hash);
}

/** A page's first validator is the one that opens its share links. */
export function takesShareLinks(validator: Element | null): boolean {
  return validator !== null && validator === document.querySelector('[data-draft]');
}

export const DRAFT_PREFIX = 'operator-conventions:draft:';

/** Gives nothing where the browser is set to refuse storage. */
export function fromStorage<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function randomId(): string {
  return Math.random().toString(36).slice(2);
}

export function keysInLocalStorage(prefix: string): string[] {
  return (fromStorage(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}

/** A draft's key is its page's, with `#` and an id. The first release wrote the page's key alone. */
export function pageKeyOf(key: string): string {
  return key.split('#')[0] ?? key;
}

/** Where `localStorage` has the key of the draft that a new tab opens the page with. */
export function latestKeyOf(pageKey: string): string {
  return pageKey.replace(DRAFT_PREFIX, 'operator-conventions:latest:');
}

/** The key of this tab's draft or, in a new tab, of the page's latest. Empty once that was cleared. */
export function keyToRestore(pageKey: string): string | undefined {
  return fromStorage(() => sessionStorage.getItem(pageKey) ?? localStorage.getItem(latestKeyOf(pageKey))) ?? undefined;
}

export function hasDraft(pageKey: string): boolean {
  return Boolean(keyToRestore(pageKey) ?? keysInLocalStorage(pageKey).find((key) => pageKeyOf(key) === pageKey));
}

/** Where `sessionStorage` has the reader's choices in one of this page's widgets. */
export function choicesKeyOf(widget: string): string {
  return `operator-conventions:choices:${location.pathname}#${widget}`;
}

/** Whether what `island` holds has a link, a draft or earlier choices to show in place of its example. */
export function hasSavedWork(island: Element): boolean {
  const widget = island.querySelector<HTMLElement>('[data-choices]')?.dataset.choices;
  if (widget) return Boolean(fromStorage(() => sessionStorage.getItem(choicesKeyOf(widget))));
  const validator = island.querySelector<HTMLElement>('[data-draft]');
  const pageKey = validator?.dataset.draft;
  if (!pageKey) return false;
  return (isShareFragment(location.hash) && takesShareLinks(validator)) || hasDraft(pageKey);
}
