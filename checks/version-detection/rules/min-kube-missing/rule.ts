import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { rewriteFix } from '../../fixes.ts';

export default {
  id: 'version-detection/min-kube-missing',
  severity: 'note',
  summary: 'A ClusterServiceVersion with no `minKubeVersion`.',
  clause: 'min-kube-version',
  *find({ minKubes }) {
    for (const minKube of minKubes) {
      if (minKube.state !== 'missing') continue;
      const { suggested } = minKube;
      const lowest = minKube.bundle?.releases.find(({ installs }) => installs)?.release;
      yield {
        ...minKube.site,
        message: `There is no \`minKubeVersion\`${lowest ? `, so nothing keeps this operator off releases as old as ${lowest}` : ''}.`,
        remedy: suggested
          ? `The label starts at OpenShift ${suggested.release}. To have clusters enforce that, set \`minKubeVersion\` to ${code(suggested.value)}.`
          : 'Set it to the Kubernetes version of the oldest release that you support, such as `1.25.0` for OpenShift 4.12.',
        fixes: rewriteFix(minKube, suggested?.value, false),
      };
    }
  },
} satisfies Rule<Analysis>;
