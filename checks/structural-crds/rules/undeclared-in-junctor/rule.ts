import { code } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/undeclared-in-junctor',
  severity: 'error',
  summary: 'A field that is checked in `allOf`, `anyOf`, `oneOf` or `not`, but never declared.',
  clause: 'structural',
  messages: {
    'undeclared-in-junctor': ({ name, value }) =>
      `${name} is checked in a branch of the root, but the schema's own ${code(value)} does not declare it.`,
  },
  remedy: "Declare it, with its `type`, under the schema's own `properties` too.",
  inGo: 'Add the field to the struct, or check it with `+kubebuilder:validation:XValidation` in place of the patch that adds the branch.',
});
