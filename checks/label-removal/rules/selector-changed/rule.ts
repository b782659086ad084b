import type { Problem, Rule } from '../../../core/convention.ts';
import { valueAt } from '../../../core/json.ts';
import { code, list } from '../../../core/wording.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import type { Analysis, FaultOf, Selector } from '../../analysis.ts';
import { setEntryFix } from '../../removal.ts';
import { faultsOf, namesOf, problemOf, refusalProblems, type Sighting, sightings } from '../../sightings.ts';

const KEEP_SELECTOR =
  'Keep the old selector, and the template labels that it selects. To change it, ship the object under a new name and delete the old one.';
const REPLACE_JOB = 'Give the Job a new name, or delete the old one first.';
const MATCH_SELECTOR = 'Give the pod template every label that the selector asks for.';

function under({ isCertain, runs }: Sighting<unknown>): string {
  return isCertain ? '' : ` under ${namesOf(runs)}`;
}

function describe({ labels, expressions }: Selector): string {
  const pairs = [...labels].map(([key, value]) => code(`${key}=${value}`));
  return list([...pairs, ...(expressions.length > 0 ? ['its `matchExpressions`'] : [])]) || 'nothing';
}

function changed(sighting: Sighting<FaultOf<'selector-changed'>>): Problem {
  const { was, path } = sighting.item;
  const { manifest, maps, selector } = sighting.upgrade.sent;
  const template = maps.find(({ name }) => name === 'templateLabels')?.strings;
  const isRestorable =
    was.expressions.length + (selector?.expressions.length ?? 0) === 0 &&
    [...was.labels].every(([key, value]) => template?.get(key) === value);
  const restored = isRestorable
    ? setField(manifest, [...path, 'matchLabels'], Object.fromEntries(was.labels))
    : undefined;
  return problemOf(sighting, {
    message: `The selector of a ${manifest.ref.kind} cannot change, so the upgrade is refused${under(sighting)}. The old one asks for ${describe(was)}.`,
    remedy: KEEP_SELECTOR,
    fixes: fixFrom('Restore the old selector', false, restored),
  });
}

function mismatched(sighting: Sighting<FaultOf<'selector-mismatch'>>): Problem {
  const { item, run, upgrade } = sighting;
  const { manifest, selector } = upgrade.sent;
  const passes = upgrade.applier && run.before && run.upgraded.faults.length === 0;
  const outcome = passes
    ? 'An upgrade passes, as the old label stays, but a fresh install is refused'
    : 'The object is refused';
  const wanted = selector?.labels.get(item.selected);
  const isAbsent = valueAt(manifest.value, ...item.path) === undefined;
  return problemOf(sighting, {
    message: `The pod template does not match the selector on ${code(item.selected)}. ${outcome}${under(sighting)}.`,
    remedy: MATCH_SELECTOR,
    ...(!isAbsent && { at: manifest.valueSpan(item.path) }),
    fixes: wanted === undefined ? [] : setEntryFix(upgrade.sent, item.path, wanted),
  });
}

export default {
  id: 'label-removal/selector-changed',
  severity: 'error',
  summary: 'An immutable selector that changed, or one that no longer matches its pod template.',
  clause: 'selectors',
  *find(analysis) {
    for (const sighting of sightings(analysis, (run) => faultsOf(run, 'selector-changed'))) yield changed(sighting);
    const mismatches = sightings(analysis, (run) =>
      faultsOf(run, 'selector-changed').length > 0 ? [] : faultsOf(run, 'selector-mismatch'),
    );
    for (const sighting of mismatches) yield mismatched(sighting);
    for (const sighting of sightings(analysis, (run) => faultsOf(run, 'job-template'))) {
      yield problemOf(sighting, {
        message: `The pod template of a Job cannot change, so the update is refused${under(sighting)} while the old Job exists.`,
        remedy: REPLACE_JOB,
      });
    }
    yield* refusalProblems(analysis, 'selector-changed', (_, kind) => ({
      message: `The API server refused an update that changes ${kind === 'StatefulSet' ? 'a fixed part of a StatefulSet, such as `spec.selector` or the labels in `volumeClaimTemplates`' : '`spec.selector`'}. Fresh installs do not meet this.`,
      remedy: KEEP_SELECTOR,
    }));
    yield* refusalProblems(analysis, 'job-template', () => ({
      message: "The API server refused a change to a Job's pod template. Not even its labels can change.",
      remedy: REPLACE_JOB,
    }));
    yield* refusalProblems(analysis, 'selector-mismatch', () => ({
      message: "The API server refused an object whose selector does not match its pod template's labels.",
      remedy: MATCH_SELECTOR,
    }));
  },
} satisfies Rule<Analysis>;
