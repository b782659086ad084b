import type { DiffLine, Hunk } from '../../../input/diff/hunks.ts';
import { indentOf, inlineValue, isContent, keyOf, topLevelKey } from '../../../input/diff/lines.ts';
import type { Side } from '../../../input/diff/side.ts';
import { isReleaseAnnotation } from '../../../platform/appliers.ts';

// Says under which fields each line of a hunk lies. Where those are out of sight, the usual layout of a manifest
// with two spaces for each level fills in what it can.

export const UNSEEN = '?';

/** What one hunk shows of one document. */
export type Stretch = Pick<Hunk, 'heading' | 'lines'>;

export interface PlacedLine {
  line: DiffLine;
  /** The keys above it, and its own. */
  path: string[];
  /** The lines of those keys. */
  lines: DiffLine[];
  /** It lies in a map of which only the look says whether it is `labels` or `annotations`. */
  isGuessed: boolean;
}

const TEMPLATE = ['spec', 'template', 'metadata'];
/** The fields that give away their parents, which also say how deep they lie. */
const LANDMARKS: [keys: string[], parents: string[]][] = [
  [['labels', 'annotations', 'name', 'namespace'], ['metadata']],
  [['selector', 'template'], ['spec']],
  [['matchLabels'], ['spec', 'selector']],
  [
    ['metadata', 'spec'],
    ['spec', 'template'],
  ],
  [['labels', 'annotations'], TEMPLATE],
];
const PREFIXED = /^(?!node-role\.|kubernetes\.io\/(?:os|arch)$)[\w.-]+\//;
const USUAL_ANNOTATION =
  /^(?:[\w.]*(?:workload|alpha|beta)\.openshift\.io\/|openshift\.io\/(?:node-selector|required-scc|description)|prometheus\.io\/|kubectl\.|checksum\/)/;

/** The lines that are no deeper than any before them: the siblings of the first line, and of its parents. */
function outline(lines: DiffLine[]): DiffLine[] {
  let least = Number.POSITIVE_INFINITY;
  return lines.filter((line) => {
    least = Math.min(least, indentOf(line));
    return indentOf(line) === least;
  });
}

function guessMap(entries: DiffLine[], siblings: (string | undefined)[]): string {
  if (siblings.includes('labels')) return 'annotations';
  if (siblings.includes('annotations')) return 'labels';
  const looksLikeAnnotation = (line: DiffLine): boolean =>
    isReleaseAnnotation(keyOf(line) ?? '') ||
    USUAL_ANNOTATION.test(keyOf(line) ?? '') ||
    !/^["']?[\w.-]{0,63}["']?(?:\s+#.*)?$/.test(inlineValue(line));
  return entries.some(looksLikeAnnotation) ? 'annotations' : 'labels';
}

/** The parents of a hunk's first line, the same for both sides. */
function parentsAtStart({ heading, lines: all }: Stretch): { parents: string[]; isGuessed: boolean } {
  const lines = outline(all.filter(isContent));
  const depth = lines[0] ? Math.min(Math.ceil(indentOf(lines[0]) / 2), 64) : 0;
  const at = (level: number): DiffLine[] => lines.filter((line) => indentOf(line) === 2 * level);
  const keysAt = (level: number): (string | undefined)[] => at(level).map(keyOf);
  const section = topLevelKey(heading) ?? (keysAt(0)[0] === 'spec' ? 'metadata' : undefined);
  const isPossible = (parents: string[]): boolean => (section ?? parents[0]) === parents[0];
  const landmark = LANDMARKS.findLast(
    ([keys, parents]) => isPossible(parents) && keysAt(parents.length).some((key) => keys.includes(key ?? '')),
  );
  let known = landmark?.[1] ?? (section ? [section] : []);
  if (known.length === 2 && depth > 2 && keysAt(2)[0] === 'spec') known = TEMPLATE;
  const entries = at(depth);
  // With nothing else in sight, a key with a prefix is still most likely a label or an annotation.
  if (entries.length === lines.length && entries.some((line) => PREFIXED.test(keyOf(line) ?? ''))) {
    known = [['metadata'], TEMPLATE].find((parents) => parents.length === depth - 1 && isPossible(parents)) ?? known;
  }
  const isGuessed =
    known.at(-1) === 'metadata' &&
    known.length === depth - 1 &&
    entries.every((line) => keyOf(line) && inlineValue(line));
  const parents = isGuessed ? [...known, guessMap(entries, keysAt(depth - 1))] : known;
  return { parents: Array.from({ length: depth }, (_, level) => parents[level] ?? UNSEEN), isGuessed };
}

export function placeLines(stretch: Stretch, side: Side): PlacedLine[] {
  const { heading } = stretch;
  const { parents, isGuessed } = parentsAtStart(stretch);
  const shown = stretch.lines.filter((line) => isContent(line) && (line.side === 'both' || line.side === side));
  const start = shown[0]?.start ?? 0;
  const open = parents.map((key, level) => {
    const line: DiffLine = { side: 'both', start, text: `${'  '.repeat(level)}${key}:`, isAssumed: true };
    return { key, line, indent: 2 * level, isGuessed: isGuessed && level === parents.length - 1 };
  });
  return [...(heading && topLevelKey(heading) === 'kind' ? [heading] : []), ...shown].map((line) => {
    const indent = indentOf(line);
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    open.push({ key: keyOf(line) ?? '-', line, indent, isGuessed: false });
    // No field of interest lies deeper, and a path for each line must not cost its depth.
    const steps = open.slice(0, 8);
    const path = steps.map(({ key }) => key);
    return { line, path, lines: steps.map((step) => step.line), isGuessed: steps.some((step) => step.isGuessed) };
  });
}

const IN_MAP = /^(?:(?:spec template )?metadata (?:labels|annotations)|spec selector matchLabels)(?: |$)/;

export function isInMap({ path }: PlacedLine): boolean {
  return IN_MAP.test(path.join(' '));
}

export function isChanged({ line }: PlacedLine): boolean {
  return line.side !== 'both';
}
