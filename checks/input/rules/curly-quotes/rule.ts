import type { Rule } from '../../../core/convention.ts';
import { textOf } from '../../../core/source.ts';
import { code } from '../../../core/wording.ts';
import { fixFrom, replaceSpan } from '../../edits.ts';
import type { InputAnalysis } from '../../reading.ts';

export default {
  id: 'input/curly-quotes',
  severity: 'warning',
  summary: 'Curly quotes around a value, which become part of it.',
  clause: 'read-as-kubectl',
  *find({ curlyQuoted }) {
    for (const at of curlyQuoted) {
      const written = textOf(at);
      yield {
        at,
        message: `${code(written)} is in curly quotes, as chat windows and word processors insert. They quote nothing, and become part of the value.`,
        remedy: 'Use straight quotes, or copy from the file itself.',
        fixes: at.source.role
          ? []
          : fixFrom('Use straight quotes', false, replaceSpan(at, JSON.stringify(written.slice(1, -1)))),
      };
    }
  },
} satisfies Rule<InputAnalysis>;
