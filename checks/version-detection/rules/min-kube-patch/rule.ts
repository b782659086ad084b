import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { rewriteFix } from '../../fixes.ts';

export default {
  id: 'version-detection/min-kube-patch',
  severity: 'warning',
  summary: 'A `minKubeVersion` whose patch is not 0.',
  clause: 'min-kube-version',
  *find({ minKubes }) {
    for (const minKube of minKubes) {
      if (minKube.state !== 'valid' || minKube.version.patch === 0) continue;
      const { text, version, first } = minKube;
      const minor = `${version.major}.${version.minor}`;
      const clusters = first?.kubernetes === minor ? `an OpenShift ${first.openshift} cluster` : 'a cluster';
      yield {
        ...minKube.site,
        message: `The patch number of ${code(text)} counts too, so the operator does not install on ${clusters} that reports an earlier ${minor} patch.`,
        remedy: `Write \`${minor}.0\`, unless the operator needs a fix from that very patch.`,
        fixes: rewriteFix(minKube, `${minor}.0`, false),
      };
    }
  },
} satisfies Rule<Analysis>;
