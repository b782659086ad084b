import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { explainBlock } from '../../findings/obstacles.ts';

export default {
  id: 'available/update-refused',
  severity: 'error',
  summary: 'An update that was asked for and will not start.',
  clause: 'stuck-update',
  *find({ clusters }) {
    for (const { diagnosis } of clusters) {
      const { refusal, progress, phase, to } = diagnosis;
      if (!refusal) continue;
      const { cause, advice } = explainBlock(refusal);
      const target = phase === 'refused' ? to : progress?.requested;
      yield {
        at: refusal.at,
        message: `The update${target ? ` to ${code(target)}` : ''} was asked for and will not start, because ${cause}.`,
        remedy: advice,
      };
    }
  },
} satisfies Rule<Analysis>;
