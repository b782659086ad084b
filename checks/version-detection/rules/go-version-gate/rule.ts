import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';

export default {
  id: 'version-detection/go-version-gate',
  severity: 'warning',
  summary: "Go that compares ClusterVersion's version.",
  clause: 'not-clusterversion',
  *find({ go }) {
    for (const { read, field, comparison } of go.versionUses) {
      if (!comparison) continue;
      const { line } = read.source.position(read.start);
      const file = read.source === comparison.source ? '' : ` of ${code(read.source.name)}`;
      yield {
        at: comparison,
        message: `This compares the version that line ${line}${file} reads from ClusterVersion's ${code(field)}. During an update, that is not what the whole cluster runs.`,
        remedy:
          'Ask the API server whether it has the API that this check stands for (API discovery). Set `minKubeVersion` for the oldest release.',
      };
    }
  },
} satisfies Rule<Analysis>;
