import type { Rule } from '../../../core/convention.ts';
import { LIMITS, type LimitName } from '../../limits.ts';
import type { InputAnalysis } from '../../reading.ts';

const PAST: Record<LimitName, string> = {
  size: `is past the size limit of ${LIMITS.size / 2 ** 20} MB`,
  nodes: `is past the limit of ${LIMITS.nodes / 1e6} million nodes`,
  documents: `is past the limit of ${LIMITS.documents / 1000},000 documents`,
  nesting: `is past the nesting limit of ${LIMITS.nesting} levels`,
};

export default {
  id: 'input/limit',
  severity: 'error',
  summary: 'Input past the limit on size, nodes, documents or nesting.',
  clause: 'limits',
  leavesUnjudged: true,
  *find({ faults }) {
    for (const fault of faults) {
      if (fault.type !== 'limit') continue;
      const { limit, afterAliases } = fault.exceeded;
      const shrink = limit === 'nesting' ? 'Look for brackets that never close.' : 'Split it into smaller files.';
      yield {
        at: fault.at,
        within: fault.within,
        message: `${afterAliases ? 'With its aliases expanded, this' : 'This'} input ${PAST[limit]}, so it was not checked.`,
        remedy: afterAliases
          ? 'Look for an anchor that refers to itself, or aliases that multiply each other.'
          : shrink,
      };
    }
  },
} satisfies Rule<InputAnalysis>;
