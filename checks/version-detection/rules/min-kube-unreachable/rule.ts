import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { rewriteFix } from '../../fixes.ts';

export default {
  id: 'version-detection/min-kube-unreachable',
  severity: 'error',
  summary: 'A `minKubeVersion` that no Kubernetes meets, such as `4.6.0`.',
  clause: 'min-kube-version',
  *find({ minKubes, decoded }) {
    for (const minKube of minKubes) {
      if (minKube.state !== 'unreachable') continue;
      const { text, meant } = minKube;
      yield {
        ...minKube.site,
        message: `No Kubernetes meets \`minKubeVersion\` ${code(text)}, so the operator stays Pending on every cluster.`,
        remedy: meant
          ? `The field takes a Kubernetes version. For OpenShift ${meant.release}, write ${code(meant.value)}.`
          : 'Write a Kubernetes version, such as `1.25.0`.',
        fixes: rewriteFix(minKube, meant?.value, false),
      };
    }
    yield* decoded('min-kube-unreachable');
  },
} satisfies Rule<Analysis>;
