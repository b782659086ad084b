import type { VerdictBase } from '../../core/types.ts';
import { code, count, list } from '../../core/wording.ts';
import { describeHazard, holdsRealObject, namesOf, revisionOf } from '../findings/update-problems.ts';
import type { Effect } from '../model/update/changes/change.ts';
import type { ExistingObject } from '../model/update/hazards.ts';
import type { CrdUpdate } from '../model/update/judge-update.ts';

type Summary = Pick<VerdictBase, 'headline' | 'tone'>;

const MOST_HAZARDS = 4;

function losing({ objects }: CrdUpdate): ExistingObject[] {
  return objects.filter(({ fate }) => fate && fate.lost.length > 0);
}

function locked({ objects }: CrdUpdate): ExistingObject[] {
  return objects.filter(({ fate }) => fate && fate.refusals.length > 0);
}

function refusalOf({ answer }: CrdUpdate): string {
  const reasons = [
    ...answer.dropped.map(({ name }) => `it drops the stored version ${code(name)}`),
    ...answer.immutable.map(({ path }) => `it changes ${code(path.join('.'))}`),
    ...(answer.badCaBundle ? ['its `caBundle` holds no certificate'] : []),
    ...(answer.sharesFaultsWithCreate ? ['the new CRD is not valid'] : []),
  ];
  return reasons.length > 0 ? list(reasons, 'and', 3) : 'the cluster keeps `preserveUnknownFields: true`';
}

/** What an accepted update comes with, worst first. Each completes "…, but". */
function* catchesOf(update: CrdUpdate): Iterable<[string, Summary['tone']]> {
  const { changes, hazards, objects, isAppliedByOlm, stopsOlmV0, crd } = update;
  const has = (effect: Effect): boolean => changes.some((change) => change.effect === effect);
  const ofGiven = (some: ExistingObject[]): string => `${some.length} of the ${count(objects.length, 'given object')}`;
  const toneFor = (some: ExistingObject[]): Summary['tone'] =>
    holdsRealObject(some) && hazards.length > 0 ? 'bad' : 'caution';
  if (isAppliedByOlm && stopsOlmV0)
    yield ['OLM stops the upgrade, because an existing object does not meet the new schema', 'bad'];
  if (losing(update).length > 0) yield [`${ofGiven(losing(update))} will lose data`, toneFor(losing(update))];
  if (locked(update).length > 0) yield [`${ofGiven(locked(update))} cannot be edited`, toneFor(locked(update))];
  if (has('loses-data')) yield ['existing objects can lose data', 'caution'];
  if (has('refuses-existing')) yield ['existing objects may not meet the new schema', 'caution'];
  if (isAppliedByOlm && stopsOlmV0 === null)
    yield ['OLM may stop the upgrade, depending on the existing objects', 'caution'];
  if (update.retired.length > 0)
    yield ['not on clusters that still list a version dropped earlier as stored', 'caution'];
  if (update.isLeftByHelm) yield ['`helm upgrade` never sends it', 'caution'];
  if (!crd.accepted) yield ['refuses the same CRD on a cluster that does not have it yet', 'caution'];
  if (has('unknown') || objects.some(({ fate }) => !fate || fate.isUncertain)) {
    yield ['we cannot tell what it does to existing objects', 'unknown'];
  }
  if (isAppliedByOlm && update.olmV1Objections.length > 0)
    yield ['OLM v1 refuses it, whatever objects exist', 'caution'];
  if (crd.creation.unchecked.length > 0) yield ['not all of the new CRD could be checked', 'unknown'];
}

export function summariseUpdate(update: CrdUpdate, isRefusedInMessage: boolean): Summary {
  const { crd, answer, isUnchanged, changes } = update;
  const name = code(crd.manifest.ref.name);
  const server = `OpenShift ${crd.server.openshift}`;
  if (!answer.accepted)
    return { tone: 'bad', headline: `${server} refuses the update of ${name}: ${refusalOf(update)}.` };
  const [worst] = catchesOf(update);
  if (worst) return { tone: worst[1], headline: `${server} accepts the update of ${name}, but ${worst[0]}.` };
  if (isRefusedInMessage) {
    return {
      tone: 'unknown',
      headline: `These two CRDs do not explain the pasted refusal of ${name}. The cluster may have another.`,
    };
  }
  if (isUnchanged) return { tone: 'good', headline: `The update leaves the \`spec\` of ${name} as it is.` };
  const defaults = changes.some(({ effect }) => effect === 'changes-reads') ? ' Reads of them gain new defaults.' : '';
  return {
    tone: 'good',
    headline: `${server} accepts the update of ${name}, and existing objects keep their data and stay editable.${defaults}`,
  };
}

export function updateEvidence(update: CrdUpdate, command: string): string[] {
  const { hazards, changes, objects, twin, isAppliedByOlm, olmV1Objections } = update;
  const shown = hazards.slice(0, MOST_HAZARDS);
  const wholeVersions = changes.filter(({ nodes }) => !nodes);
  const lockedElsewhere = objects.filter(({ fate, refusedAs }) => fate?.refusals.length === 0 && refusedAs.length > 0);
  const stricter = new Set(lockedElsewhere.flatMap(({ refusedAs }) => refusedAs.map(code)));
  const lines = [
    ...shown.map(describeHazard),
    hazards.length > shown.length && `And ${count(hazards.length - shown.length, 'more change')} of that sort.`,
    ...wholeVersions.slice(0, MOST_HAZARDS).map(({ version, what }) => `${code(version)} ${what}.`),
    losing(update).length > 0 && `Loses data: ${namesOf(losing(update))}.`,
    locked(update).length > 0 && `Cannot be edited: ${namesOf(locked(update))}.`,
    stricter.size > 0 && `Cannot be edited as ${list([...stricter], 'or')}: ${namesOf(lockedElsewhere)}.`,
    isAppliedByOlm && olmV1Objections.length > 0 && 'OLM v1 refuses the update, whatever objects exist.',
    objects.length === 0 &&
      changes.some(({ effect }) => effect !== 'safe' && effect !== 'changes-reads') &&
      `To see which objects it hits, add the output of ${code(command)} as a live input.`,
    `Compared with ${revisionOf(twin)}.`,
  ];
  return lines.filter((line) => typeof line === 'string');
}
