import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { rewriteFix } from '../../fixes.ts';
import { OLM } from '../../wording.ts';

export default {
  id: 'version-detection/min-kube-invalid',
  severity: 'error',
  summary: 'A `minKubeVersion` that OLM cannot read.',
  clause: 'min-kube-version',
  *find({ minKubes, decoded }) {
    for (const minKube of minKubes) {
      if (minKube.state !== 'invalid') continue;
      const { text, isString, meant } = minKube;
      const release = meant?.release ? `, the Kubernetes of OpenShift ${meant.release}` : '';
      yield {
        ...minKube.site,
        message: isString
          ? `${OLM} cannot read \`minKubeVersion\` ${code(text)}, so the operator stays Pending on every cluster.`
          : `\`minKubeVersion\` ${code(text)} is not a string, so the bundle fails to unpack on every cluster.`,
        remedy: meant
          ? `Write ${code(meant.value)}${release}. The field takes exactly three numbers.`
          : 'Write exactly three numbers, such as `1.25.0`. The field takes no range.',
        fixes: rewriteFix(minKube, meant?.value, meant?.isCertain ?? false),
      };
    }
    yield* decoded('min-kube-invalid');
  },
} satisfies Rule<Analysis>;
