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
  heading?: DiffLine;
  lines: DiffLine[];
  /** The number of its first line, if it has a header. */
  firstLine?: number;
  /** How many more lines its header counts than follow it, on both sides together. */
  missingLines: number;
  /** A `\ No newline` line says so. */
  endsFile?: boolean;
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

/** The lines of a diff, less the margin that indenting or quoting gave them. */
function* linesIn(diff: Span): Generator<Range & { line: string; isOldPath: boolean }> {
  const { text } = diff.source;
  const margin = MARGIN.exec(textOf(diff))?.[1] ?? '';
  for (const { start: lineStart, end: lineEnd } of linesOf(text, diff)) {
    const end = text[lineEnd - 1] === '\r' ? lineEnd - 1 : lineEnd;
    // A blank line may have lost the end of its margin.
    const hasMargin = margin.startsWith(text.slice(lineStart, Math.min(end, lineStart + margin.length)));
    const start = hasMargin ? Math.min(end, lineStart + margin.length) : lineStart;
    const isOldPath = text.startsWith('--- ', start) && text.startsWith(`${margin}+++ `, lineEnd + 1);
    yield { start, end, line: text.slice(start, end), isOldPath };
  }
}

function hunkAfter(
  [whole, old, oldLines = '1', next, nextLines = '1']: RegExpExecArray,
  line: string,
  start: number,
): Hunk {
  const text = line.slice(whole.length);
  const heading: DiffLine | undefined = text ? { side: 'both', start: start + whole.length, text } : undefined;
  const missingLines = Number(oldLines) + Number(nextLines);
  return { heading, lines: [], firstLine: Math.max(Number(old), Number(next)), missingLines };
}

/** People trim and edit hunks, so the header's counts only settle what would otherwise be in doubt. */
function sideOfLine(line: string, hunk: Hunk | undefined, followsBlank: boolean): DiffLine['side'] | undefined {
  const isBullet = (followsBlank || !hunk) && /^[-+] \S/.test(line);
  const isProse = (line === '' && !hunk) || ((hunk?.missingLines ?? 0) <= 0 && (isBullet || line === '-- '));
  return isProse ? undefined : SIDES.get(line.charAt(0));
}

function addLine(hunk: Hunk, line: DiffLine, isBlank: boolean): void {
  // Blank lines after a hunk are no context, and would hide that it ends with the file.
  if (isBlank && hunk.missingLines <= 0 && hunk.firstLine !== undefined) return;
  hunk.lines.push(line);
  hunk.missingLines -= line.side === 'both' ? 2 : 1;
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
  const files = new Set<FileDiff>();
  let file: FileDiff | undefined;
  let followsBlank = false;
  for (const { start, end, line, isOldPath } of linesIn(diff)) {
    const newFile = (path = ''): FileDiff => ({ start, end, paths: { old: path, new: path }, hunks: [] });
    const [header, hunk] = [HUNK_HEADER.exec(line), file?.hunks.at(-1)];
    const side = sideOfLine(line, hunk, followsBlank);
    if (line.startsWith('diff ') || (isOldPath && (!file || hunk))) file = newFile(pathIn(line));
    else if (file && !hunk && (isOldPath || line.startsWith('+++ ') || GIT_HEADER.test(line))) {
      file.blobId ??= /^index [\da-f]+\.\.([\da-f]{7,40})\b/.exec(line)?.[1];
      if (/^[-+]/.test(line)) file.paths[isOldPath ? 'old' : 'new'] = pathIn(line);
    } else if (hunk && line.startsWith('\\')) hunk.endsFile = true;
    else if (header || side) {
      file ??= newFile();
      const open = header ? hunkAfter(header, line, start) : (hunk ?? { lines: [], missingLines: 0 });
      if (open !== hunk) file.hunks.push(open);
      if (side) addLine(open, { side, start: Math.min(start + 1, end), text: line.slice(1) }, line === '');
    } else file = undefined;
    followsBlank = line === '';
    if (file) files.add(Object.assign(file, { end }));
  }
  return [...files].filter(({ hunks }) => hunks.some(({ lines }) => lines.some(({ side }) => side !== 'both')));
}
