import { groupBy } from '../../../core/collections.ts';
import { type Claim, judged } from '../../../core/coverage.ts';
import type { Source } from '../../../core/source.ts';
import { code, count } from '../../../core/wording.ts';
import type { Manifest, Passage } from '../../../core/workspace.ts';
import { Budget } from '../../../input/limits.ts';
import { identityOf } from '../../../platform/inventory/identity.ts';
import { isCsv } from '../csv.ts';
import { type FileDiff, readFileDiffs } from './hunks.ts';
import { keyOf, topLevelKey } from './lines.ts';
import { isChanged } from './partial.ts';
import { type DiffGap, type DiffObject, gapIn, readPart, selectorsOfCsv } from './parts.ts';
import { type Excerpt, excerptsOf } from './pieces.ts';
import { placeLines } from './placement.ts';
import { wholeManifests } from './whole.ts';

export interface Diffs {
  objects: DiffObject[];
  /** Old objects that the new side lacks. */
  removed: Manifest[];
  gaps: DiffGap[];
  recognised: Claim[];
}

function isOfYaml({ path, hunks }: FileDiff): boolean {
  if (/\.\w{1,8}$/.test(path) && !/\.(?:ya?ml|orig|old|new|bak)$/i.test(path)) return false;
  return hunks.some(({ lines }) => lines.some((line) => keyOf(line) && !/^\t|,$/.test(line.text)));
}

/** Copies of one object pair up in order. A ClusterServiceVersion's name changes with its version. */
function pairUp(old: Manifest[], next: Manifest[]): Pick<Diffs, 'objects' | 'removed'> {
  const identify = (manifest: Manifest): string => (isCsv(manifest) ? '' : identityOf(manifest));
  const waiting = groupBy(old.toReversed(), identify);
  const objects = next.map((manifest) => ({ manifest, previous: waiting.get(identify(manifest))?.pop() }));
  return { objects, removed: [...waiting.values()].flat() };
}

function readFile(file: FileDiff, source: Source, budget: Budget): Diffs {
  const manifestsIn = ({ isWhole, pieces: [piece] }: Excerpt): Manifest[] => {
    if (!isWhole || !piece) return [];
    const { heading } = piece.hunk;
    const kind = heading && !piece.followsSeparator && topLevelKey(heading) === 'kind' ? [heading] : [];
    return wholeManifests([...kind, ...piece.lines], source, budget);
  };
  const [old = [], next = []] = (['old', 'new'] as const).map((side) =>
    excerptsOf(file, side).map((excerpt) => ({ side, excerpt, manifests: manifestsIn(excerpt) })),
  );
  // An excerpt is known by the hunk in which it starts, and by whether a `---` stands before it there.
  const partial = groupBy(
    [...old, ...next].filter(({ manifests }) => manifests.length === 0),
    ({ excerpt }) => `${excerpt.hunk} ${excerpt.pieces[0]?.followsSeparator}`,
  );
  const parts = [...partial.values()].flatMap((sides) => {
    const [before = [], after = []] = ['old', 'new'].map((side) =>
      sides.filter((each) => each.side === side).flatMap(({ excerpt }) => excerpt.pieces.flatMap(placeLines)),
    );
    if (![...before, ...after].some(isChanged)) return [];
    const part = readPart(before, after, file, source, budget);
    const isPair = sides.length <= 2 && !sides.some(({ excerpt }) => excerpt.isWhole);
    return [
      isPair ? part : { placed: part.placed, missing: part.missing === 'rest' ? ('yaml' as const) : part.missing },
    ];
  });
  const whole = pairUp(
    old.flatMap(({ manifests }) => manifests),
    next.flatMap(({ manifests }) => manifests),
  );
  // Beside an excerpt, an object of which only one side is whole may be neither new nor gone.
  const isSure = parts.length === 0;
  const objects = [
    ...whole.objects.filter(({ previous }) => isSure || previous),
    ...parts.flatMap(({ object }) => object ?? []),
    ...(isSure ? [] : selectorsOfCsv(file, source, budget)),
  ];
  const text = `a diff of ${file.path ? code(file.path) : 'a manifest'}${objects.length > 0 ? ` with ${count(objects.length, 'object')}` : ''}`;
  return {
    objects,
    removed: isSure ? whole.removed : [],
    gaps: gapIn(parts, file, source),
    recognised: [judged(source.span(file.start, file.end), 'diff', text)],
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
