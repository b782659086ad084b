import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/keyword-in-junctor',
  severity: 'error',
  summary: 'A keyword that declares a field, inside `allOf`, `anyOf`, `oneOf` or `not`.',
  clause: 'structural',
  messages: {
    'keyword-in-junctor': ({ name, key, value }) =>
      `${name} has \`${key}\` inside \`${value}\`, where only checks of the value may stand.`,
    'metadata-in-junctor': ({ value }) =>
      `A property named \`metadata\` is checked inside \`${value}\`, which the server does not allow.`,
  },
  remedy:
    'Move it out of the branch, to where the field is declared. Leave only checks such as `required`, `enum` or `pattern` in the branch.',
  remedies: { 'metadata-in-junctor': ({ value }) => `Check it outside \`${value}\`.` },
  inGo: 'Declare the fields in the struct, and state the choice with `+kubebuilder:validation:XValidation` or `+kubebuilder:validation:ExactlyOneOf`.',
});
