import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import { APPLIERS } from '../../../platform/appliers.ts';
import type { Analysis, Upgrade } from '../../analysis.ts';
import { type Dash, dashFix, isContradicted, worksOnUpgradeOnly } from '../../findings/dashes.ts';
import { adviceFor, causesOf, namesOf, occurrences, problemOf, refusalProblems } from '../../findings/occurrences.ts';
import { keepsDroppedKeys, removalAdvice } from '../../findings/removal.ts';
import { undashed } from '../../model/keys.ts';
import { isOnTemplate } from '../../model/maps.ts';
import type { CauseOf, Simulation } from '../../model/types.ts';

/** The simulation of the applier that reads the dash on this kind, if one does. */
function readerOfDashes({ under }: Upgrade): Simulation | undefined {
  return APPLIERS.map(under).find(({ dash }) => dash);
}

/** The other two dash rules say more about the dashes that are left out here. */
function refusedDashes(simulation: Simulation, upgrade: Upgrade): CauseOf<'dash'>[] {
  const isLeftToOther = (dash: Dash): boolean =>
    !upgrade.applier &&
    readerOfDashes(upgrade)?.isUnlikely === false &&
    !isOnTemplate(dash.map) &&
    isContradicted(upgrade.sent, dash);
  return causesOf(simulation, 'dash').filter((dash) => !worksOnUpgradeOnly(simulation, dash) && !isLeftToOther(dash));
}

function advise(simulation: Simulation, { sent }: Upgrade, dash: Dash): string {
  if (isContradicted(sent, dash)) return 'delete this line';
  if (simulation.skipsEdits) return `delete this line, and ${simulation.skipsEdits.remedy}`;
  if (!keepsDroppedKeys(simulation, dash.map)) return 'delete this line: leaving the key out is what removes it';
  return `drop the dash and ${removalAdvice(simulation, sent, dash.map, undashed(dash.key))}`;
}

function whereItWorks(upgrade: Upgrade, dash: Dash): string {
  const reader = readerOfDashes(upgrade);
  if (isOnTemplate(dash.map)) return 'No applier reads the dash in a pod template.';
  if (!reader) return 'No applier reads the dash on this kind.';
  return worksOnUpgradeOnly(reader, dash) && !upgrade.applier
    ? `Under ${namesOf([reader])} it works on upgrades, and breaks fresh installs.`
    : `Only ${namesOf([reader])} reads the dash as "remove".`;
}

export default {
  id: 'label-removal/dash-unsupported',
  severity: 'error',
  summary: 'A `key-` that the applier passes on to the API server, which refuses it.',
  clause: 'trailing-dash',
  *find(analysis) {
    for (const occurrence of occurrences(analysis, refusedDashes)) {
      const { item, simulation, simulations, upgrade } = occurrence;
      const { sent, applier } = upgrade;
      // Someone who wrote a dash in a repository most likely has the applier under which it is right.
      const isLikelyRight = !applier && sent.manifest.source.discovered && readerOfDashes(upgrade)?.dash === 'always';
      yield problemOf(occurrence, {
        ...(isLikelyRight && { severity: 'note' }),
        message: `Under ${namesOf(simulations)}, ${code(item.key)} goes to the API server as written, and the server refuses the whole object. ${whereItWorks(upgrade, item)}`,
        remedy: adviceFor(occurrence, (each) => advise(each, upgrade, item)),
        fixes: applier ? dashFix(simulation, sent, item) : [],
      });
    }
    yield* refusalProblems(analysis, 'dash', ({ subject: key }) => ({
      message: `The API server refused the key ${code(key)}, and wrote nothing. The dash means "remove" only to library-go and to the \`oc label\` and \`oc annotate\` commands.`,
      remedy: `Under the cluster-version operator (CVO), write ${code(`${undashed(key)}: ""`)}. Under kubectl, Helm or in an operator bundle, leave the key out. Under library-go, the dash fails when this kind is created, and in a pod template. Paste the manifest too for an exact answer.`,
    }));
  },
} satisfies Rule<Analysis>;
