import { fixFrom, setField } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { PRESERVE } from '../../model/decoding/keywords.ts';

export default causeRule({
  id: 'structural-crds/missing-items',
  severity: 'error',
  summary: 'An array with no schema for its items.',
  clause: 'structural',
  messages: {
    'items-missing': ({ name }) =>
      `${name} is an array with no schema under \`items\`, so the schema is not structural.`,
    'map-list-without-items': ({ name }) => `${name} is a map list with no schema for its items.`,
  },
  remedy:
    'Add `items` with a `type`. For items of any shape, use `items: {x-kubernetes-preserve-unknown-fields: true}`.',
  inGo: 'Use a Go slice, and drop `+kubebuilder:validation:Type=array`. For items of any shape, use `[]apiextensionsv1.JSON`.',
  fixes: ({ path }, manifest) => [
    ...fixFrom('Make the items strings', false, setField(manifest, path, { type: 'string' })),
    ...fixFrom('Take items of any shape', false, setField(manifest, path, { [PRESERVE]: true })),
  ],
});
