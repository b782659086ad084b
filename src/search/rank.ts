import MiniSearch from 'minisearch';
import type { Entry } from './entry.ts';

export interface Hit {
  entry: Entry;
  /** The terms of the entry that matched, where it was found by its words. */
  terms: string[];
}

/** `rules` are the addresses of the rules that the checker reports for the query. */
export type Ranker = (query: string, rules?: string[]) => Hit[];

export const MOST_HITS = 10;
const LEAST_SHARE_OF_BEST = 0.1;
/** Any error shares a word or two with some page. A hit has to have this much of what the query says. */
const LEAST_SHARE_OF_QUERY = 0.6;
/** More words than this are a log, whose last line says most. */
const MOST_WORDS = 60;
/** A rule's entry is its whole page, which mentions much. A section that is about the words comes first. */
const RULE_WEIGHT = 0.6;
const COMMON_WORDS = new Set(
  'a an and are as at be by can do does for from how i in is it my not of on or should that the to what when why with'.split(
    ' ',
  ),
);
/** Readers' words, and the site's for the same. */
const SYNONYMS: Record<string, string> = {
  upgrade: 'update',
  delete: 'remove',
  drop: 'remove',
  retire: 'remove',
  removal: 'remove',
  silence: 'ignore',
  suppress: 'ignore',
  minimum: 'oldest',
  maximum: 'newest',
  migrate: 'move',
  k8s: 'kubernetes',
  ocp: 'openshift',
};

/** Punctuation, wrapping and case differ between one paste of a message and the next. */
export function wordsOf(text: string): string[] {
  return (
    text
      .replace(/\\[nt]/g, ' ')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** One form for "remove", "removes", "removed" and "removing". */
function stemOf(word: string): string {
  return word.replace(/(?<=\p{L}{3})(?:ing|ed|es|e|(?<!s)s)$/u, '').replace(/(?<=\p{L}{2})([bgmnpt])\1$/u, '$1');
}

const SAME_AS = new Map(Object.entries(SYNONYMS).map(([word, same]) => [stemOf(word), stemOf(same)]));

export function termOf(word: string): string | null {
  return COMMON_WORDS.has(word) ? null : (SAME_AS.get(stemOf(word)) ?? stemOf(word));
}

function spaced(text: string): string {
  return ` ${wordsOf(text).join(' ')} `;
}

/** The length of `message` if all its fixed parts stand in the query in order, or else 0. */
function lengthMatched(message: string, spacedQuery: string): number {
  let position = 0;
  for (const part of message.split('…').map(spaced)) {
    const start = spacedQuery.indexOf(part, position);
    if (start < 0) return 0;
    position = start + part.length - 1;
  }
  return message.length;
}

function explaining(entries: Entry[], spacedQuery: string): Entry[] {
  return entries
    .map((entry) => ({ entry, length: Math.max(0, ...entry.messages.map((each) => lengthMatched(each, spacedQuery))) }))
    .filter(({ length }) => length > 0)
    .sort((a, b) => b.length - a.length)
    .map(({ entry }) => entry);
}

/** Best first: what the query names, the symptoms that it quotes, the rules that it breaks, and then its words. */
export function ranker(entries: Entry[]): Ranker {
  const byAddress = new Map(entries.map((entry) => [entry.address, entry]));
  const at = (address = ''): Entry | [] => byAddress.get(address) ?? [];
  const index = new MiniSearch<Entry>({
    idField: 'address',
    fields: ['title', 'text'],
    tokenize: wordsOf,
    processTerm: termOf,
    searchOptions: {
      boost: { title: 3 },
      boostDocument: (address) => (address.startsWith('/rules/') ? RULE_WEIGHT : 1),
      prefix: (_word, position, words) => position === words.length - 1,
      fuzzy: (word) => (/^\p{L}{6,20}$/u.test(word) ? 1 : false),
    },
  });
  index.addAll(entries);

  /** Rare words say more, and one that no page has says most. A number or a letter is the reader's own, and says little. */
  function weightOf(term: string): number {
    if (/^(?:\d+|.)$/.test(term)) return 0.1;
    const pages = index.search(term, { prefix: false, fuzzy: false, processTerm: String }).length;
    return Math.log(1 + entries.length / (1 + pages));
  }

  function byItsWords(query: string): Hit[] {
    const isLog = wordsOf(query).length > MOST_WORDS;
    const words = wordsOf(isLog ? query.trimEnd().slice(query.trimEnd().lastIndexOf('\n') + 1) : query).slice(
      -MOST_WORDS,
    );
    const weights = new Map(words.flatMap((word) => termOf(word) ?? []).map((term) => [term, weightOf(term)]));
    const sum = (terms: Iterable<string>): number =>
      [...terms].reduce((all, term) => all + (weights.get(term) ?? 0), 0);
    const results = index
      .search(words.join(' '))
      .filter(({ queryTerms }) => sum(queryTerms) >= sum(weights.keys()) * LEAST_SHARE_OF_QUERY)
      // Words that stand together in a title say what a section is about.
      .map((result) => ({
        ...result,
        score: result.score * (1 + Object.values(result.match).filter((fields) => fields.includes('title')).length),
      }))
      .sort((a, b) => b.score - a.score);
    return results
      .filter(({ score }) => score >= (results[0]?.score ?? 0) * LEAST_SHARE_OF_BEST)
      .flatMap(({ id, terms }) => [at(id)].flat().map((entry) => ({ entry, terms })));
  }

  return (query, rules = []) => {
    const spacedQuery = spaced(query);
    const named = entries.filter(({ title, names }) => [title, ...names].some((name) => spaced(name) === spacedQuery));
    const causes = [...explaining(entries, spacedQuery), ...rules.flatMap(at)];
    const certain = [...named, ...causes.flatMap((entry) => [entry, at(entry.clause)].flat())];
    const hits = [...new Set(certain)].map((entry): Hit => ({ entry, terms: [] }));
    return [...hits, ...byItsWords(query).filter(({ entry }) => !certain.includes(entry))].slice(0, MOST_HITS);
  };
}
