import type { Rule } from '../../../core/convention.ts';
import { code, list } from '../../../core/wording.ts';
import type { Analysis, DiffGap } from '../../analysis.ts';

const MISSING: Record<DiffGap['missing'], string> = {
  kind: "does not show the object's `kind`",
  'api-version': "does not show the object's `apiVersion`",
  parents: 'does not show which field the changed lines are under, such as `labels` or `annotations`',
  yaml: 'shows lines that do not read as YAML by themselves',
};

export default {
  id: 'label-removal/incomplete-diff',
  severity: 'warning',
  summary: 'A diff that shows too little of a manifest to simulate the upgrade.',
  clause: 'test-the-upgrade',
  *find({ gaps }) {
    for (const { at, missing, removedKeys, addedDashKeys, nearMetadata } of gaps) {
      const dropped =
        nearMetadata && removedKeys.length > 0
          ? ` It drops ${list(removedKeys.map(code))}, and a dropped label or annotation often stays on upgraded clusters.`
          : '';
      const dashed =
        addedDashKeys.length > 0
          ? ` It adds ${list(addedDashKeys.map(code))}: library-go reads that as a removal, and under the other appliers it is refused.`
          : '';
      yield {
        at,
        ...(!nearMetadata && { severity: 'note' as const }),
        message: `Cannot tell what this change does: the diff ${MISSING[missing]}.${dropped}${dashed}`,
        remedy: 'Paste the output of `git diff -U1000`, or give the whole old and new manifests.',
      };
    }
  },
} satisfies Rule<Analysis>;
