import type { Rule } from '../../../core/convention.ts';
import { code, list } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';

export default {
  id: 'version-detection/install-mode-dropped',
  severity: 'warning',
  summary: 'A new version that no longer supports an install mode of the one that it replaces.',
  clause: 'three-questions',
  *find({ bundles }) {
    for (const { installModes } of bundles) {
      const { site, supported } = installModes;
      const [dropped] = installModes.dropped;
      if (!dropped || !supported?.length) continue;
      yield {
        ...site,
        severity: dropped.isCertain ? 'warning' : 'note',
        message: `${code(dropped.from)} supports the install mode ${list(dropped.modes.map(code))}, and this version does not. ${dropped.isCertain ? 'The upgrade' : 'If your catalog offers that upgrade, it'} fails on every cluster that installed it that way.`,
        remedy: 'Keep the mode, or tell users to change their OperatorGroup before they upgrade.',
      };
    }
  },
} satisfies Rule<Analysis>;
