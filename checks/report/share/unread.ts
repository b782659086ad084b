import { createSession, type Input, type Options, type Report } from '../../index.ts';
import { gistOf } from './gist.ts';
import { type Piece, piecesOf, wordsOf } from './pieces.ts';
import { hiddenValue, LEFT_OUT } from './placeholders.ts';

// What no check reads is found by trial: replace it, check again, and see whether the report is the same.

export interface Reduced {
  inputs: Input[];
  /** How many words stay only because the input was too large to try them. */
  untried: number;
}

/** Pieces with the same text, which go or stay together. */
type Group = Piece[];

/** The characters that one round of trials may check in all: a few seconds' worth. */
const BUDGET = 24_000_000;
/** What the report seems to show is seldom unread, and gets little of it. */
const BUDGET_FOR_SHOWN = 600_000;
/** Shorter text may be in the report by chance, as `admin` may. */
const SHORTEST_QUOTE = 16;
const HIDDEN_PHRASE = /hidden-\d+(?:,? hidden-\d+){2,}/g;

function groupsOf(pieces: Piece[]): Group[] {
  const groups = new Map<string, Group>();
  // From the end: where either of two words would do for the checks, the one that stays is the key, not its value.
  for (const piece of pieces.toReversed()) {
    const key = `${piece.isValue} ${piece.text}`;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(piece);
  }
  return [...groups.values()];
}

class Trials {
  readonly hidden = new Set<Piece>();
  #inputs: Input[];
  readonly #session = createSession();
  #options: Options;
  #gist: string;
  #size: number;
  /** The inputs may come from a link, and hold placeholders already. */
  #numbersTaken = 0;

  constructor(inputs: Input[], options: Options, gist: string) {
    this.#inputs = inputs;
    this.#options = options;
    this.#gist = gist;
    this.#size = inputs.reduce((size, { text }) => size + text.length, 2000);
    for (const { text } of inputs) {
      for (const [, number] of text.matchAll(/hidden-(\d{1,6})/g))
        this.#numbersTaken = Math.max(this.#numbersTaken, Number(number));
    }
  }

  async saysTheSame(inputs: Input[]): Promise<boolean> {
    return gistOf(await this.#session.check(inputs, this.#options)) === this.#gist;
  }

  /** The inputs without what is hidden so far, and without `more`. */
  without(more: Piece[] = []): Input[] {
    const numbers = new Map<string, number>();
    const written = this.#inputs.map(({ text }) => ({ text, done: '', from: 0 }));
    for (const piece of [...this.hidden, ...more].sort((a, b) => a.input - b.input || a.start - b.start)) {
      const to = written[piece.input];
      if (!to) continue;
      const number = numbers.get(piece.text) ?? this.#numbersTaken + numbers.size + 1;
      if (piece.isValue) numbers.set(piece.text, number);
      to.done += to.text.slice(to.from, piece.start) + (piece.isValue ? hiddenValue(number) : LEFT_OUT);
      to.from = piece.start + piece.text.length;
    }
    const texts = written.map(({ text, done, from }) => done + text.slice(from));
    return this.#inputs.map((input, index) => ({ ...input, text: texts[index] ?? '' }));
  }

  /** Hides each batch that changes nothing, and tries the halves of the others. Returns what the budget did not reach. */
  async hide(batches: Group[][], budget: number): Promise<Group[]> {
    const queue = batches.filter((batch) => batch.length > 0);
    let tried = 0;
    for (const batch of queue) {
      if (tried * this.#size > budget) break;
      tried++;
      const pieces = batch.flat();
      if (await this.saysTheSame(this.without(pieces))) {
        for (const piece of pieces) this.hidden.add(piece);
      } else if (batch.length > 1) queue.push(batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1));
    }
    return queue.slice(tried).flat();
  }
}

/** Replaces the values and text that `report` neither shows nor depends on. Every line keeps its number. */
export async function hideUnread(inputs: Input[], options: Options, report: Report): Promise<Reduced> {
  const gist = gistOf(report);
  const trials = new Trials(inputs, options, gist);
  const shownWords = new Set(wordsOf({ input: 0, start: 0, text: gist, isValue: false }).map(({ text }) => text));
  const isShown = (piece: Piece): boolean => wordsOf(piece).every(({ text }) => shownWords.has(text));
  const isQuoted = (piece: Piece): boolean => piece.text.length >= SHORTEST_QUOTE && isShown(piece);

  async function round(groups: Group[]): Promise<Group[]> {
    const shown = new Set(groups.filter((group) => group.slice(0, 1).some(isShown)));
    const untried = await trials.hide([groups.filter((group) => !shown.has(group))], BUDGET);
    await trials.hide(
      Array.from(shown, (group) => [group]),
      BUDGET_FOR_SHOWN,
    );
    return untried;
  }

  const pieces = piecesOf(inputs).filter((piece) => !isQuoted(piece));
  await round(groupsOf(pieces));
  // A line or a value that is needed may still hold words that are not, as a last-applied annotation does.
  const words = pieces.filter((piece) => !trials.hidden.has(piece)).flatMap(wordsOf);
  const untried = await round(groupsOf(words.filter((word) => !isQuoted(word))));
  const reduced = trials.without();
  const readable = reduced.map((input) => ({ ...input, text: input.text.replace(HIDDEN_PHRASE, LEFT_OUT) }));
  return { inputs: (await trials.saysTheSame(readable)) ? readable : reduced, untried: untried.length };
}
