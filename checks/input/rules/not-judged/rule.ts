import type { Rule } from '../../../core/convention.ts';
import { count } from '../../../core/wording.ts';
import type { LedgerAnalysis } from '../../reading.ts';

export default {
  id: 'input/not-judged',
  severity: 'warning',
  summary: 'An input that was given by name, or has changed, and was not judged.',
  clause: 'nothing-passes-in-silence',
  *find({ unjudged }) {
    for (const [first, ...others] of unjudged) {
      if (!first) continue;
      const { at, code, reason } = first;
      const more =
        others.length > 0
          ? ` Nor ${others.length > 1 ? 'were' : 'was'} ${count(others.length, 'more part')} of this input.`
          : '';
      yield {
        at: at.source.firstLineFrom(at.start),
        code,
        message: `Not judged: ${reason}.${more}`,
        remedy: 'Give what it needs to be judged. If nothing can be given, review it by hand.',
      };
    }
  },
} satisfies Rule<LedgerAnalysis>;
