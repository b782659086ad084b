import type { Rule } from '../../../core/convention.ts';
import { isDiff } from '../../islands.ts';
import type { LedgerAnalysis } from '../../reading.ts';

const WHAT_IS_READ =
  'Give a whole manifest, the output of `oc get co` or `oc version`, an operator’s name, Go source, a diff of a manifest, or the error message that you got.';

const EMPTY = { message: 'This input holds no content, so nothing was checked.', remedy: WHAT_IS_READ };
const UNKNOWN = { message: 'Nothing in this text was recognised, so nothing was checked.', remedy: WHAT_IS_READ };
const DIFF = {
  message: 'Nothing in this diff could be checked.',
  remedy:
    'If it changes a manifest or Go API types, make it again with whole files in it: `git diff -U100000`. Or give the new file.',
};
const NO_TYPE = {
  message: 'This object lacks `apiVersion` or `kind`, so it was not checked. `kubectl apply` would refuse it.',
  remedy:
    'Give the whole manifest, with both fields at the top level. If it is a `List`, see whether its end was cut off.',
};

export default {
  id: 'input/unrecognised',
  severity: 'warning',
  summary: 'Text in which nothing can be checked.',
  clause: 'nothing-passes-in-silence',
  leavesUnjudged: true,
  find: ({ empty, unrecognised }) => [
    ...empty.map((source) => ({ at: source.firstLineFrom(source.contentStart), code: 'empty', ...EMPTY })),
    ...unrecognised.map(({ at, code }) => ({
      at: at.source.firstLineFrom(at.start),
      within: at,
      code,
      ...(code === 'no-type' ? NO_TYPE : isDiff(at.source.text) ? DIFF : UNKNOWN),
    })),
  ],
} satisfies Rule<LedgerAnalysis>;
