import type { Source, Span } from '../../core/source.ts';
import { isDockerfile, isGoFile, isYamlFile } from '../file-kinds.ts';
import { type DiffLine, type FileDiff, pathOf, readFileDiffs } from './hunks.ts';
import { KUBECTL_APPLIER, typeInKubectlDiff, withoutServerFields } from './kubectl.ts';
import { keyOf } from './lines.ts';
import { DiffSide, type Side } from './side.ts';
import { wholeFile } from './whole.ts';

export interface SplitDiff {
  /** The old and new text of each file that the diff shows whole. */
  sides: Source[];
  /** The lines that introduce those files. */
  headers: Span[];
  /** Everything else: files shown in part, files of other types, and prose. */
  rest: Span[];
}

/** By its name, or by its lines where the name says nothing. */
export function mayHoldManifests(file: FileDiff): boolean {
  const path = pathOf(file).replace(/\.(?:orig|old|new|bak)$/i, '');
  if (isYamlFile(path) || typeInKubectlDiff(path)) return true;
  const hasKey = (line: DiffLine): boolean => keyOf(line) !== undefined && !/^\t|^ *\w.*,$/.test(line.text);
  return !/\.\w{1,8}$/.test(path) && file.hunks.some(({ lines }) => lines.some(hasKey));
}

/** One side of a file, made of those of `lines` that it has. */
export function sideOf(diff: Source, file: FileDiff, side: Side, lines: DiffLine[]): Source {
  const own = lines.filter((line) => line.side === 'both' || line.side === side);
  const path = file.paths[side];
  return typeInKubectlDiff(path)
    ? new DiffSide(diff, side, path.replace(/.*[/\\]/, ''), withoutServerFields(own), KUBECTL_APPLIER)
    : new DiffSide(diff, side, path || diff.name, own);
}

export function splitDiff(diff: Span): SplitDiff {
  const { source } = diff;
  const split: SplitDiff = { sides: [], headers: [], rest: [] };
  let from = diff.start;
  for (const file of readFileDiffs(diff)) {
    const isRead = mayHoldManifests(file) || isGoFile(pathOf(file)) || isDockerfile(pathOf(file));
    const lines = isRead ? wholeFile(file) : undefined;
    if (!lines) continue;
    const sides = [sideOf(source, file, 'new', lines), sideOf(source, file, 'old', lines)];
    split.sides.push(...sides.filter(({ text }) => text !== ''));
    split.headers.push(source.span(file.start, source.lineStart(file.hunks[0]?.lines[0]?.start ?? file.start)));
    split.rest.push(source.span(from, source.lineStart(file.start)));
    from = file.end;
  }
  split.rest.push(source.span(from, diff.end));
  return { ...split, rest: split.rest.filter(({ start, end }) => /\S/.test(source.text.slice(start, end))) };
}
