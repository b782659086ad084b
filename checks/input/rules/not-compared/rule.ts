import type { Rule } from '../../../core/convention.ts';
import type { InputAnalysis } from '../../reading.ts';

const GIVE_THE_OLD =
  'Give the old version of the same manifests with `--previous`. Render a chart or a kustomization first.';

export default {
  id: 'input/not-compared',
  severity: 'warning',
  summary: 'A comparison that was asked for and covered nothing, or left out a changed file.',
  clause: 'nothing-passes-in-silence',
  leavesUnjudged: true,
  find: ({ notCompared }) =>
    notCompared.map(({ at, code, reason, remedy = GIVE_THE_OLD }) => ({
      at: at.source.firstLineFrom(at.start),
      within: at,
      code,
      message: reason,
      remedy,
    })),
} satisfies Rule<InputAnalysis>;
