import { code } from '../../../core/wording.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/name-mismatch',
  severity: 'error',
  summary: 'A `metadata.name` that is not `<plural>.<group>`.',
  clause: 'definition',
  messages: {
    'name-mismatch': ({ value, expected = '<plural>.<group>' }) =>
      value
        ? `The CRD is named ${code(value)}, but its name must be ${code(expected)}.`
        : `The CRD has no \`metadata.name\`. It must be ${code(expected)}.`,
  },
  remedy: 'Set `metadata.name` to the plural, a dot and the group.',
  inGo: 'Set the plural with `+kubebuilder:resource:path` and the group with `+groupName`, and let no kustomize prefix rename the CRD.',
  fixes(cause, manifest) {
    const name = cause.code === 'name-mismatch' && cause.expected;
    return name ? fixFrom(`Name it ${code(name)}`, false, setField(manifest, cause.path, name)) : [];
  },
});
