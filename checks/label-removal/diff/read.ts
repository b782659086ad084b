import type { Remark } from '../../core/convention.ts';
import type { Source } from '../../core/source.ts';
import { code, count } from '../../core/wording.ts';
import type { Manifest, Passage } from '../../core/workspace.ts';
import { Budget } from '../../input/limits.ts';
import { identityOf } from '../../platform/twins.ts';
import type { DiffGap } from '../analysis.ts';
import { isDashed } from '../keys.ts';
import { manifestsIn } from './excerpt-manifest.ts';
import { type Excerpt, excerptsOf } from './excerpts.ts';
import { type DiffLine, type FileDiff, readFileDiffs } from './hunks.ts';

interface DiffObject {
  manifest: Manifest;
  previous: Manifest | undefined;
  isExcerpt: boolean;
}

export interface Diffs {
  objects: DiffObject[];
  /** Old objects that the new side lacks. */
  removed: Manifest[];
  gaps: DiffGap[];
  recognised: Remark[];
}

interface Shown {
  manifest: Manifest;
  excerpt: Excerpt;
}

const ENTRY = /^\s*["']?([\w./-]{1,320})["']?:(?:\s|$)/;
const METADATA_FIELD = /^\s*(?:metadata|labels|annotations):/;

function keyOf({ text }: DiffLine): string | undefined {
  return ENTRY.exec(text)?.[1];
}

function changedLines({ lines, unplaced }: Excerpt): DiffLine[] {
  return [...unplaced, ...lines.filter(({ side }) => side !== 'both')];
}

function isOfYaml({ path, hunks }: FileDiff): boolean {
  if (/\.\w{1,8}$/.test(path) && !/\.(?:ya?ml|orig|old|new|bak)$/i.test(path)) return false;
  return hunks.some(({ lines }) => lines.some((line) => keyOf(line) && !/^\t|,$/.test(line.text)));
}

function gapIn(file: FileDiff, source: Source, unread: [Excerpt, DiffGap['missing']][]): DiffGap[] {
  const changed = unread.flatMap(([excerpt]) => changedLines(excerpt));
  const [first] = changed;
  const missing = unread[0]?.[1];
  if (!first || !missing) return [];
  const added = new Set(file.hunks.flatMap(({ lines }) => lines.filter(({ side }) => side === 'new').map(keyOf)));
  const removed = changed.flatMap(
    (line) => (line.side === 'old' && !METADATA_FIELD.test(line.text) && keyOf(line)) || [],
  );
  return [
    {
      at: source.span(first.start - 1, first.start + first.text.length),
      missing,
      removedKeys: [...new Set(removed)].filter((key) => !added.has(key) && !added.has(`${key}-`)),
      addedDashKeys: [...added].flatMap((key) => (key && isDashed(key) ? [key] : [])),
      nearMetadata: unread.some(
        ([{ lines, unplacedInMetadata }]) => unplacedInMetadata || lines.some(({ text }) => METADATA_FIELD.test(text)),
      ),
    },
  ];
}

/** Copies of one object pair up in order. One whose name is out of sight is known by its hunk. */
function pairUp(old: Shown[], next: Shown[]): Pick<Diffs, 'objects' | 'removed'> {
  const identify = ({ manifest, excerpt }: Shown): string =>
    identityOf(manifest) + (manifest.ref.name === '' ? excerpt.hunk : '');
  const waiting = new Map<string, Shown[]>();
  for (const shown of old.toReversed()) {
    const copies = waiting.get(identify(shown)) ?? [];
    waiting.set(identify(shown), copies);
    copies.push(shown);
  }
  const objects = next.map((shown) => ({
    manifest: shown.manifest,
    previous: waiting.get(identify(shown))?.pop()?.manifest,
    isExcerpt: !shown.excerpt.isWhole,
  }));
  return { objects, removed: [...waiting.values()].flat().map(({ manifest }) => manifest) };
}

function readFile(file: FileDiff, source: Source, budget: Budget): Diffs {
  const unread: [Excerpt, DiffGap['missing']][] = [];
  const readSide = (side: 'old' | 'new'): Shown[] =>
    excerptsOf(file, side).flatMap((excerpt) => {
      const manifests = manifestsIn(excerpt, source, budget);
      if (typeof manifests !== 'string') return manifests.map((manifest) => ({ manifest, excerpt }));
      if (changedLines(excerpt).length > 0) unread.push([excerpt, manifests]);
      return [];
    });
  const { objects, removed } = pairUp(readSide('old'), readSide('new'));
  // An object of which only one side could be read is neither new nor gone.
  const isSure = unread.length === 0;
  const sure = objects.filter(({ previous }) => isSure || previous);
  const text = `a diff of ${file.path ? code(file.path) : 'a manifest'}${sure.length > 0 ? ` with ${count(sure.length, 'object')}` : ''}`;
  return {
    objects: sure,
    removed: isSure ? removed : [],
    gaps: gapIn(file, source, unread),
    recognised: [{ at: source.span(file.start, file.end), text }],
  };
}

/** Reads each YAML file of the pasted diffs as old and new manifests. */
export function readDiffs(passages: Passage[]): Diffs {
  const files = passages.flatMap((passage) => {
    const budget = new Budget();
    return readFileDiffs(passage)
      .filter(isOfYaml)
      .map((file) => readFile(file, passage.source, budget));
  });
  return {
    objects: files.flatMap(({ objects }) => objects),
    removed: files.flatMap(({ removed }) => removed),
    gaps: files.flatMap(({ gaps }) => gaps),
    recognised: files.flatMap(({ recognised }) => recognised),
  };
}
