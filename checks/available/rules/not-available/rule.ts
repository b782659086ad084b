import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis, Operator } from '../../analysis.ts';
import { atCondition, describeCommand, itsWords, messagesOf } from '../../findings/problems.ts';
import { isFalseWhenRemoved, isUnavailable, isUnknownWhenUnmanaged } from '../../model/operator-status.ts';
import { stated, stopsThere } from '../../wording.ts';

const EFFECT = 'No install or update gets past it, and a critical alert fires after 10 minutes.';

function remedyFor({ name, available, management, stateCommand }: Operator): string {
  if (available === '') {
    return 'Early in an install this is normal. If it lasts, find out why the operator’s own pod is not running.';
  }
  if (available === 'Unknown' && !management && stateCommand) {
    return `It has either not finished starting or been set to Unmanaged, which \`${stateCommand}\` shows.`;
  }
  return `Fix what its \`Available\` condition names: ${describeCommand(name)} prints it in full.`;
}

export default {
  id: 'available/not-available',
  severity: 'error',
  summary: 'An operator whose Available condition is False, Unknown or missing.',
  clause: 'available-gates',
  *find(analysis) {
    for (const operator of analysis.operators.filter(isUnavailable)) {
      const { name, available, isGated } = operator;
      if (isFalseWhenRemoved(operator) || (isUnknownWhenUnmanaged(operator) && available === 'Unknown')) continue;
      const counts = available === 'False' ? '' : ', which counts as not available';
      const effect = isGated ? EFFECT : `${stopsThere(operator, 'An update')} A critical alert fires after 10 minutes.`;
      yield {
        ...atCondition(operator, 'Available'),
        message: `${code(name)} reports ${stated('Available', available)}${counts}. ${effect}${itsWords(operator, 'Available')}`,
        remedy: remedyFor(operator),
      };
    }
    for (const { at, name } of messagesOf(analysis, 'not-available')) {
      yield {
        at,
        message: `This message means that the \`Available\` condition of ${code(name)} was False, Unknown or missing. ${EFFECT}`,
        remedy: `Find the cause with ${describeCommand(name)}. The cluster carries on by itself once that is fixed.`,
      };
    }
  },
} satisfies Rule<Analysis>;
