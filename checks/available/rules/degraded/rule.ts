import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis, Operator } from '../../analysis.ts';
import { atCondition, describeCommand, itsWords, messagesOf } from '../../findings/problems.ts';
import { isDegraded, isUnknownWhenUnmanaged } from '../../model/operator-status.ts';
import { stated, stopsThere } from '../../wording.ts';

const EFFECT = 'An update can start, but stops there. From 4.12, an install fails on it too.';

/** An operator that reports nothing at all has one fault, and another rule names it. */
function isSilent(operator: Operator): boolean {
  const { available, degraded } = operator;
  return degraded !== 'True' && (available === '' || available === 'Unknown' || isUnknownWhenUnmanaged(operator));
}

function effectOf(operator: Operator): string {
  const { isGated, available } = operator;
  if (!isGated) return `${stopsThere(operator, 'An update')} An alert fires after 30 minutes.`;
  return available === 'True' || available === null ? EFFECT : 'That would stop an update even once it is available.';
}

export default {
  id: 'available/degraded',
  severity: 'error',
  summary: 'An operator whose Degraded condition is True, Unknown or missing.',
  clause: 'degraded-gates',
  *find(analysis) {
    for (const operator of analysis.operators.filter((each) => isDegraded(each) && !isSilent(each))) {
      const { name, degraded } = operator;
      const counts = degraded === 'True' ? '' : ', which counts as degraded';
      yield {
        ...atCondition(operator, 'Degraded'),
        message: `${code(name)} reports ${stated('Degraded', degraded)}${counts}. ${effectOf(operator)}${itsWords(operator, 'Degraded')}`,
        remedy:
          degraded === 'True'
            ? `Fix what its \`Degraded\` condition names: ${describeCommand(name)} prints it in full.`
            : 'The operator must report `Degraded=False` when nothing is wrong. If it has only just started, give it time.',
      };
    }
    for (const { at, name } of messagesOf(analysis, 'degraded')) {
      yield {
        at,
        message: `This message means that the \`Degraded\` condition of ${code(name)} was True, Unknown or missing. ${EFFECT}`,
        remedy: `Find the cause with ${describeCommand(name)}. The update carries on by itself once that is fixed.`,
      };
    }
  },
} satisfies Rule<Analysis>;
