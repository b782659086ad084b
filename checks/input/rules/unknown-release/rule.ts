import type { Rule } from '../../../core/convention.ts';
import type { InputAnalysis } from '../../reading.ts';

export default {
  id: 'input/unknown-release',
  severity: 'error',
  summary: 'A cluster release that the checker does not know.',
  clause: 'nothing-passes-in-silence',
  leavesUnjudged: true,
  *find({ unknownRelease }) {
    if (!unknownRelease) return;
    const { at, description, isOption } = unknownRelease;
    yield {
      at,
      severity: isOption ? 'error' : 'warning',
      message: `${description} The verdicts here are not for that release.`,
      remedy: 'Choose a release that it knows, such as `4.16` or `1.29`. For a newer one, update the checker.',
    };
  },
} satisfies Rule<InputAnalysis>;
