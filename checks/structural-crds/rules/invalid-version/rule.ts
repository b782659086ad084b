import { code } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/invalid-version',
  severity: 'error',
  summary: 'A version with a bad name, a repeated name or a bad deprecation warning.',
  clause: 'definition',
  messages: {
    'version-syntax': ({ value, fault }) => (value ? `The version ${code(value)} ${fault}.` : 'A version has no name.'),
    'version-repeated': ({ value }) => `Two versions are named ${code(value)}.`,
    'version-not-first': ({ value }) =>
      `\`spec.version\` is ${code(value)}, which is not the first entry of \`spec.versions\`.`,
    'warning-without-deprecation': 'A version that is not deprecated has a `deprecationWarning`.',
    'warning-length': '`deprecationWarning` is empty, or longer than 256 bytes.',
    'warning-unprintable': '`deprecationWarning` holds a line break or another character that does not print.',
  },
  remedy: 'Name each version as a DNS label, such as `v1` or `v1beta1`.',
  remedies: {
    'version-repeated': 'Give each version its own name.',
    'version-not-first': 'Remove `spec.version`: it defaults to the first entry.',
    'warning-without-deprecation': 'Add `deprecated: true`, or remove the warning.',
    'warning-length': 'Write the warning in 1 to 256 bytes, or remove it to get the standard one.',
    'warning-unprintable': 'Write the warning as one line, or remove it to get the standard one.',
  },
  inGo: 'Correct the name of the Go package or its `+versionName`, or `+kubebuilder:deprecatedversion:warning`.',
});
