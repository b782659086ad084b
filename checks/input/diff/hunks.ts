import { type Span, textOf } from '../../core/source.ts';
import { linesOf, type Range } from '../lines.ts';

/** One line of a file. `start` is the offset of `text`, past the margin. */
export interface DiffLine {
  side: 'both' | 'old' | 'new';
  start: number;
  text: string;
  /** The diff hides it, and `start` is that of a line near it. */
  isAssumed?: boolean;
}

export interface Hunk {
  /** The top-level line above the hunk, which git repeats after its `@@`. */
  heading: DiffLine | undefined;
  lines: DiffLine[];
  /** The number of its first line, if it has a header. */
  firstLine?: number;
  /** How many more lines its header counts than follow it, on both sides together. */
  missingLines: number;
  /** A `\ No newline` line says so. */
  endsFile: boolean;
}

export interface FileDiff extends Range {
  /** Empty for a diff without headers, and `/dev/null` for a side that has no file. */
  paths: { old: string; new: string };
  /** How git's id of the new file starts, from the `index` line. */
  blobId?: string;
  hunks: Hunk[];
}

export const NO_FILE = '/dev/null';
const HUNK_HEADER = /^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@ ?/;
// What stands before each line of a diff that was indented or quoted.
const MARGIN = /^([ \t>]{0,16})@@ -\d/m;
const GIT_HEADER =
  /^(?:index [\da-f]|(?:new|deleted) file mode|(?:old|new) mode|similarity index|rename (?:from|to)) ?/;
const SIDES = new Map<string, DiffLine['side']>([
  [' ', 'both'],
  ['', 'both'],
  ['-', 'old'],
  ['+', 'new'],
]);

class DiffReader {
  readonly files: FileDiff[] = [];
  #file: FileDiff | undefined;
  #hunk: Hunk | undefined;
  #afterBlank = false;

  read(line: string, range: Range, isOldPath: boolean): void {
    const header = HUNK_HEADER.exec(line);
    if (line.startsWith('diff ') || (isOldPath && (!this.#file || this.#file.hunks.length > 0))) {
      this.#startFile(range, pathIn(line));
    } else if (header) {
      const text = line.slice(header[0].length);
      const hunk = this.#startHunk(
        range,
        text ? { side: 'both', start: range.start + header[0].length, text } : undefined,
      );
      hunk.firstLine = Math.max(Number(header[1]), Number(header[3]));
      hunk.missingLines = Number(header[2] ?? 1) + Number(header[4] ?? 1);
    } else if (this.#file && !this.#hunk && (isOldPath || line.startsWith('+++ ') || GIT_HEADER.test(line))) {
      this.#file.blobId ??= /^index [\da-f]+\.\.([\da-f]{7,40})\b/.exec(line)?.[1];
      if (/^[-+]/.test(line)) this.#file.paths[isOldPath ? 'old' : 'new'] = pathIn(line);
    } else if (line.startsWith('\\')) {
      if (this.#hunk) this.#hunk.endsFile = true;
    } else if (!this.#readContent(line, range)) {
      this.#file = undefined;
      this.#hunk = undefined;
    }
    this.#afterBlank = line === '';
    if (this.#file) this.#file.end = range.end;
  }

  #startFile(range: Range, path = ''): FileDiff {
    this.#file = { ...range, paths: { old: path, new: path }, hunks: [] };
    this.#hunk = undefined;
    this.files.push(this.#file);
    return this.#file;
  }

  #startHunk(range: Range, heading: DiffLine | undefined): Hunk {
    const file = this.#file ?? this.#startFile(range);
    this.#hunk = { heading, lines: [], missingLines: 0, endsFile: false };
    file.hunks.push(this.#hunk);
    return this.#hunk;
  }

  // People trim and edit hunks, so the header's counts only settle what would otherwise be in doubt.
  #readContent(line: string, range: Range): boolean {
    const side = SIDES.get(line.charAt(0));
    const isBullet = (this.#afterBlank || !this.#hunk) && /^[-+] \S/.test(line);
    const isComplete = (this.#hunk?.missingLines ?? 0) <= 0;
    if (!side || (line === '' && !this.#hunk) || (isComplete && (isBullet || line === '-- '))) return false;
    // Blank lines after a hunk are no context, and would hide that it ends with the file.
    if (line === '' && isComplete && this.#hunk?.firstLine !== undefined) return true;
    const hunk = this.#hunk ?? this.#startHunk(range, undefined);
    hunk.lines.push({ side, start: Math.min(range.start + 1, range.end), text: line.slice(1) });
    hunk.missingLines -= side === 'both' ? 2 : 1;
    return true;
  }
}

/** The file's path after the change, or before it if the file is deleted. */
export function pathOf({ paths }: FileDiff): string {
  return paths.new === NO_FILE ? paths.old : paths.new;
}

function pathIn(header: string): string {
  const [beforeDate = ''] = header.split('\t');
  return beforeDate.slice(beforeDate.lastIndexOf(' ') + 1).replace(/^[ab]\//, '');
}

/** The files of a unified diff, with or without headers. Prose and fences around it are passed over. */
export function readFileDiffs(diff: Span): FileDiff[] {
  const { text } = diff.source;
  const reader = new DiffReader();
  const margin = MARGIN.exec(textOf(diff))?.[1] ?? '';
  for (const { start: lineStart, end: lineEnd } of linesOf(text, diff)) {
    const end = text[lineEnd - 1] === '\r' ? lineEnd - 1 : lineEnd;
    // A blank line may have lost the end of its margin.
    const hasMargin = margin.startsWith(text.slice(lineStart, Math.min(end, lineStart + margin.length)));
    const start = hasMargin ? Math.min(end, lineStart + margin.length) : lineStart;
    const isOldPath = text.startsWith('--- ', start) && text.startsWith(`${margin}+++ `, lineEnd + 1);
    reader.read(text.slice(start, end), { start, end }, isOldPath);
  }
  return reader.files.filter(({ hunks }) => hunks.some(({ lines }) => lines.some(({ side }) => side !== 'both')));
}
