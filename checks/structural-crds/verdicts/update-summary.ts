import type { VerdictBase } from '../../core/types.ts';
import { code, count, list } from '../../core/wording.ts';
import { shortName } from '../../platform/releases/server-profile.ts';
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

/** They can still be edited, but not created again. */
function misfits({ objects }: CrdUpdate): ExistingObject[] {
  return objects.filter(({ fate }) => fate && fate.refusals.length === 0 && fate.faults.length > 0);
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
  const stopping = objects.filter(({ olmV0Failures }) => olmV0Failures.length > 0);
  const olmStops = `stops the upgrade, because the new schema is not met by ${namesOf(stopping)}`;
  if (isAppliedByOlm && stopsOlmV0) yield [`OLM ${olmStops}`, 'bad'];
  if (losing(update).length > 0) yield [`${ofGiven(losing(update))} will lose data`, toneFor(losing(update))];
  if (locked(update).length > 0) yield [`${ofGiven(locked(update))} cannot be edited`, toneFor(locked(update))];
  if (isAppliedByOlm === undefined && stopsOlmV0) yield [`OLM, if it installs this CRD, ${olmStops}`, 'caution'];
  if (misfits(update).length > 0) yield [`the new schema is not met by ${ofGiven(misfits(update))}`, 'caution'];
  if (has('loses-data')) yield ['existing objects can lose data', 'caution'];
  if (has('refuses-existing')) yield ['existing objects may not meet the new schema', 'caution'];
  const unserved = list(
    update.unserved.map(({ name }) => code(name)),
    'or',
  );
  if (unserved) yield [`clients that ask for ${unserved} get an error`, 'caution'];
  if (stopsOlmV0 === null && (isAppliedByOlm ?? !has('unknown'))) {
    const olm = isAppliedByOlm ? 'OLM' : 'OLM, if it installs this CRD,';
    yield [`${olm} may stop the upgrade, depending on the existing objects`, 'caution'];
  }
  if (update.retired.length > 0)
    yield ['not on clusters that still list a version dropped earlier as stored', 'caution'];
  if (update.isLeftByHelm) yield ['`helm upgrade` never sends it', 'caution'];
  if (!crd.accepted) yield ['refuses the same CRD on a cluster that does not have it yet', 'caution'];
  if (objects.some(({ fate }) => !fate || fate.isUncertain)) {
    yield ['we cannot tell what it does to existing objects', 'unknown'];
  } else if (has('unknown')) {
    const others = objects.length > 0 ? `objects other than the ${objects.length} given` : 'existing objects';
    const isConverted = changes.some(({ effect, nodes }) => effect === 'unknown' && !nodes);
    yield [
      `we cannot tell ${isConverted ? `what its webhook makes of ${others}` : `whether ${others} meet the new schema`}`,
      'unknown',
    ];
  }
  if (isAppliedByOlm && update.olmV1Objections.length > 0)
    yield ['OLM v1 refuses it, whatever objects exist', 'caution'];
  if (crd.creation.unchecked.length > 0) yield ['not all of the new CRD could be checked', 'unknown'];
}

export function summariseUpdate(update: CrdUpdate, isRefusedInMessage: boolean): Summary {
  const { crd, answer, isUnchanged, changes } = update;
  const name = code(crd.manifest.ref.name);
  const server = shortName(crd.server);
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
  const mayBeOlm = update.isAppliedByOlm === undefined && update.olmV1Objections.length > 0;
  const olm = mayBeOlm ? ' If you ship it through OLM v1, its stricter check refuses it.' : '';
  return {
    tone: 'good',
    headline: `${server} accepts the update of ${name}, and existing objects keep their data and stay editable.${defaults}${olm}`,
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
    misfits(update).length > 0 && `Can be edited, but not created again: ${namesOf(misfits(update))}.`,
    stricter.size > 0 && `Cannot be edited as ${list([...stricter], 'or')}: ${namesOf(lockedElsewhere)}.`,
    isAppliedByOlm && olmV1Objections.length > 0 && 'OLM v1 refuses the update, whatever objects exist.',
    objects.length === 0 &&
      changes.some(({ effect }) => effect !== 'safe' && effect !== 'changes-reads') &&
      `To see which objects it hits, add the output of ${code(command)} as a live input.`,
    `Compared with ${revisionOf(twin)}.`,
  ];
  return lines.filter((line) => typeof line === 'string');
}
