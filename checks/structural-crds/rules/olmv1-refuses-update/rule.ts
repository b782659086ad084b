import { count } from '../../../core/wording.ts';
import { inCrd, isSameChange, updateRule } from '../../findings/update-problems.ts';

export default updateRule({
  id: 'structural-crds/olmv1-refuses-update',
  severity: 'error',
  summary: "An update that OLM v1's safety check refuses, whatever objects exist.",
  remedy:
    'Undo the change. If it is harmless, an administrator can set `spec.install.preflight.crdUpgradeSafety.enforcement: None` on the ClusterExtension.',
  *inspect(update) {
    const reported = update.hazards.filter(
      ({ change }) => change.effect !== 'safe' && change.effect !== 'changes-reads',
    );
    const [first, ...others] = update.olmV1Objections.filter(
      (objection) => !reported.some((hazard) => isSameChange(hazard, objection)),
    );
    if (!first || !update.isAppliedByOlm || !update.answer.accepted) return;
    const more = others.length > 0 ? ` It has ${count(others.length, 'more objection')}.` : '';
    yield {
      ...inCrd(update, first.path),
      severity: 'note',
      message: `OLM v1 refuses this update, even with no objects. ${first.reason}.${more}`,
    };
  },
});
