import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { atName, renameTo } from '../problems.ts';

export default {
  id: 'naming/borrowed-name',
  severity: 'warning',
  summary: 'A ClusterOperator manifest that carries the name of another operator.',
  clause: 'valid-name',
  *find({ manifests }) {
    for (const { manifest, name, borrowed } of manifests) {
      if (!borrowed) continue;
      const { owner, component, suggestion } = borrowed;
      yield {
        ...atName(manifest),
        message: `${code(name)} is the ClusterOperator of ${code(owner.deployment)} in ${code(owner.namespace)}, but this manifest ships with ${code(component)}. An update would wait here for that other operator, and never for this one.`,
        remedy: `Give it a name of its own, such as ${code(suggestion)}, here and in the operator’s code.`,
        fixes: renameTo(manifest, suggestion),
      };
    }
  },
} satisfies Rule<Analysis>;
