import type { Rule } from '../../../core/convention.ts';
import { valueAt } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import { hasPlaceholder } from '../../../input/placeholders.ts';
import type { Analysis, Run, TracedKey, Unwritten, Upgrade } from '../../analysis.ts';
import { isReleaseAnnotation } from '../../keys.ts';
import { MAP_NOUNS } from '../../maps.ts';
import { TO_BE_WRITTEN } from '../../removal.ts';
import { quotedValue } from '../../shown-value.ts';
import { adviceFor, namesOf, problemOf, sightings } from '../../sightings.ts';

const REASONS: Record<Unwritten, string> = {
  'create-only': 'the manifest is create-only',
  'same-body': 'this kind is written only when something outside `metadata` differs',
  'never-updated': 'the metadata of this kind is never updated',
};

/** The CVO reads its own annotations from the manifest, so they work without being written. */
function ignoredEdits({ keys }: Run, { sent, previous }: Upgrade): TracedKey[] {
  return keys.filter(({ fate, key, path }) => {
    if (fate !== 'ignored' || isReleaseAnnotation(key)) return false;
    const value = valueAt(sent.manifest.value, ...path);
    return !hasPlaceholder(value) && value !== valueAt(previous?.manifest.value, ...path);
  });
}

export default {
  id: 'label-removal/edit-ignored',
  severity: 'warning',
  summary: 'An edit to a label or annotation that the applier never writes.',
  clause: 'ignored-edits',
  *find(analysis) {
    for (const sighting of sightings(analysis, ignoredEdits)) {
      const { item, run, runs, upgrade } = sighting;
      const { stored, unwritten } = run.upgraded;
      const kept = stored?.maps[item.map].get(item.key);
      const outcome = kept === undefined ? 'never get it' : `keep ${quotedValue(upgrade.sent, item.key, kept)}`;
      const reason = unwritten ? REASONS[unwritten] : "the cluster's own value wins";
      yield problemOf(sighting, {
        message: `Under ${namesOf(runs)}, the ${MAP_NOUNS[item.map]} ${code(item.key)} is set as written on fresh installs only. Upgraded clusters ${outcome}, because ${reason}.`,
        remedy: adviceFor(sighting, ({ upgraded }) => TO_BE_WRITTEN[upgraded.unwritten ?? 'never-updated']),
      });
    }
  },
} satisfies Rule<Analysis>;
