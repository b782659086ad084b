import { fixFrom, removeField } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/misplaced-default',
  severity: 'error',
  summary: 'A `default` where none is allowed.',
  clause: 'defaults',
  messages: {
    'default-in-v1beta1': ({ name }) => `${name} has a default, which v1beta1 does not allow.`,
    'default-in-object-field': ({ name, value }) =>
      `${name} has a default, which the resource's own \`${value}\` cannot have.`,
    'default-in-metadata-map': ({ name }) =>
      `${name} has a default, which the values of a map in an object's metadata cannot have.`,
  },
  remedy: 'Remove the default, and set the value in a controller or an admission webhook.',
  remedies: { 'default-in-v1beta1': 'Convert the CRD to `apiextensions.k8s.io/v1`, or remove the default.' },
  inGo: 'Remove `+kubebuilder:default` from that field. For a v1beta1 CRD, generate v1 with `crd:crdVersions=v1`.',
  fixes: ({ path }, manifest) => fixFrom('Remove the default', false, removeField(manifest, path)),
});
