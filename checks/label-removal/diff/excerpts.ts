import type { DiffLine, FileDiff, Hunk } from './hunks.ts';

// A hunk begins anywhere in a manifest. Its lines are used from the first one whose parents are all known.

/** What a diff shows of one YAML document, on one side. */
export interface Excerpt {
  lines: DiffLine[];
  /** Changed lines whose parents are out of sight. */
  unplaced: DiffLine[];
  /** Some of `unplaced` may lie in the object's own metadata; otherwise they are in its body. */
  unplacedInMetadata: boolean;
  isWhole: boolean;
  /** Counts the hunks before its first line, which is the same on both sides. */
  hunk: number;
}

const USUAL_CONTEXT = 3;
const SEPARATOR = /^---[ \t]*(?:#|$)/;

function isContent({ text }: DiffLine): boolean {
  return /^\s*[^\s#]/.test(text);
}

function indentOf({ text }: DiffLine): number {
  return text.search(/\S/);
}

function topLevelKey(line: DiffLine | undefined): string | undefined {
  return /^([A-Za-z]\w{0,64}):/.exec(line?.text ?? '')?.[1];
}

class ExcerptReader {
  readonly excerpts: Excerpt[] = [];
  #open: Excerpt | undefined;
  /** The top-level keys of the open excerpt, and those directly below its `metadata`. */
  #seen = new Set<string>();
  #section: string | undefined;

  readHunk({ heading, lines }: Hunk, index: number, side: DiffLine['side']): void {
    const own = lines.filter((line) => line.side === 'both' || line.side === side);
    const section = topLevelKey(heading);
    const opensSection = section !== undefined && /^\w+:\s*$/.test(heading?.text ?? '');
    const placedFrom = own.findIndex((line) => isContent(line) && indentOf(line) <= (opensSection ? 2 : 0));
    const skipped = placedFrom < 0 ? own : own.slice(0, placedFrom);
    const placed = own.slice(skipped.length);
    if (!this.#continues(section, placed)) this.#open = undefined;
    const excerpt = this.#current(index);
    excerpt.isWhole = excerpt.lines.length === 0 && !heading && !skipped.some(isContent);
    for (const line of skipped) if (line.side !== 'both' && isContent(line)) excerpt.unplaced.push(line);
    excerpt.unplacedInMetadata ||=
      (section ?? 'metadata') === 'metadata' && skipped.some((line) => line.side !== 'both');
    if (heading && section && section !== this.#section) this.#add(heading, index);
    for (const line of placed) this.#add(line, index);
    this.#endHunk(lines);
  }

  /** A `---` may hide between two hunks. A key that comes a second time gives it away. */
  #continues(section: string | undefined, placed: DiffLine[]): boolean {
    if (section && section !== this.#section && this.#seen.has(section)) return false;
    let current = section;
    for (const line of placed) {
      if (SEPARATOR.test(line.text)) break;
      current = topLevelKey(line) ?? current;
      if (this.#seen.has(landmark(line, current) ?? '')) return false;
    }
    return true;
  }

  #current(hunk: number): Excerpt {
    if (!this.#open) {
      this.#open = { lines: [], unplaced: [], unplacedInMetadata: false, isWhole: true, hunk };
      this.#seen = new Set();
      this.#section = undefined;
      this.excerpts.push(this.#open);
    }
    return this.#open;
  }

  #add(line: DiffLine, hunk: number): void {
    if (SEPARATOR.test(line.text)) {
      this.#open = undefined;
      return;
    }
    this.#current(hunk).lines.push(line);
    this.#section = topLevelKey(line) ?? this.#section;
    const mark = landmark(line, this.#section);
    if (mark) this.#seen.add(mark);
  }

  #endHunk(lines: DiffLine[]): void {
    const context = lines.length - 1 - lines.findLastIndex(({ side }) => side !== 'both');
    if (!this.#open || context < USUAL_CONTEXT) return;
    this.#open.isWhole = false;
    // A last `key:` has its value below the hunk, and must not read as null.
    const kept = this.#open.lines;
    const isCutOff = (line: DiffLine | undefined): boolean =>
      line?.side === 'both' && !topLevelKey(line) && (!isContent(line) || line.text.trimEnd().endsWith(':'));
    while (isCutOff(kept.at(-1))) kept.pop();
  }
}

function landmark(line: DiffLine, section: string | undefined): string | undefined {
  return topLevelKey(line) ?? (section === 'metadata' ? /^ {2}\w{1,64}:/.exec(line.text)?.[0] : undefined);
}

export function excerptsOf(file: FileDiff, side: 'old' | 'new'): Excerpt[] {
  const reader = new ExcerptReader();
  for (const [index, hunk] of file.hunks.entries()) reader.readHunk(hunk, index, side);
  return reader.excerpts.filter(({ lines, unplaced }) => unplaced.length > 0 || lines.some(isContent));
}
