import { code } from '../../../core/wording.ts';
import { causeRule, each } from '../../findings/cause-rule.ts';

const OWN_DOMAIN = 'Set `spec.group` to a lower-case domain that you own, such as `widgets.example.com`.';

export default causeRule({
  id: 'structural-crds/invalid-name',
  severity: 'error',
  summary: 'A group, plural, kind or short name that the server refuses.',
  clause: 'definition',
  messages: {
    'group-missing': 'The CRD has no `spec.group`.',
    'group-without-dot': 'The group has no dot.',
    'name-key-missing': ({ field }) => `The CRD has no ${code(field)}.`,
    'name-syntax': ({ field, value, fault }) =>
      `${code(value)} in ${code(field)}${/kind$/i.test(field) ? ', once in lower case,' : ''} ${fault}.`,
    'list-kind-is-kind': '`listKind` is the same as `kind`.',
  },
  remedy:
    'Use at most 63 letters, digits and `-`, starting with a letter. Only `kind` and `listKind` may have capitals.',
  remedies: {
    ...each(OWN_DOMAIN, 'group-missing', 'group-without-dot'),
    'name-syntax': ({ key }) => (key === 'group' ? OWN_DOMAIN : undefined),
    'list-kind-is-kind': 'Remove `listKind`: it defaults to the kind followed by `List`.',
  },
  inGo: "Correct `+groupName`, or `path`, `singular`, `shortName` or `categories` in `+kubebuilder:resource`. The kind is the Go type's name.",
});
