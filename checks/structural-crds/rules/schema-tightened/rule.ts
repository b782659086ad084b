import type { Severity } from '../../../core/types.ts';
import { firstServerThat, shortName } from '../../../platform/releases/server-profile.ts';
import {
  atHazard,
  describeHazard,
  forOlmV1,
  holdsRealObject,
  namesOf,
  updateRule,
} from '../../findings/update-problems.ts';
import type { Hazard } from '../../model/update/hazards.ts';
import type { CrdUpdate } from '../../model/update/judge-update.ts';

function forServer({ crd: { server } }: CrdUpdate, { change, harmed, locked }: Hazard): string {
  if (locked.length > 0) return `On ${shortName(server)}, ${namesOf(locked)} can then no longer be edited.`;
  if (change.effect === 'changes-reads') return '';
  if (change.effect === 'unknown' && harmed.length === 0)
    return 'We cannot tell whether every existing object meets that.';
  const who =
    harmed.length > 0
      ? `That is not met by ${namesOf(harmed)}. Such an object`
      : 'An existing object that does not meet that';
  if (change.staysEditable) {
    const where = change.keyword === 'format' ? ` from ${shortName(firstServerThat('checksNumberFormats'))} on` : '';
    return `${who} stays editable, but cannot be created again${where}, say from a backup.`;
  }
  const staysLocked = !server.ratchets || change.locksExample;
  if (staysLocked) return `${who} cannot have its \`spec\` edited until it is corrected.`;
  return `${who} cannot be edited at all up to OpenShift 4.16. Later releases let its other fields change.`;
}

function forOlm({ isAppliedByOlm, stopsOlmV0 }: CrdUpdate, { stoppingOlm, mayStopOlm }: Hazard): string {
  if (isAppliedByOlm === false || !mayStopOlm) return '';
  const olm = isAppliedByOlm ? 'OLM' : 'If OLM installs this CRD, it';
  if (stoppingOlm.length > 0) return `${olm} stops the upgrade because of ${namesOf(stoppingOlm)}.`;
  return stopsOlmV0 === false || !isAppliedByOlm
    ? ''
    : 'OLM checks each existing object first, without new defaults, and stops the upgrade if one fails.';
}

function severityOf({ isAppliedByOlm }: CrdUpdate, hazard: Hazard): Severity {
  if (holdsRealObject([...hazard.locked, ...(isAppliedByOlm ? hazard.stoppingOlm : [])])) return 'error';
  const isMild = hazard.change.effect === 'unknown' || hazard.change.staysEditable;
  return isMild && hazard.harmed.length === 0 ? 'note' : 'warning';
}

export default updateRule({
  id: 'structural-crds/schema-tightened',
  severity: 'error',
  summary: 'An update whose schema existing objects may not meet.',
  remedy:
    'Make the field optional or loosen the schema again. Or correct the existing objects first, and then retry the upgrade.',
  *inspect(update) {
    for (const hazard of update.hazards) {
      const { effect, keyword } = hazard.change;
      // `field-removed` speaks of lost data, unless OLM stops before any is lost.
      if (effect === 'loses-data' && hazard.stoppingOlm.length === 0) continue;
      const outcomes = [effect === 'loses-data' ? '' : forServer(update, hazard), forOlm(update, hazard)].filter(
        Boolean,
      );
      if (outcomes.length === 0) continue;
      yield {
        ...atHazard(update, hazard),
        severity: severityOf(update, hazard),
        message: [describeHazard(hazard), ...outcomes, forOlmV1(update, hazard)].join(' ').trim(),
        remedy: `${keyword === 'required' ? 'Make the field optional' : 'Keep the old, looser schema'}, or correct the existing objects in an earlier release.`,
      };
    }
  },
});
