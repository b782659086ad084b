// Finds where a report's text quotes a secret. It compares words, because a message may have cut, escaped or
// rewrapped what it quotes.

import { firstPassing, memoised } from '../../core/collections.ts';
import type { Source } from '../../core/source.ts';
import type { Range } from '../lines.ts';
import { ALPHANUMERIC, LETTER_OR_DIGIT } from '../lines.ts';
import type { SecretFinder } from './find.ts';
import { namesCredential } from './names.ts';

export const MASK = '***';

interface Word extends Range {
  text: string;
}

/** The text of one or more secrets. */
interface Phrase {
  text: string;
  words: string[];
  /** The words that stand before it in the inputs, such as its key; each with whether it is a credential there. */
  after: Map<string, boolean>;
}

interface Branch {
  next: Map<string, Branch>;
  phrases: Phrase[];
}

/** What is known about the place of a text in the report. */
export interface Setting {
  /** What leads to the text: its key, or the item before it. */
  after: unknown[];
  /** The secrets that its finding points at. */
  pointedAt: string[];
}

// An escape is matched so that its letter does not join the next word.
const ESCAPE_OR_WORD = new RegExp(String.raw`\\+[nrt]|([${ALPHANUMERIC}]+)`, 'g');
const ALL_BUT_MARKS = new RegExp(String.raw`\\+[nrt]?|[${ALPHANUMERIC}\s"'\x60]`, 'g');
const ELLIPSIS_FOLLOWS = new RegExp(String.raw`^[^${ALPHANUMERIC}\x60]{0,8}(?:\u2026|\.\.\.)`);
const LEADING_MARKS = new RegExp(`^[^${ALPHANUMERIC}]*`);
/** These lead to a credential in one place, and to anything in the next. */
const ANY_FIELD = /^(?:key|value)$/;
const ANCHOR_OR_TAG = /(?: [&!]\S+)+ \W?$/;
/** Anything shorter is in most messages by chance. */
const SHORTEST_QUOTE = 3;
const SHORTEST_CUT = 6;
/** Words are compared this far, so a long one is known however it was cut. */
const LONGEST_WORD = 16;
const MOST_WORDS = 200;
const MOST_IN_PATTERN = 300;
/** Past this many characters searched, a value counts as private without a look. */
const SEARCH_BUDGET = 500_000_000;

function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const { 1: word, index } of text.matchAll(ESCAPE_OR_WORD))
    if (word) words.push({ text: word.slice(0, LONGEST_WORD).toLowerCase(), start: index, end: index + word.length });
  return words;
}

function lastWordOf(text: string): string {
  return wordsOf(text.slice(-60)).at(-1)?.text ?? '';
}

/** As a parser reads it between double quotes. */
function unescaped(text: string): string {
  return text.replace(/\\+(?:u([\da-f]{4})|x([\da-f]{2}))/gi, (_, long, short) =>
    String.fromCharCode(Number.parseInt(long ?? short, 16)),
  );
}

/** Without what quoting and wrapping add or change. */
function punctuationOf(text: string): string {
  return text.replace(ALL_BUT_MARKS, '');
}

/** `error` or `5432` may be in a message by chance; `hunter2` is not. */
function isDistinctive({ text, words }: Phrase): boolean {
  return (
    words.length > 2 ||
    text.length >= 16 ||
    (text.length >= 6 && /\d/.test(text) && LETTER_OR_DIGIT.test(text.replace(/\d/g, '')))
  );
}

