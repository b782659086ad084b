import type { Rule } from '../../../core/convention.ts';
import { code, list } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { MAP_NOUNS } from '../../maps.ts';
import { faultsOf, problemOf, refusalProblems, sightings } from '../../sightings.ts';

const REMEDY = 'Leave it out of the manifest if it is theirs. If it is yours, take it back with `--force-conflicts`.';

export default {
  id: 'label-removal/apply-conflict',
  severity: 'error',
  summary: 'A server-side apply that changes a key owned by another manager.',
  clause: 'field-ownership',
  *find(analysis) {
    for (const sighting of sightings(analysis, (run) => faultsOf(run, 'conflict'))) {
      const { map, key, owners } = sighting.item;
      const managers = list([...new Set(owners.map(({ manager }) => code(manager)))]);
      yield problemOf(sighting, {
        message: `The ${MAP_NOUNS[map]} ${code(key)} has another value on the cluster, and is owned by ${managers}. Under server-side apply, the whole update is refused.`,
        remedy: owners.some(({ operation }) => operation === 'Apply')
          ? `${REMEDY} If that manager is your own applier there is no conflict: this simulates the manager \`kubectl\`.`
          : REMEDY,
      });
    }
    yield* refusalProblems(analysis, 'conflict', (key, manager) => ({
      message: `Server-side apply wrote nothing, because the manifest changes ${key ? code(key) : 'a field'}, which ${code(manager)} owns.`,
      remedy: REMEDY,
    }));
  },
} satisfies Rule<Analysis>;
