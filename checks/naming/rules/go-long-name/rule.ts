import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { atGoName } from '../problems.ts';

export default {
  id: 'naming/go-long-name',
  severity: 'warning',
  summary: 'Go that asks for a ClusterOperator by its repository’s or Deployment’s name.',
  clause: 'drop-the-affixes',
  find: ({ wrongNames }) =>
    wrongNames
      .filter(({ isLongName }) => isLongName)
      .map((wrong) => ({
        ...atGoName(wrong),
        message: `This asks for the ClusterOperator ${code(wrong.word)}, but that operator reports as ${code(wrong.name)}. A read gets NotFound, and a write goes to an object that no update waits for.`,
      })),
} satisfies Rule<Analysis>;
