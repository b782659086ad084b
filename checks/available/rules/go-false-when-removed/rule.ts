import type { Rule } from '../../../core/convention.ts';
import type { Analysis } from '../../analysis.ts';
import { stated } from '../../wording.ts';

export default {
  id: 'available/go-false-when-removed',
  severity: 'warning',
  summary: 'Go that sets Available to False or Unknown when the component is Removed.',
  clause: 'removed-stays-available',
  find: ({ goReports }) =>
    goReports
      .filter(({ status }) => status === 'False' || status === 'Unknown')
      .map(({ at, status }) => ({
        at,
        message: `This sets ${stated('Available', status)} when \`managementState\` is Removed. The cluster takes that for an outage: every update stops there, and a critical alert fires after 10 minutes.`,
        remedy:
          'Report `Available=True`, `Degraded=False` and the current version while Removed. The reason and message can say that it was removed.',
      })),
} satisfies Rule<Analysis>;
