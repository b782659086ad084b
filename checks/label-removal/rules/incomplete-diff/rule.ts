import type { Rule } from '../../../core/convention.ts';
import { code, list, shellWord } from '../../../core/wording.ts';
import { typeInKubectlDiff } from '../../../input/diff/kubectl.ts';
import type { Analysis } from '../../analysis.ts';
import { wholeCommand } from '../../findings/removal.ts';
import type { PartialFile } from '../../read/diff/read.ts';

const MISSING: Record<PartialFile['missing'], string> = {
  kind: "does not show the object's `kind`",
  'api-version': "does not show the object's `apiVersion`",
  parents: 'does not show which field the changed lines are under, such as `labels` or `annotations`',
  yaml: 'shows lines that do not read as YAML by themselves',
  rest: 'hides some of the object, such as an annotation that changes how it is applied',
  build: 'changes a kustomization, which acts on objects that it does not show',
};

const FULL_DIFF = 'git diff -U100000';
const FULL_KUBECTL_DIFF = "KUBECTL_EXTERNAL_DIFF='diff -N -U100000' kubectl diff";

function remedyFor({ path, missing }: PartialFile): string {
  if (missing === 'build') return 'Give the output of `kustomize build` from before and after the change.';
  if (typeInKubectlDiff(path)) return `Make the diff again with whole objects in it: ${code(FULL_KUBECTL_DIFF)}.`;
  const quoted = (path && wholeCommand(`${FULL_DIFF} -- ${shellWord(path)}`)) || code(FULL_DIFF);
  return `Make the diff again with the whole file in it: ${quoted}, with the same commits as before. Or give the whole old and new manifests.`;
}

export default {
  id: 'label-removal/incomplete-diff',
  severity: 'warning',
  summary: 'A diff that shows too little of a manifest for a sure answer.',
  clause: 'test-the-upgrade',
  leavesUnjudged: true,
  *find({ partialFiles }) {
    for (const file of partialFiles) {
      const { at, missing, removedKeys, addedDashKeys } = file;
      const dropped =
        removedKeys.length > 0
          ? ` It drops ${list(removedKeys.map(code))}, and a dropped label or annotation often stays on upgraded clusters.`
          : '';
      const dashed =
        addedDashKeys.length > 0
          ? ` It adds ${list(addedDashKeys.map(code))}: library-go reads that as a removal, and under the other appliers it is refused.`
          : '';
      yield {
        at,
        within: file.span,
        code: missing,
        message: `Cannot tell for sure what this change does: the diff ${MISSING[missing]}.${dropped}${dashed}`,
        remedy: remedyFor(file),
      };
    }
  },
} satisfies Rule<Analysis>;
