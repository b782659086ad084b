import { inWorker } from '../validator/checking/checker.ts';
import { siteUrl } from '../views/parts/site-url.ts';
import { INDEX_ADDRESS } from './entry.ts';
import { type Hit, type Ranker, ranker, wordsOf } from './rank.ts';

/** Shorter queries are not worth loading the checker for. */
const LEAST_WORDS_OF_A_MESSAGE = 6;

let loading: Promise<Ranker> | undefined;

async function loadIndex(): Promise<Ranker> {
  try {
    return ranker(await (await fetch(siteUrl(INDEX_ADDRESS))).json());
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

/** The checker knows many more messages than the symptoms quote. Without it, the other hits still stand. */
async function rulesReported(query: string): Promise<string[]> {
  if (wordsOf(query).length < LEAST_WORDS_OF_A_MESSAGE) return [];
  const work = { inputs: [{ name: 'query', text: query }], options: {} };
  const answer = await inWorker((tasks) => tasks.check(work)).catch(() => undefined);
  return (answer?.report.findings ?? []).filter(({ rule }) => !rule.startsWith('input/')).map(({ url }) => url);
}

/** Rejects if the index cannot be loaded. The next call tries again. */
export async function search(query: string): Promise<Hit[]> {
  loading ??= loadIndex();
  const [rank, rules] = await Promise.all([loading, rulesReported(query)]);
  return rank(query, rules);
}
