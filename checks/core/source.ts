import { firstPassing } from './collections.ts';
import type { Input, Role } from './types.ts';

export interface Span {
  source: Source;
  start: number;
  end: number;
}

export interface Position {
  line: number;
  column: number;
}

/** A bare carriage return ends a line too. It becomes a line feed, which keeps every offset. */
export function withLineFeeds(text: string): string {
  if (!text.includes('\r') || !/\r(?![\r\n])/.test(text)) return text;
  return text.replace(/\r+\n?/g, (breaks) => (breaks.endsWith('\n') ? breaks : '\n'.repeat(breaks.length)));
}

const lastMadeOf = new WeakMap<Input, Source>();

/** One input, with its place in the run and a way from offsets to lines. */
export class Source {
  readonly name: string;
  readonly text: string;
  readonly role: Role | undefined;
  readonly revision: string | undefined;
  readonly applier: string | undefined;
  readonly discovered: boolean;
  readonly changed: boolean;
  readonly background: boolean;
  /** Its place among the inputs. A session that reuses the source sets it for each check. */
  index: number;
  #lineStarts: number[] = [0];
  #scannedTo = 0;

  constructor(input: Input, index: number) {
    this.name = input.name;
    this.text = withLineFeeds(input.text);
    this.role = input.role;
    this.revision = input.revision;
    this.applier = input.applier;
    this.discovered = input.discovered ?? false;
    this.changed = input.changed ?? false;
    this.background = input.background ?? false;
    this.index = index;
    lastMadeOf.set(input, this);
  }

  get whole(): Span {
    return this.span(this.contentStart, this.text.length);
  }

  /** Where a span of this source stands in what the user gave. They differ for a source made from another, such as one side of a diff. */
  inInput(span: Span): Span {
    return span;
  }

  /** The name up to and including its last `/`; empty for a bare file name. */
  get folder(): string {
    return this.name.slice(0, this.name.lastIndexOf('/') + 1);
  }

  get fileName(): string {
    return this.name.slice(this.folder.length);
  }

  /** Where the content begins, past a byte order mark. */
  get contentStart(): number {
    return this.text.startsWith('\uFEFF') ? 1 : 0;
  }

  span(start: number, end: number): Span {
    return { source: this, start, end };
  }

  lineStart(offset: number): number {
    const start = this.#lineStarts[this.#lineIndex(offset)] ?? 0;
    return Math.max(start, Math.min(this.contentStart, offset));
  }

  /** The end of the line that holds `offset`, before its line break. */
  lineEnd(offset: number): number {
    this.#scanPast(offset);
    const next = this.#lineStarts[this.#lineIndex(offset) + 1];
    if (next === undefined) return this.text.length;
    return Math.max(offset, this.text[next - 2] === '\r' ? next - 2 : next - 1);
  }

  /** The text of a line, counted from 1. */
  line(number: number): string | undefined {
    while (this.#lineStarts.length < number && this.#scannedTo <= this.text.length) this.#scanPast(this.#scannedTo);
    const start = this.#lineStarts[number - 1];
    return start === undefined ? undefined : this.text.slice(Math.max(start, this.contentStart), this.lineEnd(start));
  }

  position(offset: number): Position {
    return { line: this.#lineIndex(offset) + 1, column: offset - this.lineStart(offset) + 1 };
  }

  /** From the first visible character at or after `offset` to the end of its line. */
  firstLineFrom(offset: number): Span {
    const visible = /\S/g;
    visible.lastIndex = offset;
    const start = visible.exec(this.text)?.index ?? offset;
    return this.span(start, this.lineEnd(start));
  }

  #lineIndex(offset: number): number {
    this.#scanPast(offset);
    return Math.max(0, firstPassing(this.#lineStarts, (start) => start > offset) - 1);
  }

  // Lines are indexed only as far as they are asked for: most large files need just their first.
  #scanPast(offset: number): void {
    while (this.#scannedTo <= offset) {
      const lineBreak = this.text.indexOf('\n', this.#scannedTo);
      if (lineBreak < 0) this.#scannedTo = Number.POSITIVE_INFINITY;
      else {
        this.#scannedTo = lineBreak + 1;
        this.#lineStarts.push(this.#scannedTo);
      }
    }
  }
}

/** The source that a check made of `input`, if it has not changed since: its lines and secrets are known already. */
export function sourceOf(input: Input): Source {
  const made = lastMadeOf.get(input);
  return made?.text === input.text && made.name === input.name ? made : new Source(input, 0);
}

export function textOf(span: Span): string {
  return span.source.text.slice(span.start, span.end);
}

export function inInput(span: Span): Span {
  return span.source.inInput(span);
}

export function inInputOrder(a: { at: Span }, b: { at: Span }): number {
  return a.at.source.index - b.at.source.index || a.at.start - b.at.start;
}

/** The old, live and new versions of a file have one name. */
export function inputKey(name: string, role?: Role): string {
  return `${role} ${name}`;
}

/** Each role and revision is a tree of its own, though its paths may be those of another. */
export function treeKey({ role, revision }: Source): string {
  return `${role} ${revision}`;
}
