import { type JSX, render } from 'preact';
import { siteUrl } from '../views/parts/site-url.ts';
import { type Hit, MOST_HITS, termOf } from './rank.ts';
import { search } from './search.ts';

const EXCERPT_LENGTH = 190;
const NOTHING = 'Nothing found. Try other words, or paste the whole error message.';
const LEAD_IN = 50;
const WORD = /([\p{L}\p{N}]+)/gu;

/** The start of the text or, if no term is there, the stretch around the first. */
function Excerpt({ entry: { text }, terms }: Hit): JSX.Element {
  const isMatch = (word: string): boolean => terms.includes(termOf(word.toLowerCase()) ?? '');
  const first = [...text.matchAll(WORD)].find(([word]) => isMatch(word))?.index ?? 0;
  const start = first > EXCERPT_LENGTH - LEAD_IN ? text.indexOf(' ', first - LEAD_IN) + 1 : 0;
  const end = text.indexOf(' ', start + EXCERPT_LENGTH);
  const shown = `${start > 0 ? '… ' : ''}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
  return (
    <span>{shown.split(WORD).map((part, index) => (isMatch(part) ? <mark key={index}>{part}</mark> : part))}</span>
  );
}

/** Searches, and says how many hits there are, with a function that draws them. */
export async function findHits(query: string): Promise<{ outcome: string; draw(list: Element): void }> {
  const hits = query ? await search(query) : [];
  const items = hits.map((hit) => (
    <li key={hit.entry.address}>
      <a href={siteUrl(hit.entry.address)}>
        <small class="eyebrow">{hit.entry.place}</small>
        <strong>{hit.entry.title}</strong>
        <Excerpt {...hit} />
      </a>
    </li>
  ));
  const found = hits.length < MOST_HITS ? `${hits.length} found` : `The best ${MOST_HITS}`;
  return { outcome: hits.length > 0 ? found : NOTHING, draw: (list) => render(items, list) };
}
