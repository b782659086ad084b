import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { atCondition } from '../../findings/problems.ts';
import { isFalseWhenRemoved } from '../../model/operator-status.ts';
import { stated } from '../../wording.ts';

export default {
  id: 'available/false-when-removed',
  severity: 'error',
  summary: 'A component set to Removed whose operator does not report Available=True.',
  clause: 'removed-stays-available',
  find: ({ operators }) =>
    operators.filter(isFalseWhenRemoved).map((operator) => ({
      ...atCondition(operator, 'Available'),
      message: `${code(operator.name)} has \`managementState: Removed\` and reports ${stated('Available', operator.available)}. The cluster takes that for an outage: every update stops there, and a critical alert fires after 10 minutes.`,
      remedy:
        'Change the operator to report `Available=True`, `Degraded=False` and the current version while Removed. The reason and message can say that it was removed.',
    })),
} satisfies Rule<Analysis>;
