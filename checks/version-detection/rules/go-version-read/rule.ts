import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';

export default {
  id: 'version-detection/go-version-read',
  severity: 'note',
  summary: "Go that reads ClusterVersion's version, with no comparison in sight.",
  clause: 'not-clusterversion',
  *find({ go }) {
    for (const { read, field, comparison } of go.versionUses) {
      if (comparison) continue;
      yield {
        at: read,
        message: `This reads ClusterVersion's ${code(field)}. No comparison was found in the Go that was checked.`,
        remedy:
          'Showing or reporting the version is fine. If it decides what the operator does, ask the API server which APIs it has instead.',
      };
    }
  },
} satisfies Rule<Analysis>;
