import type { Fix } from '../../../core/types.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { asIntOrString } from '../../findings/int-or-string.ts';
import { impliedType, intOrStringJunctor, pathOf, type Schema } from '../../model/crd/schema.ts';
import { PRESERVE } from '../../model/decoding/keywords.ts';

function likelyType(node: Schema): string | undefined {
  const sample = node.default ?? node.enum?.[0];
  if (!node.parent || node.embeddedResource || node.additionalProperties || node.key === 'metadata') return 'object';
  if (node.listType !== undefined || Array.isArray(sample)) return 'array';
  if (typeof sample === 'number') return Number.isInteger(sample) ? 'integer' : 'number';
  if (sample !== undefined && sample !== null) return typeof sample;
  if (node.format.startsWith('int') || (node.minimum ?? node.maximum) !== undefined) return 'integer';
  return node.pattern || node.format || (node.minLength ?? node.maxLength) !== undefined ? 'string' : undefined;
}

function fixesFor(node: Schema, manifest: Manifest): Fix[] {
  const add = (key: string, value: string | boolean, safe = false, purpose = ''): Fix[] =>
    fixFrom(`Add \`${key}: ${value}\`${purpose}`, safe, setField(manifest, pathOf(node, key), value));
  const implied = impliedType(node);
  if (implied) return add('type', implied, true);
  if (intOrStringJunctor(node)) return asIntOrString(node, manifest);
  const likely = likelyType(node);
  if (likely) return add('type', likely);
  // A bare object would be accepted, and then lose every field.
  const asObject = fixFrom(
    'Add `type: object`, and keep any field in it',
    false,
    setField(manifest, pathOf(node), { ...node.raw, type: 'object', [PRESERVE]: true }),
  );
  const isSection = !node.parent?.parent && (node.key === 'spec' || node.key === 'status');
  return [
    ...(isSection ? asObject : [...add('type', 'string'), ...asObject]),
    ...(node.preserveUnknownFields ? [] : add(PRESERVE, true, false, ', to take any value')),
  ];
}

export default causeRule({
  id: 'structural-crds/missing-type',
  severity: 'error',
  summary: 'A field in the schema without `type`.',
  clause: 'structural',
  messages: {
    'type-missing': ({ name }) => `${name} has no \`type\`, so the schema is not structural.`,
    'int-or-string-untyped': ({ name }) => `${name} says "integer or string" in a form that the server does not allow.`,
  },
  remedy:
    'Add a `type`, such as `string` or `object`. For a value of any shape, or to end a recursion, use `x-kubernetes-preserve-unknown-fields: true`.',
  remedies: {
    'type-missing': ({ node }) =>
      node &&
      intOrStringJunctor(node) &&
      'Say "integer or string" with `x-kubernetes-int-or-string: true`, which stands in for the type.',
  },
  inGo: 'Put `+kubebuilder:validation:Type=<type>` on the Go field. Use `intstr.IntOrString` for a port, and for any shape or a recursion, `+kubebuilder:validation:Schemaless` with `+kubebuilder:pruning:PreserveUnknownFields`.',
  fixes: ({ node }, manifest) => (node ? fixesFor(node, manifest) : []),
});
