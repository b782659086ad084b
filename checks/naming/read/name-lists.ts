import { once } from '../../core/collections.ts';
import type { Span } from '../../core/source.ts';
import type { Passage } from '../../core/workspace.ts';
import { isWrapping, type Line, linesOf } from '../../input/lines.ts';
import { isOperatorName } from '../../platform/cluster-operators/catalogue.ts';
import { hasKindPrefix, nameIn } from '../../platform/cluster-operators/cells.ts';
import { type Word, Words } from '../../platform/cluster-operators/words.ts';
import { bareName, isKnownName } from '../model/finder.ts';

export interface ListedName {
  at: Span;
  word: string;
  /** Written as `clusteroperator/NAME`. */
  hasKind: boolean;
  /** Nothing else is on its line. */
  isAlone: boolean;
}

/** Names that follow each other with nothing between. */
export interface NameList {
  names: ListedName[];
  /** The passage holds nothing else, commands and fences aside. */
  isEverything: boolean;
  /** A blank line, a fence or the edge of the passage lies on each side. */
  isSetApart: boolean;
  /** The last command before it lists ClusterOperators. */
  followsListing: boolean;
}

const REPOSITORY =
  /^(?:(?:https:\/\/)?github\.com\/[\w.-]+|openshift|operator-framework|deploy(?:ments?)?(?:\.apps)?|pods?|namespace|ns)\/[\w.-]+\/?$/;
const IMAGE = /^(?:[\w.:-]+\/){0,3}(?:ose|origin)-[\w.:@-]+$/;
/** The last word before the operators that a message about an install or update names. */
const INTRODUCES_CULPRITS = /^(?:on|operators|[Uu]pdating|stable):?$/;
const LISTING = /^\S+ (?:\S+ ){0,3}?get (?:co|clusteroperators?(?:\.config\.openshift\.io)?)(?![\w/-])/;

function wordAsName({ text }: Word): string | undefined {
  if (text.length > 300) return undefined;
  if (REPOSITORY.test(text) || IMAGE.test(text)) return bareName(text);
  // A phone capitalises the first letter of whatever is typed, and abbreviations are written in capitals.
  if (/^(?:[A-Z][a-z\d]*-[a-z\d-]+|[A-Z]{3,5})$/.test(text))
    return text.includes('-') || isKnownName(text.toLowerCase()) ? bareName(text) : undefined;
  const name = text.includes(':') ? undefined : nameIn(text);
  return name?.includes('-') ? bareName(name) : name;
}

/** An ordinary word can only be an operator's name as it stands. */
function mayBeKnown({ text }: Word): boolean {
  return /[-/]|^[A-Z]{3}/.test(text) || isOperatorName(text);
}

/** The lines of what the passage says, past fences, prompts and a lone `NAME`. */
function* contentLines(passage: Passage): Generator<Line> {
  for (const line of linesOf(passage.source.text, passage)) {
    if (line.head !== '' && line.head !== 'NAME' && !isWrapping(line)) yield line;
  }
}

/** Lists of words that may be names: any word that has a line to itself, and known names wherever they are. */
export function nameListsIn(passage: Passage): NameList[] {
  const { source } = passage;
  const [firstLine] = contentLines(passage);
  const contentStart = firstLine ? firstLine.start + firstLine.indent : passage.end;
  const contentEnd = once(() => [...contentLines(passage)].at(-1)?.end ?? passage.start);
  const words = new Words(passage);
  const lists: NameList[] = [];
  let list: NameList | undefined;
  let previous: Word | undefined;
  let followsListing = false;
  let opening = { opensContent: false, afterBreak: false };
  const isBreak = (before: Word | undefined, after: Word | undefined): boolean =>
    !before || !after || after.line - before.line > 1;
  for (let word = words.peek(); word; previous = word, words.skip(), word = words.peek()) {
    if (words.atCommand()) followsListing = LISTING.test(source.text.slice(word.start, word.start + 200));
    const isAlone = word.first && words.endsLine();
    const name = isAlone || mayBeKnown(word) ? wordAsName(word) : undefined;
    const hasKind = name !== undefined && word.first && hasKindPrefix(word.text);
    const opensContent = !previous || previous.end <= contentStart;
    const isInCode = !followsListing && source.text.startsWith('",', word.end);
    if (!name || isInCode || !(isAlone || hasKind || isOperatorName(name))) {
      list = undefined;
      continue;
    }
    if (!list) {
      list = { names: [], isEverything: false, isSetApart: false, followsListing };
      opening = { opensContent, afterBreak: isBreak(previous, word) };
      if (!INTRODUCES_CULPRITS.test(isAlone ? '' : (previous?.text ?? ''))) lists.push(list);
    }
    list.names.push({ at: source.span(word.start, word.end), word: name, hasKind, isAlone });
    list.isEverything =
      opening.opensContent && word.end <= contentEnd() && (words.peek(1)?.start ?? contentEnd()) >= contentEnd();
    list.isSetApart = opening.afterBreak && isBreak(word, words.peek(1));
  }
  return lists;
}
