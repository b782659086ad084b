import type { Json } from '../../../core/json.ts';
import type { Fix } from '../../../core/types.ts';
import { code, list } from '../../../core/wording.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { fixFrom, removeField, setField } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { pathOf, type Schema } from '../../model/crd/schema.ts';

function fixesFor(node: Schema, manifest: Manifest): Fix[] {
  const names = [...node.properties].filter(([name]) => name === 'name' || name === 'generateName');
  const extras = Object.keys(node.raw).filter((key) => key !== 'type' && key !== 'properties');
  if (extras.join() === 'description' && names.length === node.properties.size) {
    return fixFrom('Remove the description', true, removeField(manifest, pathOf(node, 'description')));
  }
  const restricts = ({ raw }: Schema): boolean =>
    Object.keys(raw).some((key) => key !== 'type' && key !== 'description');
  const kept = names.filter(([, property]) => restricts(property)).map(([name, { raw }]) => [name, raw]);
  const bare: Json = { type: 'object', ...(kept.length > 0 && { properties: Object.fromEntries(kept) }) };
  return fixFrom('Leave `metadata` to the server', false, setField(manifest, pathOf(node), bare));
}

export default causeRule({
  id: 'structural-crds/root-metadata',
  severity: 'error',
  summary: "More than `name` and `generateName` specified under the root's `metadata`.",
  clause: 'structural',
  messages: {
    'root-metadata'({ fields, keywords }) {
      const declares = fields.length > 0 && `declares ${list(fields.map(code), 'and', 3)}`;
      const extras = [declares, keywords.length > 0 && `has ${list(keywords.map(code))}`]
        .filter(Boolean)
        .join(', and ');
      return `The root's \`metadata\` ${extras}. A structural schema may restrict only \`name\` and \`generateName\` there.`;
    },
  },
  remedy: 'Cut it down to `metadata: {type: object}`. The server knows the fields of `metadata` itself.',
  inGo: 'Embed `metav1.ObjectMeta` with no `+kubebuilder:validation` marker, and use a current controller-gen (`controller-gen crd`): early ones wrote out all of `metadata`.',
  fixes: ({ node }, manifest) => (node ? fixesFor(node, manifest) : []),
});
