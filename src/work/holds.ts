// A tab says in `localStorage` which drafts it has open. Web Locks would not do: a page served over plain HTTP has none,
// and a tab that the browser unloads to save memory loses them. A hold that a crash leaves behind only costs a copy.
import { fromStorage, keysInLocalStorage, randomId } from './saved-work.ts';

const PREFIX = 'operator-conventions:open:';
const THIS_PAGE = `${PREFIX}${randomId()}:`;

export function newHold(): string {
  return THIS_PAGE + randomId();
}

export function isHold(text: string): boolean {
  return text.startsWith(PREFIX);
}

export function hold(name: string, draftKey: string): void {
  fromStorage(() => localStorage.setItem(name, draftKey));
}

export function release(name: string): void {
  fromStorage(() => localStorage.removeItem(name));
}

export function holdsOn(draftKey: string): string[] {
  return keysInLocalStorage(PREFIX).filter((name) => localStorage.getItem(name) === draftKey);
}

export function isHeldElsewhere(draftKey: string): boolean {
  return holdsOn(draftKey).some((name) => !name.startsWith(THIS_PAGE));
}
