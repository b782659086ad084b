import { code } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/embedded-resource',
  severity: 'error',
  summary: 'An embedded resource that is not an object with fields.',
  clause: 'structural',
  messages: {
    'embedded-type': ({ name, value }) => `${name} is an embedded resource of type ${code(value)}.`,
    'embedded-is-map': ({ name }) => `${name} is an embedded resource with \`additionalProperties\`.`,
    'embedded-empty': ({ name }) => `${name} is an embedded resource that declares no fields and keeps none.`,
    'embedded-in-metadata': ({ name }) =>
      `${name} is an embedded resource inside another's \`apiVersion\`, \`kind\` or \`metadata\`.`,
  },
  remedy:
    'Make it `type: object`, with `properties` or `x-kubernetes-preserve-unknown-fields: true`, and no `additionalProperties`.',
  remedies: { 'embedded-type': 'Set `type: object`.', 'embedded-in-metadata': 'Remove the mark.' },
  inGo: 'Use `runtime.RawExtension`, with both `+kubebuilder:validation:EmbeddedResource` and `+kubebuilder:pruning:PreserveUnknownFields`.',
});
