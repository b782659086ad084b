import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis, Operator } from '../../analysis.ts';

function mayBeRemoved({ isRemovable, management, available, form }: Operator): boolean {
  return isRemovable && !management && available === 'True' && form === 'table';
}

export default {
  id: 'available/removed-not-shown',
  severity: 'note',
  summary: 'Text that speaks of Removed beside a table, which cannot show it.',
  clause: 'what-a-table-hides',
  find: ({ clusters }) =>
    clusters
      .flatMap(({ operators, mentionsRemoved }) => (mentionsRemoved ? operators.filter(mayBeRemoved) : []))
      .map(({ name, conditions, stateCommand }) => ({
        at: conditions.Available.at,
        message: `This text speaks of Removed, but Removed cannot be seen from a table. If ${code(name)} is Removed, \`Available=True\` is right, and not a bug.`,
        remedy: `\`${stateCommand}\` shows the state. Paste that whole resource beside the table to have both judged together.`,
      })),
} satisfies Rule<Analysis>;
