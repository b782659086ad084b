import { code, list } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/malformed-rule',
  severity: 'error',
  summary: 'An `x-kubernetes-validations` entry with a bad `message`, `reason` or `fieldPath`.',
  clause: 'cel',
  messages: {
    'rule-key-blank': ({ name, key }) => `A validation rule on ${name} has a blank \`${key}\`.`,
    'rule-key-multiline': ({ name, key }) => `A validation rule on ${name} has a line break in its \`${key}\`.`,
    'rule-needs-message': ({ name }) => `A validation rule on ${name} spans several lines and has no \`message\`.`,
    'rule-reason-unknown': ({ name, value }) => `A validation rule on ${name} has the reason ${code(value)}.`,
    'rule-field-path-unresolved': ({ name, value }) =>
      `A validation rule on ${name} has the \`fieldPath\` ${code(value)}, which leads to no field.`,
  },
  remedy: 'Give the entry a `rule`, a one-line `message`, and only a `reason` and `fieldPath` that exist.',
  remedies: {
    'rule-key-blank': ({ key }) => `Fill it in, or remove ${key === 'rule' ? 'the entry' : 'it'}.`,
    'rule-key-multiline': ({ key }) => `Write the \`${key}\` on one line. In YAML, \`>-\` folds lines.`,
    'rule-needs-message': 'Add a one-line `message`.',
    'rule-reason-unknown': ({ allowed }) => `Use ${list(allowed.map(code), 'or')}.`,
    'rule-field-path-unresolved':
      "Name a declared field below the rule's own, as `.name` or `['a.b']`, with no list index.",
  },
  inGo: 'Correct the arguments of `+kubebuilder:validation:XValidation`.',
});
