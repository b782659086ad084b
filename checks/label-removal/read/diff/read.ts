import type { Source, Span } from '../../../core/source.ts';
import type { Passage } from '../../../core/workspace.ts';
import { type DiffLine, type FileDiff, pathOf, readFileDiffs } from '../../../input/diff/hunks.ts';
import { mayHoldManifests } from '../../../input/diff/index.ts';
import { inlineValue, keyOf } from '../../../input/diff/lines.ts';
import { isKustomization } from '../../../input/file-kinds.ts';
import { isDashed } from '../../model/keys.ts';
import { documentsIn, selectorsInCsv } from './documents.ts';
import { type DiffObject, type Excerpt, readExcerpt } from './excerpt.ts';
import { isChanged, isInMap, type PlacedLine, UNSEEN } from './placement.ts';

/** A file of which a diff shows too little. Whole files reach every convention as inputs of their own. */
export interface PartialFile {
  span: Span;
  /** The changed line that matters most. */
  at: Span;
  path: string;
  missing: Excerpt['missing'] | 'build';
  /** What can be simulated on stated assumptions. */
  objects: DiffObject[];
  /** Of the changed lines that got no answer, and may be labels or annotations. */
  removedKeys: string[];
  addedDashKeys: string[];
}

/** A changed line that is a label or annotation, or may be one below parents that are out of sight. */
function mayBeKey(placed: PlacedLine): boolean {
  const { path, line } = placed;
  const isNear = path[0] === 'metadata' || (path[0] === UNSEEN && path.length <= 3) || /\//.test(keyOf(line) ?? '');
  return isChanged(placed) && (isInMap(placed) || (path.includes(UNSEEN) && isNear));
}

function readFile(file: FileDiff, diff: Source): PartialFile {
  const excerpts = documentsIn(file)
    .map((document) => readExcerpt(document, file, diff))
    .filter(({ placed }) => placed.some(isChanged));
  const inCsv = selectorsInCsv(file).map((document) => readExcerpt(document, file, diff));
  const worst = excerpts.find(({ placed }) => placed.some(mayBeKey)) ?? excerpts[0];
  const open = excerpts.flatMap(({ placed, object }) =>
    placed.filter((each) => mayBeKey(each) && !(object && isInMap(each))),
  );
  const keysOn = (side: DiffLine['side']): Set<string> =>
    new Set(open.flatMap(({ line }) => (line.side === side && inlineValue(line) && keyOf(line)) || []));
  const added = keysOn('new');
  const line = worst?.placed.find(isChanged)?.line;
  const path = pathOf(file);
  return {
    span: diff.span(file.start, file.end),
    at: line ? diff.span(line.start - 1, line.start + line.text.length) : diff.firstLineFrom(file.start),
    path,
    missing: isKustomization(path) ? 'build' : (worst?.missing ?? 'rest'),
    objects: isKustomization(path) ? [] : [...excerpts, ...inCsv].flatMap(({ object }) => object ?? []),
    removedKeys: [...keysOn('old')].filter((key) => !added.has(key) && !added.has(`${key}-`)),
    addedDashKeys: [...added].filter(isDashed),
  };
}

export function readPartialFiles(passages: Passage[]): PartialFile[] {
  return passages
    .filter(({ isDiff, source }) => isDiff && !source.discovered)
    .flatMap((passage) =>
      readFileDiffs(passage)
        .filter(mayHoldManifests)
        .map((file) => readFile(file, passage.source)),
    );
}
