import { code } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

const BOTH_OR_NEITHER =
  'Make both the same in all versions, or both differ. A changed `description`, or another order of the fields, is enough.';

export default causeRule({
  id: 'structural-crds/selectable-field',
  severity: 'error',
  summary: 'A selectable field that the server cannot select by.',
  clause: 'definition',
  messages: {
    'selectable-undeclared': ({ value }) =>
      value
        ? `${code(value)} is not a dotted path to a field that the schema declares.`
        : 'A selectable field has no `jsonPath`.',
    'selectable-in-metadata': ({ value }) => `${code(value)} is in \`metadata\`, which cannot be listed.`,
    'selectable-not-scalar': ({ value }) => `${code(value)} is not a string, an integer or a boolean.`,
    'selectable-repeated': ({ value }) => `${code(value)} is listed twice.`,
    'selectable-too-many': ({ value }) => `The version has ${value} selectable fields.`,
    'selectable-without-schema': 'The version has selectable fields but no schema.',
    'selectable-unbuildable': 'The selectable fields cannot be followed through this schema.',
    'selectable-shared-alone':
      'All versions have the same `selectableFields` but different schemas, and the server cannot take that combination.',
    'schema-shared-alone':
      'All versions have the same schema but different `selectableFields`, and the server cannot take that combination.',
  },
  remedy:
    'Give the dotted path of a declared string, integer or boolean field outside `metadata`, such as `.spec.color`.',
  remedies: {
    'selectable-repeated': 'Remove one.',
    'selectable-too-many': 'Keep at most 8.',
    'selectable-without-schema': 'Add the schema.',
    'selectable-shared-alone': BOTH_OR_NEITHER,
    'schema-shared-alone': BOTH_OR_NEITHER,
  },
  inGo: 'Correct `JSONPath` in `+kubebuilder:selectablefield`.',
});
