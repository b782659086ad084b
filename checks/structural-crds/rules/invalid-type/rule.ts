import { code } from '../../../core/wording.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import type { Schema } from '../../model/crd/schema.ts';

const MEANT: [written: RegExp, type: string][] = [
  [/^(?:u?int\d*|integer|long)$/i, 'integer'],
  [/^(?:float\d*|double|number)$/i, 'number'],
  [/^bool(?:ean)?$/i, 'boolean'],
  [/^(?:str|string|text)$/i, 'string'],
  [/^(?:list|array)$/i, 'array'],
  [/^(?:map|dict|struct|object)$/i, 'object'],
];

const typeOf = (field: Schema | undefined): string => (field?.key === 'metadata' ? 'object' : 'string');

export default causeRule({
  id: 'structural-crds/invalid-type',
  severity: 'error',
  summary: 'A `type` that does not exist, or that cannot stand in its place.',
  clause: 'structural',
  messages: {
    'type-unknown': ({ name, value }) => `${name} has the type ${code(value)}, which does not exist.`,
    'root-type': ({ value }) => `The schema root has the type ${code(value)}, but a resource is an object.`,
    'object-field-type': ({ name, value, node }) =>
      `${name} has the type ${code(value)}, but a resource's \`${node?.key}\` is always of type \`${typeOf(node)}\`.`,
  },
  remedy: 'Use `object`, `array`, `string`, `integer`, `number` or `boolean`.',
  remedies: {
    'type-unknown': ({ value }) =>
      value === 'null' ? 'Give the type of its other values, and add `nullable: true`.' : undefined,
    'root-type': 'Set `type: object`.',
    'object-field-type': ({ node }) => `Set \`type: ${typeOf(node)}\`.`,
  },
  inGo: 'Correct or remove `+kubebuilder:validation:Type`: it takes the JSON name of a type, not the Go name.',
  fixes({ node, path, reason }, manifest) {
    const meant = reason === 'FieldValueNotSupported' && MEANT.find(([written]) => written.test(node?.type ?? ''))?.[1];
    return meant ? fixFrom(`Write \`${meant}\``, false, setField(manifest, path, meant)) : [];
  },
});
