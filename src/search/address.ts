// The query is kept after the `#`, which browsers never send: a pasted message may hold private names.

const PREFIX = '#q=';
/** Of a longer paste the address has the end, where a log has its error. The history has all of it. */
const LONGEST_IN_ADDRESS = 2000;

export function queryInAddress(): string | null {
  const end = location.hash.startsWith(PREFIX) ? new URLSearchParams(location.hash.slice(1)).get('q') : null;
  return end && history.state?.query?.endsWith(end) ? history.state.query : end;
}

export function putQueryInAddress(query: string): void {
  const state = queryInAddress() === null ? { ...history.state, hashBeforeSearch: location.hash } : history.state;
  history.replaceState({ ...state, query }, '', `#${new URLSearchParams({ q: query.slice(-LONGEST_IN_ADDRESS) })}`);
}

/** Puts back the anchor or share link that the query took the place of. */
export function takeQueryFromAddress(): void {
  if (queryInAddress() === null) return;
  const { hashBeforeSearch = '', query: _, ...state } = history.state ?? {};
  history.replaceState(state, '', location.pathname + location.search + hashBeforeSearch);
}
