import type { Rule } from '../../../core/convention.ts';
import { code, list, shellWord } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import type { DiffGap } from '../../read/diff/parts.ts';

const MISSING: Record<DiffGap['missing'], string> = {
  kind: "does not show the object's `kind`",
  'api-version': "does not show the object's `apiVersion`",
  parents: 'does not show which field the changed lines are under, such as `labels` or `annotations`',
  yaml: 'shows lines that do not read as YAML by themselves',
  rest: 'hides some of the object, such as an annotation that changes how it is applied',
};

const FULL_DIFF = 'git diff -U100000';

function fullDiffCommand(file: string): string {
  const command = `${FULL_DIFF} -- ${shellWord(file)}`;
  // `code` shortens long text, and half a command is worse than none.
  return file && code(command) === `\`${command}\`` ? code(command) : code(FULL_DIFF);
}

export default {
  id: 'label-removal/incomplete-diff',
  severity: 'warning',
  summary: 'A diff that shows too little of a manifest for a sure answer.',
  clause: 'test-the-upgrade',
  leavesUnjudged: true,
  *find({ gaps }) {
    for (const { at, file, missing, removedKeys, addedDashKeys, nearMetadata } of gaps) {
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
        message: `Cannot tell for sure what this change does: the diff ${MISSING[missing]}.${dropped}${dashed}`,
        remedy: `Make the diff again with the whole file in it: ${fullDiffCommand(file)}, with the same commits as before. Or give the whole old and new manifests.`,
      };
    }
  },
} satisfies Rule<Analysis>;
