import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';

export default {
  id: 'version-detection/go-partial-discovery',
  severity: 'warning',
  summary: 'Go that fails when discovery of any one API group does.',
  clause: 'ask-discovery',
  *find({ go }) {
    for (const { at, method } of go.fatalDiscovery) {
      yield {
        at,
        message: `This gives up on any error from ${code(method)}. That call returns an error, with all its other results, whenever one unrelated API on the cluster is down.`,
        remedy:
          'Call `ServerResourcesForGroupVersion` for the one API that you need. If you need them all, carry on when `discovery.IsGroupDiscoveryFailedError(err)` is true.',
      };
    }
  },
} satisfies Rule<Analysis>;
