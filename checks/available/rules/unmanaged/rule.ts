import type { Rule } from '../../../core/convention.ts';
import type { Fix } from '../../../core/types.ts';
import { code } from '../../../core/wording.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import type { Analysis, Operator } from '../../analysis.ts';
import { atCondition } from '../../findings/problems.ts';
import { isUnknownWhenUnmanaged } from '../../model/operator-status.ts';
import { stopsThere } from '../../wording.ts';

function manageAgain({ management }: Operator): Fix[] {
  const resource = management?.manifest;
  if (!resource || resource.source.role) return [];
  return fixFrom('Set it to Managed', false, setField(resource, ['spec', 'managementState'], 'Managed'));
}

export default {
  id: 'available/unmanaged',
  severity: 'error',
  summary: 'An Unmanaged operator whose Unknown conditions stop an update.',
  clause: 'unmanaged',
  find: ({ operators }) =>
    operators.filter(isUnknownWhenUnmanaged).map((operator) => ({
      ...atCondition(operator, operator.available === 'Unknown' ? 'Available' : 'Degraded'),
      message: `${code(operator.name)} is Unmanaged, so it reports Unknown. ${stopsThere(operator, 'An update can start, and')}`,
      remedy: `Set \`managementState\` back to \`Managed\` before updating.${operator.isRemovable ? ' To do without the component, use `Removed`.' : ''}`,
      fixes: manageAgain(operator),
    })),
} satisfies Rule<Analysis>;
