import { code } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/list-type',
  severity: 'error',
  summary: 'An `x-kubernetes-list-type` that does not fit its list.',
  clause: 'merging',
  messages: {
    'list-type-unknown': ({ value, key }) => `${code(value)} is not a value of \`${key}\`.`,
    'list-type-misplaced': ({ name, value }) =>
      `${name} has \`x-kubernetes-list-type\`, but its type is ${code(value)}.`,
    'set-of-objects': ({ name }) => `${name} is an object in a set.`,
    'set-items-not-atomic': ({ name }) => `${name} is an item of a set, but is not atomic.`,
    'map-list-of-scalars': ({ name }) => `${name} is an item of a map list, but is not an object.`,
    'list-items-nullable': ({ name }) => `${name} is an item of a set or a map list, but is nullable.`,
  },
  remedy: 'Use `atomic`, `set` or `map`, on an array.',
  remedies: {
    'list-type-misplaced': 'Remove `x-kubernetes-list-type`: it is for `type: array` only.',
    'set-of-objects': 'Make the list a `map` with keys.',
    'set-items-not-atomic': ({ key, node }) =>
      `Set \`${key}: atomic\` on the items${node?.type === 'object' ? ', or make the list a `map` with keys' : ''}.`,
    'map-list-of-scalars': 'Use `set` for a list of scalars.',
    'list-items-nullable': 'Remove `nullable` from the items.',
  },
  inGo: 'Use `+listType=atomic`, `+listType=set` for scalars, or `+listType=map` with `+listMapKey`. A struct in a set needs `+structType=atomic`.',
});
