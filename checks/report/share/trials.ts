// What a result does not depend on is found by trial: replace it, check again, and compare.
import { groupBy } from '../../core/collections.ts';
import { createSession, type Input, type Options, type Report } from '../../index.ts';
import { gistOf } from './gist.ts';
import type { Piece } from './pieces.ts';
import { LEFT_OUT } from './placeholders.ts';
import { isRecognisable, type StandIn } from './stand-ins.ts';

/** Pieces with the same text, which go or stay together. */
export type Group = Piece[];

/** The characters that one round of trials may check in all: a few seconds' worth. */
export const BUDGET = 24_000_000;

export function groupsOf(pieces: Piece[]): Group[] {
  // From the end: where either of two words would do for the checks, the one that stays is the key, not its value.
  return [...groupBy(pieces.toReversed(), ({ isValue, text }) => `${isValue} ${text}`).values()];
}

export class Trials {
  readonly replaced = new Map<Piece, StandIn>();
  readonly #session = createSession();
  readonly #inputs: Input[];
  readonly #options: Options;
  readonly #gist: string;
  readonly #size: number;
  /** The inputs may come from a link, and hold placeholders already. */
  #numbersTaken = 0;

  constructor(inputs: Input[], options: Options, report: Report) {
    this.#inputs = inputs;
    this.#options = options;
    this.#gist = gistOf(report);
    this.#size = inputs.reduce((size, { text }) => size + text.length, 2000);
    for (const { text } of inputs) {
      for (const [, number] of text.matchAll(/hidden-(\d{1,6})/g))
        this.#numbersTaken = Math.max(this.#numbersTaken, Number(number));
    }
  }

  get hasMadeUpValues(): boolean {
    return ![...this.replaced.values()].every(isRecognisable);
  }

  check(inputs: Input[]): Promise<Report> {
    return this.#session.check(inputs, this.#options);
  }

  async saysTheSame(inputs: Input[]): Promise<boolean> {
    return gistOf(await this.check(inputs)) === this.#gist;
  }

  /** The inputs with the replacements so far, and with `more`. */
  written(more: [Piece, StandIn][] = []): Input[] {
    const numbers = new Map<string, number>();
    const written = this.#inputs.map(({ text }) => ({ text, done: '', from: 0 }));
    const inOrder = [...this.replaced, ...more].sort(([a], [b]) => a.input - b.input || a.start - b.start);
    for (const [piece, standIn] of inOrder) {
      const to = written[piece.input];
      if (!to) continue;
      const number = numbers.get(piece.text) ?? this.#numbersTaken + numbers.size + 1;
      if (piece.isValue) numbers.set(piece.text, number);
      to.done += to.text.slice(to.from, piece.start) + (piece.isValue ? standIn(piece.text, number) : LEFT_OUT);
      to.from = piece.start + piece.text.length;
    }
    const texts = written.map(({ text, done, from }) => done + text.slice(from));
    return this.#inputs.map((input, index) => ({ ...input, text: texts[index] ?? '' }));
  }

  remaining(groups: Group[]): Group[] {
    return groups.filter((group) => !group.some((piece) => this.replaced.has(piece)));
  }

  /** Replaces each batch that changes nothing, and tries the halves of the others. Returns what the budget did not reach. */
  async replace(batches: Group[][], standIn: StandIn, budget: number): Promise<Group[]> {
    const queue = batches.filter((batch) => batch.length > 0);
    let tried = 0;
    for (const batch of queue) {
      if (tried * this.#size > budget) break;
      tried++;
      const replacements = batch.flat().map((piece): [Piece, StandIn] => [piece, standIn]);
      if (await this.saysTheSame(this.written(replacements))) {
        for (const [piece] of replacements) this.replaced.set(piece, standIn);
      } else if (batch.length > 1) queue.push(batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1));
    }
    return queue.slice(tried).flat();
  }
}
