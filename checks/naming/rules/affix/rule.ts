import type { Rule } from '../../../core/convention.ts';
import { code, shellWord } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { SHORT_NAME_RULE } from '../../model/short-name.ts';
import { atName, renameTo } from '../problems.ts';

export default {
  id: 'naming/affix',
  severity: 'note',
  summary: 'A new ClusterOperator name that keeps `cluster-` or `-operator`.',
  clause: 'drop-the-affixes',
  *find({ manifests, missing }) {
    for (const { manifest, name, short, nameFaults, isSettled } of manifests) {
      if (isSettled || nameFaults.length > 0 || name === short) continue;
      yield {
        ...atName(manifest),
        message: `${SHORT_NAME_RULE}, which would make ${code(name)} ${code(short)}. Nothing enforces this.`,
        remedy: `If it has not shipped yet, call it ${code(short)}, here and in the operator’s code. If it has, keep the name.`,
        fixes: renameTo(manifest, short),
      };
    }
    for (const { at, word, short, matches } of missing.filter(({ blamesAffix }) => blamesAffix)) {
      yield {
        at,
        message: `This cluster has no ClusterOperator ${code(word)}, and that alone is not a bug. ${SHORT_NAME_RULE}.`,
        remedy:
          matches.length > 0
            ? `Try ${code(`oc get co ${shellWord(short)}`)}.`
            : `If the operator has a ClusterOperator, it is probably ${code(short)}. \`oc get co\` lists them all.`,
      };
    }
  },
} satisfies Rule<Analysis>;
