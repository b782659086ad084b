import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { relabel } from '../../fixes.ts';
import { releaseSpan } from '../../wording.ts';

export default {
  id: 'version-detection/label-admits-uninstallable',
  severity: 'warning',
  summary: 'The versions label admits a release that cannot install the bundle.',
  clause: 'versions-label',
  *find({ bundles }) {
    for (const bundle of bundles) {
      const { label, labelFit } = bundle;
      if (!label || labelFit.uninstallable.length === 0) continue;
      const releases = labelFit.uninstallable.map((run) => releaseSpan(run.releases));
      const reasons = new Set(labelFit.uninstallable.map((run) => run.reason));
      yield {
        ...label.site,
        message: `The label ${code(label.text)} admits OpenShift ${releases.join(', and ')}, where the bundle does not install. ${[...reasons].join(' ')}`,
        remedy: labelFit.narrowed
          ? `Narrow the label to ${code(labelFit.narrowed)}, or lift that limit.`
          : 'Label it for the releases that it installs on, or lift that limit.',
        fixes: relabel(bundle, labelFit.narrowed, 'Narrow'),
      };
    }
  },
} satisfies Rule<Analysis>;
