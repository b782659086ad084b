import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { rewriteFix } from '../../fixes.ts';
import { OLM_V1 } from '../../wording.ts';

export default {
  id: 'version-detection/max-openshift-olmv1',
  severity: 'warning',
  summary: 'An `olm.maxOpenShiftVersion` that only OLM v0 reads.',
  clause: 'max-openshift-version',
  *find({ maxes }) {
    for (const max of maxes) {
      const [entry] = max.entries;
      if (!entry || max.v0.state !== 'set' || max.v1.state !== 'invalid') continue;
      yield {
        ...entry.site,
        message: `${OLM_V1} cannot read ${code(entry.value.text)}, and so blocks every minor update of the cluster. Only the classic OLM reads it, as ${max.v0.max}.`,
        remedy: `Write \`"${max.v0.max}"\`, which both read.`,
        fixes: rewriteFix(entry, max.v0.max, true),
      };
    }
  },
} satisfies Rule<Analysis>;
