import { formatPath, isObject, type Json } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import { causeRule, type NamedCause } from '../../findings/cause-rule.ts';

function describe(found: Json): string {
  if (Array.isArray(found)) return 'a list';
  if (isObject(found)) return 'a mapping';
  return `the ${typeof found} ${code(String(found))}`;
}

function remedyFor({ path, key, expected, found }: NamedCause<'wrong-json-type'>): string {
  if (path.at(-2) === 'properties')
    return 'Give the property a schema, such as `{type: string}`. A keyword belongs beside `properties`, not under it.';
  if (key === 'type' && Array.isArray(found)) {
    return 'Give one type. For "or null" add `nullable: true`; for "integer or string" use `x-kubernetes-int-or-string: true`.';
  }
  if (key === 'required' && typeof found === 'boolean') return "List the field's name under its parent's `required`.";
  if (key === 'exclusiveMinimum' || key === 'exclusiveMaximum') {
    return `Put the number in \`${key === 'exclusiveMinimum' ? 'minimum' : 'maximum'}\`, and set \`${key}: true\`.`;
  }
  if (expected === 'base64 text')
    return 'Fill in the certificate as base64 before you apply the CRD, or leave the key out and have it injected.';
  if (expected === 'a string' && typeof found !== 'object') {
    return 'Put it in quotes. YAML reads bare words such as `y`, `no` and `on` as booleans.';
  }
  return `Write it as ${expected}${typeof found === 'string' && ['a number', 'a whole number', 'a boolean'].includes(expected) ? ', without quotes' : ''}.`;
}

export default causeRule({
  id: 'structural-crds/undecodable',
  severity: 'error',
  summary: 'A value of the wrong JSON type, which the server cannot decode.',
  clause: 'decoding',
  messages: {
    'wrong-json-type'({ path, found, expected }) {
      const name = formatPath(path.slice(typeof path.at(-1) === 'number' ? -2 : -1));
      return `${code(name)} is ${describe(found)}, where the server needs ${expected}.`;
    },
    'null-in-enum': ({ name }) =>
      `The \`enum\` of ${name} holds null, which the server cannot decode in a v1beta1 CRD.`,
    'api-version-unknown': ({ value }) => `No server serves CRDs as ${code(value)}.`,
  },
  remedy: 'Give the value the JSON type that the field has in the CRD API.',
  remedies: {
    'wrong-json-type': remedyFor,
    'null-in-enum': 'Remove the null. For a field that may be null, `nullable: true` is enough.',
    'api-version-unknown': 'Set `apiVersion: apiextensions.k8s.io/v1`.',
  },
  inGo: 'Check the marker that sets it, such as `+kubebuilder:validation:Enum`, and any patch applied after `controller-gen crd`.',
});
