import type { Rule } from '../../../core/convention.ts';
import { textOf } from '../../../core/source.ts';
import { code } from '../../../core/wording.ts';
import type { InputAnalysis } from '../../reading.ts';

export default {
  id: 'input/template',
  severity: 'warning',
  summary: 'A Helm or Go template, which has to be rendered first.',
  clause: 'templates',
  leavesUnjudged: true,
  *find({ faults }) {
    for (const { type, at, within } of faults) {
      if (type !== 'template') continue;
      yield {
        at,
        within,
        message: `${code(textOf(at))} makes this document a template. The cluster never sees it in this form, so it was not checked.`,
        remedy:
          'Render it and check the output: `helm template ./chart` for a chart, or `oc get KIND NAME -o yaml` for what an operator rendered.',
      };
    }
  },
} satisfies Rule<InputAnalysis>;
