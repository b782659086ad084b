import type { Rule } from '../../../core/convention.ts';
import { code, list } from '../../../core/wording.ts';
import type { Analysis, Run, SentMap, Upgrade } from '../../analysis.ts';
import { isOnTemplate, MAP_NOUNS } from '../../maps.ts';
import { setEntryFix } from '../../removal.ts';
import { adviceFor, namesOf, problemOf, sightings } from '../../sightings.ts';

interface Wipe extends SentMap {
  /** Empty without a live object to show whose keys are there. */
  keys: string[];
}

function wipes({ keys, cleared, before, upgraded }: Run, { sent }: Upgrade): Wipe[] {
  const isBlind = before?.isLive === false && upgraded.faults.length === 0 && sent.extent === 'whole';
  return sent.maps.flatMap((map) => {
    const wiped = keys.filter((key) => key.fate === 'wiped' && key.map === map.name).map(({ key }) => key);
    return wiped.length > 0 || (isBlind && cleared.includes(map)) ? [{ ...map, keys: wiped }] : [];
  });
}

export default {
  id: 'label-removal/foreign-keys-wiped',
  severity: 'warning',
  summary: 'An update that also removes keys set by others.',
  clause: 'foreign-keys',
  *find(analysis) {
    for (const sighting of sightings(analysis, wipes)) {
      const { item, run, runs, upgrade } = sighting;
      const { name, path, keys } = item;
      const lost =
        keys.length > 0
          ? `also removes ${list(keys.map(code))}, which nothing shows to be yours`
          : 'would also remove any that others have set';
      // An operator's code usually adds to the pod template before library-go sees it.
      const isDoubtful = keys.length === 0 || (isOnTemplate(name) && run.applier === 'library-go');
      yield problemOf(sighting, {
        ...(isDoubtful && { severity: 'note' }),
        message: `Under ${namesOf(runs)}, this update ${run.applier === 'client-side' ? 'clears' : 'replaces'} all the ${MAP_NOUNS[name]}s, so it ${lost}.`,
        remedy: adviceFor(sighting, ({ applier }) =>
          applier === 'client-side'
            ? `write \`${path.at(-1)}: {}\`, which removes only your own keys`
            : 'check that whoever set them puts them back, or add them to the manifest',
        ),
        fixes: upgrade.applier === 'client-side' ? setEntryFix(upgrade.sent, path, {}) : [],
      });
    }
  },
} satisfies Rule<Analysis>;
