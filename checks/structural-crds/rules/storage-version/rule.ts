import { code, list } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/storage-version',
  severity: 'error',
  summary: 'Not exactly one storage version.',
  clause: 'definition',
  messages: {
    'no-versions': 'The CRD has no versions.',
    'no-storage-version': 'No version has `storage: true`.',
    'several-storage-versions': ({ values }) => `${list(values.map(code))} each have \`storage: true\`.`,
  },
  remedy: 'Set `storage: true` on exactly one version.',
  inGo: 'Put `+kubebuilder:storageversion` on the root type of exactly one version.',
});
