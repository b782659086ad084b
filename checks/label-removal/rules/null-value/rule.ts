import type { Problem, Rule } from '../../../core/convention.ts';
import type { Path } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis, Run, Upgrade } from '../../analysis.ts';
import { inProse } from '../../applier-names.ts';
import { isDashed } from '../../keys.ts';
import { MAP_NOUNS } from '../../maps.ts';
import { setEntryFix } from '../../removal.ts';
import { problemOf, type Sighting, sightings } from '../../sightings.ts';
import type { MapName } from '../../verdict.ts';

interface NullEntry {
  map: MapName;
  key: string;
  path: Path;
}

function nullEntries(_: Run, { sent }: Upgrade): NullEntry[] {
  return sent.maps.flatMap(({ name, path, entries }) =>
    [...entries]
      .filter(([key, value]) => value === null && !isDashed(key))
      .map(([key]) => ({ map: name, key, path: [...path, key] })),
  );
}

function describe({
  item: { map, key, path },
  run,
  upgrade: { applier, sent },
}: Sighting<NullEntry>): Omit<Problem, 'at'> {
  const entry = `The ${MAP_NOUNS[map]} ${code(key)} is null`;
  // Top-level annotations are the one map whose nulls kubectl turns into "" before it makes its patch.
  const kubectlRemoves = map !== 'annotations';
  if (applier === 'client-side' && kubectlRemoves) {
    const isMeant = run.proofOfOwning(map, key) !== undefined && run.before?.maps[map].has(key) === true;
    return {
      message: `${entry}, so client-side apply removes it, whoever set it. Every other applier would store \`""\`.`,
      remedy:
        'Write `""` if you mean an empty value. If you mean removal, drop the line once every cluster has had it.',
      ...(isMeant ? { severity: 'note' } : { fixes: setEntryFix(sent, path, '') }),
    };
  }
  const varies = !applier && kubectlRemoves;
  const where = varies
    ? ` under ${inProse(['cvo', 'library-go', 'server-side'])}; only client-side apply removes it`
    : '';
  // A bare `key:` in a repository nearly always means an empty value, and gets one.
  const isLikelyMeant = sent.manifest.source.discovered && !run.before?.maps[map].get(key);
  return {
    ...(isLikelyMeant && { severity: 'note' }),
    message: `${entry}. That does not remove the key: it is stored as \`""\`${where}.`,
    remedy: 'Write `""` if you mean an empty value. To remove the key, use the way that suits your applier.',
    fixes: varies ? [] : setEntryFix(sent, path, ''),
  };
}

export default {
  id: 'label-removal/null-value',
  severity: 'warning',
  summary: 'A null label or annotation, which mostly becomes `""`.',
  clause: 'null-is-not-removal',
  *find(analysis) {
    for (const sighting of sightings(analysis, nullEntries)) yield problemOf(sighting, describe(sighting));
  },
} satisfies Rule<Analysis>;
