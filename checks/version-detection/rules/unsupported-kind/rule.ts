import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { siteOf } from '../../sites.ts';
import { OLM, releaseSpan } from '../../wording.ts';

export default {
  id: 'version-detection/unsupported-kind',
  severity: 'error',
  summary: 'An object of a kind that a bundle cannot ship.',
  clause: 'native-apis',
  *find({ bundles }) {
    for (const { manifest, isShipped } of bundles.flatMap(({ foreignObjects }) => foreignObjects)) {
      yield {
        ...siteOf(manifest, ['kind']),
        severity: isShipped ? 'error' : 'note',
        message: `${OLM} does not install a ${code(manifest.ref.kind)} from a bundle. ${isShipped ? 'The' : 'If this one is part of the bundle, the'} InstallPlan fails.`,
        remedy:
          'Take it out of the bundle, and let the operator create it. Deployments and webhooks belong inside the ClusterServiceVersion.',
      };
    }
    for (const { need, releases } of bundles.flatMap(({ kindsTooNew }) => kindsTooNew)) {
      yield {
        ...need.site,
        severity: 'warning',
        message: `${OLM} installs a ${code(need.api.kind)} from a bundle only from OpenShift ${need.olm?.from} on. \`minKubeVersion\` also admits ${releaseSpan(releases)}, where the InstallPlan fails.`,
        remedy: 'Raise `minKubeVersion`, or take the object out of the bundle and let the operator create it.',
      };
    }
  },
} satisfies Rule<Analysis>;
