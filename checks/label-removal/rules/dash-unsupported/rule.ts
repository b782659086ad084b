import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis, FaultOf, Run, Upgrade } from '../../analysis.ts';
import { type Dash, dashFix, isContradicted, keepsDroppedKeys, worksOnUpgradeOnly } from '../../dashes.ts';
import { undashed } from '../../keys.ts';
import { isOnTemplate } from '../../maps.ts';
import { removalAdvice, TO_BE_WRITTEN } from '../../removal.ts';
import { adviceFor, faultsOf, namesOf, problemOf, refusalProblems, sightings } from '../../sightings.ts';

/** The other two dash rules say more about the dashes that are left out here. */
function refusedDashes(run: Run, { applier, sent }: Upgrade): FaultOf<'dash'>[] {
  return faultsOf(run, 'dash').filter(
    (dash) => !worksOnUpgradeOnly(run, dash) && (applier || isOnTemplate(dash.map) || !isContradicted(sent, dash)),
  );
}

function advise(run: Run, { sent }: Upgrade, dash: Dash): string {
  if (isContradicted(sent, dash)) return 'delete this line';
  if (keepsDroppedKeys(run, dash)) return `drop the dash and ${removalAdvice(run, sent, dash.map, undashed(dash.key))}`;
  if (run.style === 'cvo-generic') return `delete this line, and ${TO_BE_WRITTEN['same-body']}`;
  if (run.style === 'never-updated') return `delete this line, and ${TO_BE_WRITTEN['never-updated']}`;
  return 'delete this line: leaving the key out is what removes it';
}

function underLibraryGo({ applier, runs }: Upgrade, dash: Dash): string {
  const run = runs['library-go'];
  if (worksOnUpgradeOnly(run, dash) && !applier)
    return 'Under library-go it works on upgrades, and breaks fresh installs.';
  if (worksOnUpgradeOnly(run, dash) || run.style === 'dash-always')
    return 'Only library-go reads the dash as "remove".';
  return isOnTemplate(dash.map)
    ? 'No applier reads the dash in a pod template.'
    : 'No applier reads the dash on this kind.';
}

export default {
  id: 'label-removal/dash-unsupported',
  severity: 'error',
  summary: 'A `key-` that the applier passes on to the API server, which refuses it.',
  clause: 'trailing-dash',
  *find(analysis) {
    for (const sighting of sightings(analysis, refusedDashes)) {
      const { item, run, runs, upgrade } = sighting;
      const { sent, applier } = upgrade;
      // Someone who wrote a dash in a repository most likely has library-go, where it is right.
      const isLikelyRight =
        !applier && sent.manifest.source.discovered && upgrade.runs['library-go'].style === 'dash-always';
      yield problemOf(sighting, {
        ...(isLikelyRight && { severity: 'note' }),
        message: `Under ${namesOf(runs)}, ${code(item.key)} goes to the API server as written, and the server refuses the whole object. ${underLibraryGo(upgrade, item)}`,
        remedy: adviceFor(sighting, (each) => advise(each, upgrade, item)),
        fixes: applier ? dashFix(run, sent, item) : [],
      });
    }
    yield* refusalProblems(analysis, 'dash', (key) => ({
      message: `The API server refused the key ${code(key)}, and wrote nothing. The dash means "remove" only to library-go and to the \`oc label\` and \`oc annotate\` commands.`,
      remedy: `Under the CVO, write ${code(`${undashed(key)}: ""`)}. Under kubectl, leave the key out. Under library-go, the dash is not stripped when this kind is created, nor in a pod template. Paste the manifest too for an exact answer.`,
    }));
  },
} satisfies Rule<Analysis>;
