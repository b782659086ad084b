import { Source, type Span } from '../../core/source.ts';
import type { DiffLine } from './hunks.ts';

export type Side = 'old' | 'new';

/** The old or new text of a file in a diff. It is read like any input, and its findings point into the diff. */
export class DiffSide extends Source {
  readonly #diff: Source;
  readonly #lines: DiffLine[];

  constructor(diff: Source, side: Side, name: string, lines: DiffLine[], applier = diff.applier) {
    const text = lines.map((line) => `${line.text}\n`).join('');
    super({ name, text, applier, ...(side === 'old' ? { role: 'previous' } : { changed: true }) }, diff.index);
    this.#diff = diff;
    this.#lines = lines;
  }

  override inInput({ start, end }: Span): Span {
    const from = this.#offsetInDiff(start);
    // A span that ends with a line break does not reach into the next line, which may be far below in the diff.
    return this.#diff.span(from, Math.max(from, this.#offsetInDiff(this.text[end - 1] === '\n' ? end - 1 : end)));
  }

  #offsetInDiff(offset: number): number {
    const { line, column } = this.position(Math.min(offset, this.text.length - 1));
    const shown = this.#lines[line - 1];
    return shown ? shown.start + (shown.isAssumed ? 0 : column - 1) : 0;
  }
}

export function isFromDiff(source: Source): boolean {
  return source instanceof DiffSide;
}
