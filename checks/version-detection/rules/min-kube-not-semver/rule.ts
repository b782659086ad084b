import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { rewriteFix } from '../../fixes.ts';

export default {
  id: 'version-detection/min-kube-not-semver',
  severity: 'warning',
  summary: 'A `minKubeVersion` with a leading zero or an empty suffix, which only OLM accepts.',
  clause: 'min-kube-version',
  *find({ minKubes }) {
    for (const minKube of minKubes) {
      if (minKube.state !== 'valid' || minKube.isSemver) continue;
      const { major, minor, patch } = minKube.version;
      const plain = `${major}.${minor}.${patch}`;
      yield {
        ...minKube.site,
        message: `A cluster reads ${code(minKube.text)} as ${plain}, but \`operator-sdk bundle validate\` fails on it.`,
        remedy: `Write ${code(plain)}.`,
        fixes: rewriteFix(minKube, plain, true),
      };
    }
  },
} satisfies Rule<Analysis>;
