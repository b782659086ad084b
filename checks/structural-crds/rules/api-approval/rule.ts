import { code } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/api-approval',
  severity: 'error',
  summary: 'A `k8s.io` group without the approval annotation.',
  clause: 'definition',
  messages: {
    'approval-missing': ({ value }) =>
      `The group ${code(value)} belongs to the Kubernetes project, and the CRD has no \`api-approved.kubernetes.io\` annotation.`,
    'approval-invalid': ({ value }) =>
      `The approval ${code(value)} is neither a URL nor a reason that starts with \`unapproved\`.`,
  },
  remedy:
    'Use a group of your own. Otherwise set `api-approved.kubernetes.io` to the URL of the API review, or to a reason that starts with `unapproved`.',
  inGo: 'Change `+groupName`, or add `+kubebuilder:metadata:annotations="api-approved.kubernetes.io=<URL>"`.',
});
