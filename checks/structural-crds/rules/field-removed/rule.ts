import { code } from '../../../core/wording.ts';
import {
  atHazard,
  describeHazard,
  forOlmV1,
  holdsRealObject,
  namesOf,
  updateRule,
} from '../../findings/update-problems.ts';
import { PRUNING_FLAG } from '../../model/update/changes/change.ts';

export default updateRule({
  id: 'structural-crds/field-removed',
  severity: 'error',
  summary: 'An update after which existing objects lose data.',
  remedy: 'Declare it in the schema for as long as any object needs the data. You can mark it as deprecated.',
  *inspect(update) {
    for (const hazard of update.hazards.filter(({ change }) => change.effect === 'loses-data')) {
      const { harmed, change } = hazard;
      const who =
        harmed.length > 0 ? `That data goes from ${namesOf(harmed)}` : 'Existing objects lose what they hold there';
      const isConversion = change.from !== change.version;
      const when = isConversion
        ? `when written as ${code(change.version)}, because no webhook converts it`
        : 'without a warning: reads leave it out, and the next write erases it';
      yield {
        ...atHazard(update, hazard),
        // Turning pruning on is what every v1 CRD is advised to do.
        severity: holdsRealObject(harmed) ? 'error' : change.keyword === PRUNING_FLAG ? 'note' : 'warning',
        message: `${describeHazard(hazard)} ${who} ${when}. ${forOlmV1(update, hazard)}`.trim(),
        ...(isConversion && {
          remedy: 'Declare it in both versions, or add a conversion webhook that carries it over.',
        }),
      };
    }
  },
});
