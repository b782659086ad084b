import type { Rule } from '../../../core/convention.ts';
import type { Path } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis, Run, Upgrade } from '../../analysis.ts';
import { type Dash, isContradicted } from '../../dashes.ts';
import { isDashed, undashed } from '../../keys.ts';
import { isOnTemplate } from '../../maps.ts';
import { removeEntryFix } from '../../removal.ts';
import { problemOf, sightings } from '../../sightings.ts';

/** Where the applier is known to send the dash to the server, that refusal is the finding. */
function contradictions(run: Run, { applier, sent }: Upgrade): (Dash & { path: Path })[] {
  if (run.applier !== 'library-go' || (applier && run.style !== 'dash-always')) return [];
  return sent.maps
    .filter(({ name }) => !isOnTemplate(name))
    .flatMap(({ name, path, strings }) =>
      [...strings.keys()].filter(isDashed).map((key) => ({ map: name, key, path: [...path, key] })),
    )
    .filter((dash) => isContradicted(sent, dash));
}

export default {
  id: 'label-removal/dash-and-key',
  severity: 'warning',
  summary: 'Both `key` and `key-` in one map, with an outcome that varies.',
  clause: 'trailing-dash',
  *find(analysis) {
    for (const sighting of sightings(analysis, contradictions)) {
      const { item, upgrade } = sighting;
      const key = undashed(item.key);
      const others = upgrade.applier
        ? ''
        : ' Under the CVO, client-side apply and server-side apply, the dash is refused.';
      yield problemOf(sighting, {
        message: `${code(key)} is both set and marked for removal. Under library-go, each update keeps or removes it at random.${others}`,
        remedy: `Keep one: ${code(item.key)} to remove the key, or ${code(key)} to set it.`,
        fixes: [[...item.path.slice(0, -1), key], item.path].flatMap((path) => removeEntryFix(upgrade.sent, path)),
      });
    }
  },
} satisfies Rule<Analysis>;
