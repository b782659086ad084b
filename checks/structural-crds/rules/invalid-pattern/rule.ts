import { code } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

const ADVICE: [marker: RegExp, remedy: string][] = [
  [/\(\?<?[=!]/, 'RE2 has no lookaround. Put what must not match in a CEL rule, such as `!self.startsWith("kube-")`.'],
  [/\\u[\da-f]{4}/i, 'Write `\\u00e9` as `\\x{00e9}`.'],
  [/\\Z/, 'Write `\\Z` as `\\z` or `$`.'],
  [/\\[1-9]/, 'RE2 has no backreferences. Compare the parts in a CEL rule.'],
  [/\{(?:\d{0,9},)?\d{4,9}\}/, 'A repeat may count to 1000 at most. Use `*` or `+`, with `maxLength`.'],
];

export default causeRule({
  id: 'structural-crds/invalid-pattern',
  severity: 'error',
  summary: "A `pattern` that is not in Go's RE2 syntax.",
  clause: 'keywords',
  messages: {
    'pattern-syntax': ({ name, fault }) => `The pattern of ${name} is not in Go's RE2 syntax: ${code(fault)}.`,
    'pattern-short-named-group': ({ name }) => `The pattern of ${name} names a group with \`(?<\`.`,
    'pattern-long-unicode-class': ({ name }) => `The pattern of ${name} has a newer name for a Unicode class.`,
  },
  remedy: 'Rewrite it in RE2 syntax, which has no lookaround, backreferences or possessive repeats.',
  remedies: {
    'pattern-syntax': ({ value }) => ADVICE.find(([marker]) => marker.test(value))?.[1],
    'pattern-short-named-group': 'Write `(?P<name>…)`.',
    'pattern-long-unicode-class': 'Use a short name, such as `\\p{Lu}`.',
  },
  remediesFitGo: true,
  inGo: 'Correct the expression in `+kubebuilder:validation:Pattern`.',
});
