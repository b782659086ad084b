import type { Span } from '../core/source.ts';
import type { Passage } from '../core/workspace.ts';
import { isOperatorName } from '../platform/cluster-operators/catalogue.ts';
import { readSentences, type Sentence } from '../platform/messages/sentences.ts';
import type { Missing } from './analysis.ts';
import { findOperators, remarkOnKnown } from './model/finder.ts';
import { hasAffix, shortName } from './model/short-name.ts';

const NOT_FOUND: Sentence<string> = {
  pattern:
    /(?:Error from server \(NotFound\): )?clusteroperators?(?:\.config\.openshift\.io)? ["']([\w.-]{1,253})["'] not found/i,
  explain: ({ groups }) => groups[0],
};

/** Looking for near misses is dear, and nobody reads more answers than this. */
const MOST_SEARCHES = 100;

export function missingAt(at: Span, word: string, mayGuess = true): Missing {
  const found = mayGuess ? findOperators(word) : { matches: [] };
  const short = shortName(word);
  const matches = isOperatorName(word) ? found.matches.filter(({ name }) => name === word) : found.matches.slice(0, 4);
  const remark = remarkOnKnown(word) ?? null;
  const isExplained = matches.length === 0 || matches.some(({ name }) => name === short);
  return {
    at,
    word,
    short,
    matches,
    remark,
    blamesAffix: hasAffix(word) && !isOperatorName(word) && !remark && isExplained,
  };
}

/** The API server's answer to `oc get co NAME` for a name that does not exist. Each name is kept once. */
export function notFoundIn(passage: Passage): Missing[] {
  const spans = new Map(readSentences(passage, [NOT_FOUND]).map(({ at, meaning }) => [meaning, at]));
  return Array.from(spans, ([word, at], index) => missingAt(at, word, index < MOST_SEARCHES));
}
