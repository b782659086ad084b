import { groupBy } from '../../../core/collections.ts';
import type { Problem, Rule } from '../../../core/convention.ts';
import { code, list } from '../../../core/wording.ts';
import { identityOf } from '../../../input/identity.ts';
import type { Analysis, Upgrade } from '../../analysis.ts';
import { adviceFor, causesOf, namesOf, type Occurrence, occurrences, problemOf } from '../../findings/occurrences.ts';
import { removalAdvice, removalFix } from '../../findings/removal.ts';
import { isActiveRunLevel, RUN_LEVEL, RUN_LEVEL_EFFECT } from '../../model/keys.ts';
import { MAP_NOUNS } from '../../model/maps.ts';
import { quotedValue } from '../../model/shown-value.ts';
import type { Proof, Simulation, TracedKey } from '../../model/types.ts';

const PROOFS: Record<Proof, string> = {
  previous: '',
  'last-applied': ' The last-applied annotation shows that it was yours.',
  'managed-fields': ' `managedFields` shows that it was yours.',
};

function liftsAdmission({ before }: Simulation, { sent }: Upgrade, { map, key }: TracedKey): boolean {
  return sent.kind === 'Namespace' && map === 'labels' && isActiveRunLevel(key, before?.maps.labels.get(key));
}

function keysThatStay(simulation: Simulation): TracedKey[] {
  // Where a fresh install is refused for lack of the label, `selector-changed` speaks.
  const selected = new Set(causesOf(simulation, 'selector-mismatch').map((cause) => cause.selected));
  return simulation.keys.filter(
    ({ fate, map, key, isHarmless }) =>
      fate === 'stays' && !isHarmless && !(map === 'templateLabels' && selected.has(key)),
  );
}

/** When it was dropped, or what else shows that it was ours; and whose claim keeps it there. */
function background({ map, key, droppedIn }: TracedKey, simulation: Simulation): string {
  const { before, upgraded } = simulation;
  const since = droppedIn
    ? ` It was dropped in ${code(droppedIn)}, so clusters installed before that can have it.`
    : '';
  const owners = upgraded.manager
    ? before?.owners?.filter(({ keys, manager }) => keys[map].has(key) && manager !== upgraded.manager)
    : [];
  const keepers = [...new Set(owners?.map(({ manager }) => code(manager)))];
  const kept = keepers.length > 0 ? ` It stays because it is still owned by ${list(keepers)}.` : '';
  return since + PROOFS[simulation.proofOfOwning(map, key) ?? 'previous'] + kept;
}

/** An operator may go on to manage an object that its release made. Copies under one applier are alternatives. */
function removerAmong(copies: Upgrade[], { item, upgrade }: Occurrence<TracedKey>): Upgrade | undefined {
  return copies.find(
    (copy) =>
      copy.applier !== upgrade.applier &&
      copy.sent.maps.some(({ name, entries }) => name === item.map && entries.has(`${item.key}-`)) &&
      copy.possible.some(({ dash }) => dash === 'always'),
  );
}

function stays(occurrence: Occurrence<TracedKey>, copies: Upgrade[]): Problem {
  const { item, upgrade, simulation, simulations } = occurrence;
  const { map, key, path } = item;
  const { sent, applier } = upgrade;
  const { previous, before } = simulation;
  const value = quotedValue(sent, key, before?.maps[map].get(key) ?? '');
  const lifts = liftsAdmission(simulation, upgrade, item);
  const found = `The ${MAP_NOUNS[map]} ${code(key)} is gone from the manifest, but under ${namesOf(simulations)} upgraded clusters keep it as ${value}.`;
  const message = found + (lifts ? ` That ${RUN_LEVEL_EFFECT}.` : '') + background(item, simulation);
  // A diff still shows the line that was dropped.
  const at = (previous && upgrade.history === 'diff' ? previous : sent).manifest.keySpan(path);
  const remover = removerAmong(copies, occurrence)?.sent.manifest.source.name;
  if (remover) {
    const remedy = `Make sure that ${code(remover)} is applied too: it removes the key from the same object.`;
    return problemOf(occurrence, { at, message, severity: 'note', remedy });
  }
  const remedy = adviceFor(occurrence, (each) => removalAdvice(each, sent, map, key));
  const severity = simulation.upgraded.unwritten?.isPartOfMore ? 'note' : 'warning';
  return problemOf(occurrence, {
    at,
    message,
    remedy,
    severity,
    fixes: applier ? removalFix(simulation, sent, map, path) : [],
  });
}

export default {
  id: 'label-removal/dropped-key-stays',
  severity: 'warning',
  summary: 'A key that is gone from the manifest and stays on upgraded clusters.',
  clause: 'dropping-is-not-removing',
  *find(analysis) {
    const copies = groupBy(analysis.upgrades, ({ sent }) => identityOf(sent.manifest));
    for (const occurrence of occurrences(analysis, keysThatStay))
      yield stays(occurrence, copies.get(identityOf(occurrence.upgrade.sent.manifest)) ?? []);
    const strayRunLevels = occurrences(analysis, (simulation, upgrade) =>
      simulation.keys.filter((key) => key.fate === 'unexplained' && liftsAdmission(simulation, upgrade, key)),
    );
    for (const occurrence of strayRunLevels) {
      if (occurrence.upgrade.possible.some((simulation) => simulation.proofOfOwning('labels', RUN_LEVEL))) continue;
      yield problemOf(occurrence, {
        severity: 'note',
        message: `The live Namespace has \`${RUN_LEVEL}\`, which this manifest does not set, and keeps it under ${namesOf(occurrence.simulations)}. The input cannot tell whether an older manifest or someone else set it.`,
        remedy:
          'Add the manifest of an older release, or get the live object with `oc get -o yaml --show-managed-fields`.',
      });
    }
  },
} satisfies Rule<Analysis>;
