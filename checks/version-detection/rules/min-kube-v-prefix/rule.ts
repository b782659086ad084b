import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { rewriteFix } from '../../fixes.ts';

export default {
  id: 'version-detection/min-kube-v-prefix',
  severity: 'warning',
  summary: 'A `minKubeVersion` with a leading `v`: OLM accepts it, operator-sdk does not.',
  clause: 'min-kube-version',
  *find({ minKubes }) {
    for (const minKube of minKubes) {
      if (minKube.state !== 'valid' || !minKube.text.startsWith('v')) continue;
      yield {
        ...minKube.site,
        message: `A cluster accepts the \`v\` in ${code(minKube.text)}, but \`operator-sdk bundle validate\` fails on it.`,
        remedy: 'Drop the `v`.',
        fixes: rewriteFix(minKube, minKube.text.slice(1), true),
      };
    }
  },
} satisfies Rule<Analysis>;
