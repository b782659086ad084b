import type { Passage } from '../../core/workspace.ts';
import { isOperatorName } from '../../platform/cluster-operators/catalogue.ts';
import { hasKindPrefix } from '../../platform/cluster-operators/cells.ts';
import { ANONYMOUS_MANAGERS, CVO } from '../../platform/cluster-operators/managers.ts';
import { statusShownIn } from '../../platform/cluster-operators/read.ts';
import { outside } from '../../platform/messages/claims.ts';
import type { Mention } from '../analysis.ts';
import { bareName, findOperators, isKnownName } from '../model/finder.ts';
import { type ListedName, type NameList, nameListsIn } from './name-lists.ts';

// Half of the names are ordinary words, such as "network" and "storage". It takes company to make them names.

/** More than a sentence would string together. */
const SHORTEST_INLINE_LIST = 5;
const LONGEST_QUERY = 300;
const MOST_NEAR_MATCHES = 4;

/** What `jq '"name : " + .name, .managedFields[].manager'` prints: a name, then its managers. */
const NAME_AND_MANAGERS = /\bname ?: ([a-z][a-z-]{1,60})((?:\s{1,4}(?!name ?:)[a-z][a-z-]{1,80}(?=\s|$)){1,4})/g;

function isKnown(word: string): boolean {
  return isOperatorName(word) || (isKnownName(word) && !ANONYMOUS_MANAGERS.has(word));
}

function looksLikeOperator(word: string): boolean {
  return isKnown(word) || word.endsWith('-operator');
}

function isOperatorList({ names, followsListing, isEverything }: NameList): boolean {
  const known = names.filter(({ word }) => isOperatorName(word)).length;
  const isTelling = names.some(({ word }) => word.includes('-') && isOperatorName(word));
  if (!(isTelling || followsListing || isEverything)) return false;
  if (!names.every(({ isAlone }) => isAlone)) return known >= SHORTEST_INLINE_LIST;
  return followsListing ? 2 * known >= names.length : known >= 3 && 3 * known >= 2 * names.length;
}

/** A list of operators vouches for all its names. Elsewhere each must look like one by itself. */
function namesIn(list: NameList): Mention[] {
  const mention = ({ at, word, hasKind }: ListedName, isListed = false): Mention => ({
    at,
    word,
    isOperatorName: hasKind || isListed,
    managers: [],
  });
  if (isOperatorList(list)) {
    // A short word of prose may touch either end of the list.
    const first = list.names.findIndex(({ word }) => isOperatorName(word));
    const last = list.names.findLastIndex(({ word }) => isOperatorName(word));
    const isInside = (index: number): boolean => list.isEverything || (index >= first && index <= last);
    return list.names
      .filter(({ word }, index) => isInside(index) || word.includes('-'))
      .map((name) =>
        mention(
          name,
          isOperatorName(name.word) || (!isKnown(name.word) && (list.followsListing || !looksLikeOperator(name.word))),
        ),
      );
  }
  const likely = list.names.filter(({ word }) => looksLikeOperator(word));
  const isQuery = list.isEverything && 2 * likely.length >= list.names.length;
  return list.names
    .filter(({ word, hasKind, isAlone }) => {
      if (hasKind) return true;
      if (isQuery) return looksLikeOperator(word);
      return list.isSetApart && isAlone && word.includes('-') && isKnown(word);
    })
    .map((name) => mention(name));
}

function namesWithManagers({ source, start, text }: Passage): Mention[] {
  const pairs = Array.from(text.matchAll(NAME_AND_MANAGERS)).flatMap((match) => {
    const [, word = '', rest = ''] = match;
    const from = start + match.index + match[0].length - rest.length - word.length;
    const managers = rest
      .trim()
      .split(/\s+/)
      .filter((manager) => manager !== CVO);
    const at = source.span(from, from + word.length);
    const within = source.span(start + match.index, start + match.index + match[0].length);
    return isOperatorName(word) ? { at, within, word, isOperatorName: true, managers: [...new Set(managers)] } : [];
  });
  return pairs.length >= 3 ? pairs : [];
}

/** An input of a word or three is a question for the name finder, unless that can only answer with a long list. */
function queryIn({ source }: Passage): Mention | undefined {
  const text = source.text.length > LONGEST_QUERY ? '' : source.text.trim();
  if (!/^[\w.:/@#?`'"-]+(?: [\w-]+){0,3}$/.test(text)) return undefined;
  const word = bareName(text);
  const { matches, suggestion } = findOperators(word);
  if (!isKnownName(word) && !suggestion && (matches.length === 0 || matches.length > MOST_NEAR_MATCHES))
    return undefined;
  const start = source.text.indexOf(text);
  return {
    at: source.span(start, start + text.length),
    word,
    isOperatorName: hasKindPrefix(text) && isOperatorName(word),
    managers: [],
  };
}

/** The operator names that stand alone in a passage, outside its status tables and its YAML. */
export function mentionsIn(passage: Passage): Mention[] {
  const query = queryIn(passage);
  if (query) return [query];
  const pairs = namesWithManagers(passage);
  const [firstPair] = pairs;
  const pairSpan = firstPair ? [{ ...firstPair.at, end: (pairs.at(-1)?.at.end ?? 0) + 2 }] : [];
  const taken = [...statusShownIn(passage).covered, ...passage.documents.map(({ span }) => span), ...pairSpan];
  const names = outside(
    nameListsIn(passage).flatMap(namesIn),
    taken.sort((a, b) => a.start - b.start),
  );
  return [...names, ...pairs].sort((a, b) => a.at.start - b.at.start);
}
