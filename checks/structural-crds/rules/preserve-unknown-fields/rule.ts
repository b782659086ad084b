import { fixFrom, removeField } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { resetFlag } from '../../findings/reset-flag.ts';

export default causeRule({
  id: 'structural-crds/preserve-unknown-fields',
  severity: 'error',
  summary: 'A setting for unknown fields that v1 does not allow.',
  clause: 'pruning',
  messages: {
    'preserve-flag': 'A v1 CRD cannot be created with `spec.preserveUnknownFields: true`.',
    'preserve-false': ({ name, key }) => `${name} sets \`${key}\` to false, and it may only be true.`,
  },
  remedy:
    'Set it to false, and put `x-kubernetes-preserve-unknown-fields: true` on each object that must keep unknown fields.',
  remedies: { 'preserve-false': 'Remove the line: unknown fields are pruned without it.' },
  inGo: 'Drop the `crd:preserveUnknownFields` flag, and put `+kubebuilder:pruning:PreserveUnknownFields` only on the fields that need it.',
  fixes: ({ node, path }, manifest) =>
    node ? fixFrom('Remove the line', false, removeField(manifest, path)) : resetFlag(manifest),
});
