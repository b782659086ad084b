import { fixFrom, removeField } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/properties-and-map',
  severity: 'error',
  summary: '`properties` beside `additionalProperties`.',
  clause: 'keywords',
  messages: { 'properties-and-map': ({ name }) => `${name} has both \`properties\` and \`additionalProperties\`.` },
  remedy: 'Keep one of the two. Unknown fields are pruned without `additionalProperties: false`.',
  inGo: 'Use a struct or a map, not a map inlined in a struct. To keep unknown fields, use `+kubebuilder:pruning:PreserveUnknownFields`.',
  fixes: ({ node, path }, manifest) =>
    node?.additionalProperties === false
      ? fixFrom('Remove `additionalProperties: false`', false, removeField(manifest, path))
      : [],
});
