import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { dashFix, worksOnUpgradeOnly } from '../../dashes.ts';
import { undashed } from '../../keys.ts';
import { faultsOf, problemOf, sightings } from '../../sightings.ts';

export default {
  id: 'label-removal/dash-breaks-install',
  severity: 'error',
  summary: 'A `key-` that works on an upgrade and is refused on a fresh install.',
  clause: 'trailing-dash',
  *find(analysis) {
    // With an unknown applier, the one finding of `dash-unsupported` covers library-go too.
    const dashes = sightings(analysis, (run, { applier }) =>
      applier ? faultsOf(run, 'dash').filter((dash) => worksOnUpgradeOnly(run, dash)) : [],
    );
    for (const sighting of dashes) {
      const { item, run, upgrade } = sighting;
      const kind = code(upgrade.sent.manifest.ref.kind);
      const key = undashed(item.key);
      const isGuess = run.basis === 'unknown';
      yield problemOf(sighting, {
        ...(isGuess && { severity: 'warning' }),
        message: isGuess
          ? `library-go has no apply function for ${kind}. Unless the operator's own code strips ${code(item.key)} before it creates the object, a fresh install is refused.`
          : `library-go removes ${code(key)} when it updates a ${kind}, but sends ${code(item.key)} as written when it creates one. Upgrades pass, and every fresh install is refused.`,
        remedy: `Add the dash in code, and only when the object exists. If an empty value will do, write ${code(`${key}: ""`)} instead.`,
        fixes: isGuess ? [] : dashFix(run, upgrade.sent, item),
      });
    }
  },
} satisfies Rule<Analysis>;
