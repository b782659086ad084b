import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { atGoName } from '../problems.ts';

export default {
  id: 'naming/go-name-differs',
  severity: 'warning',
  summary: 'Go that gives the ClusterOperator another name than its manifest does.',
  clause: 'valid-name',
  find: ({ wrongNames }) =>
    wrongNames
      .filter(({ isLongName }) => !isLongName)
      .map((wrong) => ({
        ...atGoName(wrong),
        message: `The code calls its ClusterOperator ${code(wrong.word)}, but the manifest ships ${code(wrong.name)}. An install or update waits for the manifest’s name without end.`,
      })),
} satisfies Rule<Analysis>;
