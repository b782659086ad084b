import { code } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/map-type',
  severity: 'error',
  summary: 'An `x-kubernetes-map-type` that is unknown or not on an object.',
  clause: 'merging',
  messages: {
    'map-type-unknown': ({ value, key }) => `${code(value)} is not a value of \`${key}\`.`,
    'map-type-misplaced': ({ name, value }) => `${name} has \`x-kubernetes-map-type\`, but its type is ${code(value)}.`,
  },
  remedy: 'Use `granular` or `atomic`, on an object.',
  remedies: { 'map-type-misplaced': 'Remove `x-kubernetes-map-type`: it is for `type: object` only.' },
  inGo: 'Use `+mapType=atomic` or `granular` on a map, and `+structType` on a struct.',
});
