import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/root-keyword',
  severity: 'error',
  summary: "A keyword that the schema's root may not have.",
  clause: 'keywords',
  messages: {
    'root-nullable': 'The schema root is `nullable`.',
    'root-is-map': 'The schema root has `additionalProperties`, but a resource cannot be a map.',
    'root-keyword-with-status': ({ key }) =>
      `The schema root has \`${key}\`, which is not allowed there with the status subresource.`,
  },
  remedy:
    'Move the check below `spec`, or write it as a CEL rule in `x-kubernetes-validations`, which the root may have.',
  remedies: {
    'root-nullable': 'Remove `nullable`: a resource is never null.',
    'root-is-map':
      'Remove it. Unknown fields are pruned anyway; to keep them, use `x-kubernetes-preserve-unknown-fields: true`.',
  },
  inGo: 'Move the marker from the root type to its `Spec` type, or use `+kubebuilder:validation:XValidation`.',
});
