import { causeRule } from '../../findings/cause-rule.ts';
import { asIntOrString } from '../../findings/int-or-string.ts';

export default causeRule({
  id: 'structural-crds/int-or-string',
  severity: 'error',
  summary: '"Integer or string" in a form that is not structural.',
  clause: 'structural',
  messages: {
    'int-or-string-form': ({ name }) => `${name} says "integer or string" in a form that the server does not allow.`,
    'int-or-string-with-fields': ({ name, key }) =>
      `${name} is an int-or-string, so it has no fields, but it has \`${key}\`.`,
  },
  remedy: 'Replace the `anyOf` or `oneOf` with `x-kubernetes-int-or-string: true`, and give no `type`.',
  remedies: { 'int-or-string-with-fields': 'Keep only one of the two.' },
  inGo: 'Use `intstr.IntOrString`, or put `+kubebuilder:validation:XIntOrString` on the field.',
  fixes: ({ node, code }, manifest) => (node && code === 'int-or-string-form' ? asIntOrString(node, manifest) : []),
});
