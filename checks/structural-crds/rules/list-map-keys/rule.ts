import { code } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/list-map-keys',
  severity: 'error',
  summary: 'Keys of a map list that cannot identify its items.',
  clause: 'merging',
  messages: {
    'map-keys-missing': ({ name }) => `${name} is a map list with no \`x-kubernetes-list-map-keys\`.`,
    'map-keys-without-map': ({ name }) => `${name} has \`x-kubernetes-list-map-keys\`, but is not a map list.`,
    'list-key-undeclared': ({ name, value }) => `The key ${code(value)} of ${name} is not a property of its items.`,
    'list-key-repeated': ({ name, value }) => `The key ${code(value)} of ${name} is listed twice.`,
    'list-key-not-scalar': ({ name, value }) => `${name} is a list key, but is an ${value}.`,
    'list-key-optional': ({ name }) => `${name} is a list key, but is neither required nor defaulted.`,
    'list-key-nullable': ({ name }) => `${name} is a list key, but is nullable.`,
  },
  remedy:
    'List in `x-kubernetes-list-map-keys`, once each, scalar properties of the items that are required or have a default.',
  remedies: {
    'map-keys-without-map': 'Set `x-kubernetes-list-type: map`, or remove the keys.',
    'list-key-optional': ({ node }) =>
      `Add ${code(`${node?.key}`)} to the items' \`required\`, or give it a \`default\`.`,
    'list-key-nullable': 'Remove `nullable`.',
  },
  inGo: 'Name each key by its JSON name in `+listMapKey`, beside `+listType=map`, and give that field `+required` or `+kubebuilder:default`.',
});
