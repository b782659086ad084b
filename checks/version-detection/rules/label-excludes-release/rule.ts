import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import { formatLabel } from '../../../platform/olm/versions-label.ts';
import { compareMinors } from '../../../platform/releases/releases.ts';
import type { Analysis } from '../../analysis.ts';
import { relabel } from '../../fixes.ts';

export default {
  id: 'version-detection/label-excludes-release',
  severity: 'warning',
  summary: "The versions label keeps the operator out of the chosen release's catalog.",
  clause: 'versions-label',
  *find({ bundles }) {
    for (const bundle of bundles) {
      const { label, excludedRelease: release, releases } = bundle;
      // Where it does not install, the label is right to leave the release out.
      if (!label?.range || !releases.some((each) => each.release === release && each.installs) || !release) continue;
      const { from, to } = label.range;
      const isTooNew = compareMinors(release, from) > 0;
      const widened = formatLabel(isTooNew ? { from, to: release } : { from: release, to });
      yield {
        ...label.site,
        message: `The label ${code(label.text)} ${isTooNew ? `ends at ${to}` : `starts at ${from}`}, so the bundle is not in the catalog of OpenShift ${release}, and OperatorHub does not show it there.`,
        remedy: `If it works there, write ${code(widened)}${isTooNew ? `, or ${code(formatLabel({ from }))}, which has no end` : ''}.`,
        fixes: relabel(bundle, widened, 'Widen'),
      };
    }
  },
} satisfies Rule<Analysis>;
