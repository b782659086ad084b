import type { JsonObject } from '../../../core/json.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import { causeRule } from '../../cause-rule.ts';
import { INT_OR_STRING } from '../../decode/keywords.ts';
import { intOrStringJunctor, pathOf } from '../../schema.ts';

export default causeRule({
  id: 'structural-crds/int-or-string',
  severity: 'error',
  summary: '"Integer or string" in a form that is not structural.',
  clause: 'structural',
  remedy: 'Replace the junctor with `x-kubernetes-int-or-string: true`, and give no `type`.',
  inGo: 'Use `intstr.IntOrString`, or put `+kubebuilder:validation:XIntOrString` on the field.',
  fixes({ node, path }, manifest) {
    const junctor = node && intOrStringJunctor(node);
    if (!junctor || path.at(-1) !== junctor) return [];
    // A branch's checks hold only for its own type, so they mean the same one level up.
    const merged: JsonObject = Object.assign({}, ...node[junctor].map(({ raw }) => raw), node.raw);
    const { type: _, [junctor]: __, ...kept } = merged;
    const edits = setField(manifest, pathOf(node), { ...kept, [INT_OR_STRING]: true });
    return fixFrom(`Use \`${INT_OR_STRING}\``, false, edits);
  },
});
