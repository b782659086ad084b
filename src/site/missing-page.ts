import { search, showHits } from './search.ts';

const MOST_ATTEMPTS = 10;

/** The last part of an address that leads nowhere; failing that, its words, and then the parts before it. */
async function bestQuery(address: string): Promise<string> {
  const parts = address.replace(/(?:index)?\.html?$/, '').split('/');
  const attempts = parts.reverse().flatMap((part) => {
    const words = part.match(/[\p{L}\p{N}]+/gu) ?? [];
    return words.length > 1 ? [words.join(' '), ...words.toReversed()] : words;
  });
  for (const attempt of attempts.slice(0, MOST_ATTEMPTS)) if ((await search(attempt)).length > 0) return attempt;
  return attempts[0] ?? '';
}

/** Fills the search page from `?q=`, or from `?missing=` when the 404 page sent the reader here. */
export async function searchFromAddress(panel: HTMLElement, notice: HTMLElement): Promise<void> {
  const parameters = new URLSearchParams(location.search);
  const missing = parameters.get('missing');
  const field = panel.querySelector('input');
  if (!field) return;
  if (missing !== null) {
    notice.hidden = false;
    notice.querySelector('code')?.replaceChildren(missing);
  }
  field.value = missing === null ? (parameters.get('q') ?? '') : await bestQuery(missing);
  await showHits(panel);
}
