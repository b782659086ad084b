import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { rewriteFix } from '../../fixes.ts';

export default {
  id: 'version-detection/max-openshift-olmv1',
  severity: 'warning',
  summary: 'An `olm.maxOpenShiftVersion` that only OLM v0 reads.',
  clause: 'max-openshift-version',
  *find({ bundles }) {
    for (const { max } of bundles) {
      const [entry] = max.entries;
      if (!entry || max.v0.state !== 'set' || max.v1.state !== 'invalid') continue;
      yield {
        ...entry.site,
        message: `OLM v0 reads ${code(entry.value.text)} as ${max.v0.max}. OLM v1 cannot read it, and blocks every minor update of the cluster.`,
        remedy: `Write \`"${max.v0.max}"\`, which both read.`,
        fixes: rewriteFix(entry, max.v0.max, true),
      };
    }
  },
} satisfies Rule<Analysis>;
