import { formatPath } from '../../../core/json.ts';
import { code, list } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { failureRemedy, predicateOf } from '../../findings/failure-words.ts';

export default causeRule({
  id: 'structural-crds/invalid-default',
  severity: 'error',
  summary: 'A `default` that its own schema would refuse or prune.',
  clause: 'defaults',
  messages: {
    'default-pruned': ({ name, values }) =>
      `The default of ${name} holds fields that its schema does not declare: ${list(values.map(code))}.`,
    'default-invalid': ({ name, below, detail }) =>
      below.length > 0
        ? `In the default of ${name}, ${code(formatPath(below))} ${predicateOf(detail)}.`
        : `The default of ${name} ${predicateOf(detail)}.`,
  },
  remedy: 'Change the default to a value that the schema allows, or loosen the schema.',
  remedies: {
    'default-pruned': 'Remove those fields from the default, or declare them under `properties`.',
    'default-invalid': failureRemedy,
  },
  inGo: 'Make the value of `+kubebuilder:default` agree with the type and its `+kubebuilder:validation` markers.',
});
