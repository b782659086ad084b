import { formatPath } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { failureRemedy, predicateOf } from '../../findings/failure-words.ts';

export default causeRule({
  id: 'structural-crds/invalid-metadata',
  severity: 'error',
  summary: 'A finalizer, owner reference or `generateName` that the server refuses on the CRD itself.',
  clause: 'definition',
  messages: {
    'name-generated': ({ expected }) =>
      `A CRD's name is fixed as ${code(expected ?? '<plural>.<group>')}, so it cannot be generated.`,
    'metadata-invalid': ({ path, detail }) => `${code(formatPath(path))} ${predicateOf(detail)}.`,
  },
  remedy: 'Write a finalizer as a qualified name, such as `example.com/cleanup`.',
  remedies: { 'name-generated': 'Remove `generateName`.', 'metadata-invalid': failureRemedy },
  inGo: 'Look in the patch or chart that is applied after `controller-gen crd`: `+kubebuilder:metadata` sets only labels and annotations.',
});
