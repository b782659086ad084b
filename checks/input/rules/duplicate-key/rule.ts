import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { InputAnalysis } from '../../reading.ts';

export default {
  id: 'input/duplicate-key',
  severity: 'warning',
  summary: 'A repeated key: the last one wins.',
  clause: 'read-as-kubectl',
  *find({ duplicates }) {
    for (const { name, overridden, winner } of duplicates) {
      const { line } = overridden.source.position(overridden.start);
      const startsAnObject = name === 'apiVersion' || name === 'kind';
      yield {
        at: winner,
        message: `${code(name)} is also set on line ${line}. This one wins, and the earlier value is lost.`,
        remedy: startsAnObject
          ? 'If these are two objects, put a `---` line between them.'
          : 'Keep one of the two, or merge their contents.',
      };
    }
  },
} satisfies Rule<InputAnalysis>;
