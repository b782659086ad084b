import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';

export default {
  id: 'version-detection/go-openshift-by-group',
  severity: 'note',
  summary: 'Go that takes one API group as proof of OpenShift.',
  clause: 'detect-openshift',
  *find({ go }) {
    for (const { at, group } of go.groupChecks) {
      yield {
        at,
        message: `This takes the API group ${code(group)} as proof of OpenShift. A group shows in discovery as soon as one CRD of it is installed, which happens on other clusters too.`,
        remedy:
          'Ask discovery for the kind that you will use, such as `Route` in `route.openshift.io/v1`. If it is really the platform that matters, ask for `ClusterVersion` in `config.openshift.io/v1`.',
      };
    }
  },
} satisfies Rule<Analysis>;