/** Between backticks, or straight after a quote or such a mark; and no part of a longer name or a version. */
function isSetOff(text: string, { start, end }: Range): boolean {
  const before = text.slice(Math.max(0, start - 2), start);
  if (/\w[./-]$/.test(before) || /^(?:\.\d|-\w)/.test(text.slice(end, end + 2))) return false;
  return /[^\s(]$/.test(before) || text.slice(0, start).split('`').length % 2 === 0;
}

export class SecretQuotes {
  readonly #sources: Source[];
  readonly #secretsOf: SecretFinder;
  readonly #root: Branch = { next: new Map(), phrases: [] };
  readonly #phrases = new Map<string, Phrase>();
  readonly #mayQuote: RegExp;
  #budget = SEARCH_BUDGET;

  constructor(sources: Source[], secretsOf: SecretFinder) {
    this.#secretsOf = secretsOf;
    this.#sources = sources;
    for (const source of sources) {
      for (const [index, { start, end, isCredential }] of secretsOf(source).entries()) {
        const text = source.text.slice(start, end);
        const after = lastWordOf(source.text.slice(Math.max(0, start - 60), start).replace(ANCHOR_OR_TAG, ''));
        const next = secretsOf(source)[index + 1];
        const isWrapped = next && next.start - end < 3 && /^\r?\n$/.test(source.text.slice(end, next.start));
        const forms = [text, unescaped(text), isWrapped ? text + source.text.slice(next.start, next.end) : text];
        for (const form of new Set(forms)) this.#add(form, after, isCredential);
      }
    }
    const longest = new Set(
      Array.from(this.#phrases.values(), ({ words }) => words.reduce((a, b) => (b.length > a.length ? b : a), '')),
    );
    this.#mayQuote = longest.size > MOST_IN_PATTERN ? /./ : new RegExp([...longest, '…', '\\.{3}'].join('|'), 'i');
  }

  get isEmpty(): boolean {
    return this.#phrases.size === 0;
  }

  mask(text: string, setting: Setting): string {
    if (setting.pointedAt.length === 0 && !this.#mayQuote.test(text)) return text;
    const words = wordsOf(text);
    const pointedWords = new Set(setting.pointedAt.flatMap(wordsOf).map((word) => word.text));
    let [masked, from] = ['', 0];
    for (const [index, word] of words.entries()) {
      if (word.start < from) continue;
      // A parser's complaint may quote a part of the value that it stumbled over.
      const isPart =
        pointedWords.has(word.text) && isSetOff(text, word) && !this.#isPublic(text.slice(word.start, word.end));
      const quote = this.#quoteAt(text, words, index, setting) ?? (isPart ? word : undefined);
      if (!quote) continue;
      masked += text.slice(from, Math.max(from, quote.start)) + MASK;
      from = quote.end;
    }
    return masked + text.slice(from);
  }

  #add(text: string, after: string, isCredential: boolean): void {
    let phrase = this.#phrases.get(text);
    if (!phrase) {
      phrase = { text, words: wordsOf(text).map((word) => word.text), after: new Map() };
      this.#phrases.set(text, phrase);
      let branch = this.#root;
      for (const word of phrase.words.slice(0, MOST_WORDS)) {
        const next = branch.next.get(word) ?? { next: new Map(), phrases: [] };
        branch.next.set(word, next);
        branch = next;
      }
      branch.phrases.push(phrase);
    }
    phrase.after.set(after, isCredential || (phrase.after.get(after) ?? false));
  }

  /** The phrases that begin at a word, the longest first, each with its number of words in the text. */
  #phrasesAt(text: string, words: Word[], first: number): [Phrase, number][] {
    const found: [Phrase, number][] = [];
    let branch: Branch | undefined = this.#root;
    for (let index = first; branch && index < words.length; index++) {
      const word = words[index] as Word;
      const isCut = ELLIPSIS_FOLLOWS.test(text.slice(word.end, word.end + 11));
      if (isCut && word.end - (words[first] as Word).start >= SHORTEST_QUOTE) {
        let rest = [...branch.next].find(([next]) => next.startsWith(word.text))?.[1];
        while (rest && rest.phrases.length === 0) [rest] = rest.next.values();
        for (const phrase of rest?.phrases ?? []) found.unshift([phrase, index - first + 1]);
      }
      branch = branch.next.get(word.text);
      for (const phrase of branch?.phrases ?? [])
        found.unshift([phrase, Math.min(words.length - first, phrase.words.length)]);
    }
    return found;
  }

  #quoteAt(text: string, words: Word[], first: number, setting: Setting): Range | undefined {
    const { start } = words[first] as Word;
    for (const [phrase, length] of this.#phrasesAt(text, words, first)) {
      const { end } = words[first + length - 1] as Word;
      const leads = first > 0 ? [(words[first - 1] as Word).text] : setting.after;
      if (!this.#isQuote(phrase, text, { start, end }, { ...setting, after: leads })) continue;
      const lead = LEADING_MARKS.exec(phrase.text)?.[0] ?? '';
      const tail = phrase.text.slice(wordsOf(phrase.text).at(-1)?.end);
      return {
        start: start - (text.endsWith(lead, start) ? lead.length : 0),
        end: end + (text.startsWith(tail, end) ? tail.length : 0),
      };
    }
    return undefined;
  }

  /** Whether words that equal a secret's are that secret, and not in the text by chance. */
  #isQuote(phrase: Phrase, text: string, range: Range, { after, pointedAt }: Setting): boolean {
    const quote = text.slice(range.start, range.end);
    const standsOut = isDistinctive(phrase) || isSetOff(text, range);
    if (pointedAt.includes(phrase.text) && (standsOut || phrase.words.length > 1)) return true;
    if (!punctuationOf(phrase.text).includes(punctuationOf(quote))) return false;
    const leads = after.filter((lead) => typeof lead === 'string');
    const lastWords = leads.map(lastWordOf);
    if (leads.some(namesCredential) || lastWords.some((word) => phrase.after.get(word) && !ANY_FIELD.test(word)))
      return true;
    const shortest = Math.max(SHORTEST_QUOTE, Math.min(SHORTEST_CUT, phrase.words.join('').length));
    const isLikely =
      lastWords.some((word) => phrase.after.has(word)) ||
      (standsOut && quote.length >= shortest && (isDistinctive(phrase) || phrase.text.includes(quote)));
    return isLikely && !this.#isPublic(phrase.text) && !this.#isPublic(quote);
  }

  /** Whether the inputs also have it where it is no secret, as when a Secret's `user` is an object's name too. */
  readonly #isPublic = memoised((phrase: string): boolean =>
    this.#sources.some((source) => {
      const { text } = source;
      this.#budget -= text.length;
      if (this.#budget < 0) return false;
      const secrets = this.#secretsOf(source);
      for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + phrase.length)) {
        const end = at + phrase.length;
        const isSecret = (secrets[firstPassing(secrets, (secret) => secret.end > at)]?.start ?? end) < end;
        if (!isSecret && !LETTER_OR_DIGIT.test(text.charAt(at - 1) + text.charAt(end))) return true;
      }
      return false;
    }),
  );
}
