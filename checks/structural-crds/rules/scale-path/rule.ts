import { code, list } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/scale-path',
  severity: 'error',
  summary: 'A path of the scale subresource that is missing or in the wrong part.',
  clause: 'definition',
  messages: {
    'scale-path-missing': ({ key }) => `The scale subresource has no \`${key}\`.`,
    'scale-path-misplaced': ({ key, value, allowed }) =>
      `\`${key}\` is ${code(value)}, which does not start with ${list(allowed.map(code), 'or')}.`,
  },
  remedy:
    'Put `specReplicasPath` under `.spec.`, `statusReplicasPath` under `.status.`, and `labelSelectorPath` under either.',
  inGo: 'Correct `specpath`, `statuspath` or `selectorpath` in `+kubebuilder:subresource:scale`.',
});
