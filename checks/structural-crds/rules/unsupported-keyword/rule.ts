import type { Fix } from '../../../core/types.ts';
import { fixFrom, removeField, renameKey, setField } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { PRESERVE } from '../../model/decoding/keywords.ts';

const INSTEAD: Record<string, string> = {
  $ref: 'Write the schema out in place. If it refers to itself, stop at some depth with `x-kubernetes-preserve-unknown-fields: true`.',
  definitions: 'Write each definition out where it is used, and remove `definitions`.',
  patternProperties: 'Describe the values with `additionalProperties`, and check the keys with a CEL rule.',
  dependencies: 'Say it with a CEL rule, such as `!has(self.a) || has(self.b)`.',
  items: 'Give `items` one schema for all items, with no `-` before it.',
  uniqueItems: 'Use `x-kubernetes-list-type: set`, which refuses repeats too.',
};

export default causeRule({
  id: 'structural-crds/unsupported-keyword',
  severity: 'error',
  summary: 'A JSON Schema keyword that CRDs do not support, such as `$ref`.',
  clause: 'keywords',
  messages: {
    'keyword-unsupported': ({ name, key }) =>
      key === 'items'
        ? `${name} has a list under \`items\`, and CRD schemas have no tuples.`
        : `${name} uses \`${key}${key === 'uniqueItems' ? ': true' : ''}\`, which CRD schemas do not support.`,
  },
  remedy: 'Remove it.',
  remedies: { 'keyword-unsupported': ({ key }) => INSTEAD[key] },
  inGo: 'For a recursive field use `+kubebuilder:validation:Schemaless` with `+kubebuilder:pruning:PreserveUnknownFields`; for unique items, `+listType=set`.',
  fixes({ node, path }, manifest) {
    const keyword = path.at(-1);
    const replace = (title: string, key: string, value: string | boolean): Fix[] =>
      node?.raw[key] === undefined
        ? fixFrom(title, false, renameKey(manifest, path, key), setField(manifest, path, value))
        : [];
    if (keyword === '$ref') return replace('End the schema here, and keep whatever is below', PRESERVE, true);
    if (keyword === 'uniqueItems') return replace('Make the list a set', 'x-kubernetes-list-type', 'set');
    const [only, second] = node?.tuple ?? [];
    if (keyword === 'items')
      return only && !second
        ? fixFrom('Use the one schema for all items', false, setField(manifest, path, only.raw))
        : [];
    return fixFrom(`Remove \`${keyword}\``, false, removeField(manifest, path));
  },
});
