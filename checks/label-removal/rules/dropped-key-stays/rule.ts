import type { Problem, Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis, Proof, Run, TracedKey, Upgrade } from '../../analysis.ts';
import { isActiveRunLevel, isReleaseAnnotation, RUN_LEVEL, RUN_LEVEL_EFFECT } from '../../keys.ts';
import { MAP_NOUNS } from '../../maps.ts';
import { removalAdvice, removalFix } from '../../removal.ts';
import { quotedValue } from '../../shown-value.ts';
import { adviceFor, faultsOf, namesOf, problemOf, type Sighting, sightings } from '../../sightings.ts';

const PROOFS: Record<Proof, string> = {
  previous: '',
  'last-applied': ' The last-applied annotation shows that it was yours.',
  'managed-fields': ' `managedFields` shows that it was yours.',
};

function liftsAdmission({ before }: Run, { sent }: Upgrade, { map, key }: TracedKey): boolean {
  return sent.kind === 'Namespace' && map === 'labels' && isActiveRunLevel(key, before?.maps.labels.get(key));
}

function keysThatStay(run: Run): TracedKey[] {
  // Where a fresh install is refused for lack of the label, `selector-changed` speaks.
  const selected = new Set(faultsOf(run, 'selector-mismatch').map((fault) => fault.selected));
  return run.keys.filter(({ fate, map, key }) => fate === 'stays' && !(map === 'templateLabels' && selected.has(key)));
}

function stays(sighting: Sighting<TracedKey>): Problem {
  const { item, upgrade, run, runs } = sighting;
  const { map, key, path } = item;
  const { sent, previous, applier } = upgrade;
  const value = quotedValue(sent, key, run.before?.maps[map].get(key) ?? '');
  const lifts = liftsAdmission(run, upgrade, item);
  const found = `The ${MAP_NOUNS[map]} ${code(key)} is gone from the manifest, but under ${namesOf(runs)} upgraded clusters keep it as ${value}.`;
  const message =
    found + PROOFS[run.proofOfOwning(map, key) ?? 'previous'] + (lifts ? ` That ${RUN_LEVEL_EFFECT}.` : '');
  // A diff still shows the line that was dropped.
  const at = (previous && upgrade.history === 'diff' ? previous : sent).manifest.keySpan(path);
  if (isReleaseAnnotation(key) || (key === RUN_LEVEL && !lifts)) {
    const why =
      key === RUN_LEVEL
        ? 'only `"0"` and `"1"` on a Namespace have an effect'
        : 'the CVO reads it from the manifest alone';
    return problemOf(sighting, { at, message, severity: 'note', remedy: `Nothing needs doing: ${why}.` });
  }
  const remedy = adviceFor(sighting, (each) => removalAdvice(each, sent, map, key));
  return problemOf(sighting, { at, message, remedy, fixes: applier ? removalFix(run, sent, map, path) : [] });
}

export default {
  id: 'label-removal/dropped-key-stays',
  severity: 'warning',
  summary: 'A key that is gone from the manifest and stays on upgraded clusters.',
  clause: 'dropping-is-not-removing',
  *find(analysis) {
    for (const sighting of sightings(analysis, keysThatStay)) yield stays(sighting);
    const strayRunLevels = sightings(analysis, (run, upgrade) =>
      run.keys.filter((key) => key.fate === 'unexplained' && liftsAdmission(run, upgrade, key)),
    );
    for (const sighting of strayRunLevels) {
      const { runs } = sighting.upgrade;
      if (!sighting.upgrade.applier && Object.values(runs).some((run) => run.proofOfOwning('labels', RUN_LEVEL)))
        continue;
      yield problemOf(sighting, {
        severity: 'note',
        message: `The live Namespace has \`${RUN_LEVEL}\`, which this manifest does not set, and keeps it under ${namesOf(sighting.runs)}. The input cannot tell whether an older manifest or someone else set it.`,
        remedy:
          'Add the manifest of an older release, or get the live object with `oc get -o yaml --show-managed-fields`.',
      });
    }
  },
} satisfies Rule<Analysis>;
