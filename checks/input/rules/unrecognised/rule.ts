import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { InputAnalysis, Unrecognised } from '../../reading.ts';

const WHAT_IS_READ =
  'Give a whole manifest, the output of `oc get co` or `oc version`, an operator’s name, Go source, a diff of a manifest, or the error message that you got.';

const WORDING: Record<Unrecognised['why'], { message: string; remedy: string }> = {
  empty: { message: 'This input holds no content, so nothing was checked.', remedy: WHAT_IS_READ },
  'unknown-text': { message: 'Nothing in this text was recognised, so nothing was checked.', remedy: WHAT_IS_READ },
  'no-type': {
    message: 'This object lacks `apiVersion` or `kind`, so it was not checked. `kubectl apply` would refuse it.',
    remedy: 'Give the whole manifest, with both fields at the top level.',
  },
};

export default {
  id: 'input/unrecognised',
  severity: 'warning',
  summary: 'Text in which nothing can be checked.',
  clause: 'nothing-passes-in-silence',
  find: ({ unrecognised, failures }) => [
    ...unrecognised.map(({ at, why }) => ({ at, ...WORDING[why] })),
    ...failures.map(({ at, slug, reason }) => ({
      at,
      message: `The ${code(slug)} checks could not run, so this result says nothing about them: ${code(reason)}`,
      remedy: 'Try again. If it happens again, the fault is in the checker: report it with this input.',
    })),
  ],
} satisfies Rule<InputAnalysis>;
