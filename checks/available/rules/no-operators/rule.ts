import type { Rule } from '../../../core/convention.ts';
import type { Analysis } from '../../analysis.ts';

const FOUND = {
  'cluster-version':
    'This is the ClusterVersion table. It lists no operators, so it cannot show that they are healthy.',
  'header-only': 'No operator could be read below this header, so nothing is known about their health.',
};

export default {
  id: 'available/no-operators',
  severity: 'note',
  summary: 'A table that looks like `oc get co` but lists no operators.',
  clause: 'what-a-table-hides',
  find: ({ emptyTables }) =>
    emptyTables.map(({ at, kind }) => ({
      at,
      message: FOUND[kind],
      remedy: 'Paste the whole output of `oc get co`, or of `oc get co -o yaml` to include Upgradeable.',
    })),
} satisfies Rule<Analysis>;
