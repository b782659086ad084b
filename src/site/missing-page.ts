import { search, showHits } from './search.ts';

/** The words of an address that leads nowhere, less the leading ones until some page matches. */
async function bestQuery(address: string): Promise<string> {
  const words = address
    .replace(/\.html?$/, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .slice(-6);
  const attempts = [...words.map((_, from) => words.slice(from)), ...words.map((word) => [word]).reverse()];
  for (const attempt of attempts) if ((await search(attempt.join(' '))).length > 0) return attempt.join(' ');
  return words.join(' ');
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
