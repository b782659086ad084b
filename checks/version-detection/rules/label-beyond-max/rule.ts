import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { relabel } from '../../fixes.ts';
import { releaseSpan } from '../../wording.ts';

export default {
  id: 'version-detection/label-beyond-max',
  severity: 'warning',
  summary: 'The versions label admits a release above `olm.maxOpenShiftVersion`.',
  clause: 'versions-label',
  *find({ bundles }) {
    for (const bundle of bundles) {
      const { label, labelFit, max } = bundle;
      if (!label || max.v0.state !== 'set' || labelFit.beyondMax.length === 0) continue;
      yield {
        ...label.site,
        message: `The label ${code(label.text)} admits OpenShift ${releaseSpan(labelFit.beyondMax)}, above the \`olm.maxOpenShiftVersion\` of ${max.v0.max}. That limit stops no install there, and blocks the cluster's next minor update.`,
        remedy: `${labelFit.narrowed ? `Narrow the label to ${code(labelFit.narrowed)}` : `End the label at ${max.v0.max}`}, or raise the limit.`,
        fixes: relabel(bundle, labelFit.narrowed, 'Narrow'),
      };
    }
  },
} satisfies Rule<Analysis>;
