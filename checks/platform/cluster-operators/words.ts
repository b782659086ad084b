import type { Span } from '../../core/source.ts';
import { Tokenizer, type Word } from './tokenizer.ts';

export type { Word };

/** The words of a passage, read as they are asked for: a paste may hold millions. */
export class Words {
  readonly #rest: Tokenizer;
  readonly #ahead: Word[] = [];

  constructor(span: Span) {
    this.#rest = new Tokenizer(span);
  }

  peek(offset = 0): Word | undefined {
    while (this.#ahead.length <= offset) {
      const next = this.#rest.next();
      if (!next) return undefined;
      this.#ahead.push(next);
    }
    return this.#ahead[offset];
  }

  skip(amount = 1): void {
    for (let left = amount; left > 0; left--) this.#ahead.shift();
  }

  /** No word follows the one at `offset` on its line. */
  endsLine(offset = 0): boolean {
    return this.peek(offset + 1)?.first ?? true;
  }

  /** An `oc` or `kubectl` command begins here. */
  atCommand(): boolean {
    const isClient = /(?:^|\/)(?:oc|kubectl|omc|omg)(?:\.exe)?$/.test(this.peek()?.text.slice(-12) ?? '');
    return isClient && !this.endsLine();
  }
}
