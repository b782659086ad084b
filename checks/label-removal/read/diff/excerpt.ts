import type { Source } from '../../../core/source.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { DiffLine, FileDiff } from '../../../input/diff/hunks.ts';
import { sideOf } from '../../../input/diff/index.ts';
import { inlineValue } from '../../../input/diff/lines.ts';
import type { Side } from '../../../input/diff/side.ts';
import { Budget, LimitExceeded } from '../../../input/limits.ts';
import { manifestsOf } from '../../../input/manifests.ts';
import { readDocument } from '../../../input/read-document.ts';
import { type Assumed, assume, DEPLOYMENT_IN_CSV } from './assume.ts';
import type { ShownDocument } from './documents.ts';
import { isChanged, isInMap, type PlacedLine, placeLines, UNSEEN } from './placement.ts';

// Makes a manifest of the few fields that an excerpt shows and that the model reads.

export interface DiffObject {
  manifest: Manifest;
  previous: Manifest;
  assumed: Assumed;
}

/** The lines of one document on both sides, and what could be made of them. */
export interface Excerpt {
  placed: PlacedLine[];
  missing: 'kind' | 'api-version' | 'parents' | 'yaml' | 'rest';
  object?: DiffObject;
}

function isRead(placed: PlacedLine): boolean {
  const { path, line } = placed;
  // A map whose entries are out of sight must not read as null.
  const opensMap = /^(?:labels|annotations|matchLabels)$/.test(path.at(-1) ?? '') && !inlineValue(line);
  return /^metadata name(?:space)?$/.test(path.join(' ')) || (isInMap(placed) && !opensMap);
}

/** The lines that are read, each below its parents. */
function yamlOf(placed: PlacedLine[]): DiffLine[] {
  const written = new Set<string>();
  const lines = placed.filter(isRead).flatMap(({ path, lines: chain, line }) => {
    const keys = path.map((_, level) => path.slice(0, level + 1).join(' '));
    const parents = chain.slice(0, -1).filter((_, level) => !written.has(keys[level] ?? ''));
    for (const key of keys) written.add(key);
    return [...parents, line];
  });
  // The other changed lines still tell one side's body from the other's.
  const others = placed.filter((each) => isChanged(each) && each.path[0] !== 'metadata' && !isInMap(each));
  const text = `otherLines: ${JSON.stringify(others.map(({ line }) => line.text))}`;
  return [...lines, { side: 'both', start: (lines.at(-1) ?? placed[0]?.line)?.start ?? 0, text, isAssumed: true }];
}

function manifestIn(side: Source, kind: string, apiVersion: string): Manifest | undefined {
  try {
    const { document } = readDocument(side, 0, side.text, new Budget());
    return document && manifestsOf(document, { kind, apiVersion })[0];
  } catch (error) {
    if (error instanceof LimitExceeded) return undefined;
    throw error;
  }
}

export function readExcerpt({ stretches, isShifted, isInCsv }: ShownDocument, file: FileDiff, diff: Source): Excerpt {
  const place = (side: Side): PlacedLine[] => stretches.flatMap((stretch) => placeLines(stretch, side));
  const sides = { old: place('old'), new: place('new') };
  const placed = [...sides.old, ...sides.new];
  const assumed = isInCsv ? DEPLOYMENT_IN_CSV : assume(placed, file.paths.new);
  if (!assumed) return { placed, missing: 'kind' };
  const hasUnseenParents = placed.some((each) => isChanged(each) && (each.isGuessed || each.path.includes(UNSEEN)));
  const missing = hasUnseenParents ? 'parents' : assumed.isGuess ? 'kind' : 'rest';
  if (isShifted || !placed.some((each) => isChanged(each) && isInMap(each))) return { placed, missing };
  const { kind, apiVersion } = assumed;
  if (!apiVersion) return { placed, missing: 'api-version' };
  const [previous, manifest] = (['old', 'new'] as const).map((side) =>
    manifestIn(sideOf(diff, file, side, yamlOf(sides[side])), kind, apiVersion),
  );
  if (!previous || !manifest) return { placed, missing: 'yaml' };
  const isRenamed = new Set([previous.ref.name, manifest.ref.name].filter(Boolean)).size > 1;
  return isRenamed ? { placed, missing: 'rest' } : { placed, missing, object: { manifest, previous, assumed } };
}
