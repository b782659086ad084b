import type { Rule } from '../../../core/convention.ts';
import { code, shellWord } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { CUSTOM } from '../../custom.ts';
import { atName, renameTo } from '../../problems.ts';

export default {
  id: 'naming/affix',
  severity: 'note',
  summary: 'A new ClusterOperator name that keeps `cluster-` or `-operator`.',
  clause: 'drop-the-affixes',
  *find({ manifests, missing }) {
    for (const { manifest, name, customary, nameFaults, isSettled } of manifests) {
      if (isSettled || nameFaults.length > 0 || name === customary) continue;
      yield {
        ...atName(manifest),
        message: `${CUSTOM}, which would make ${code(name)} ${code(customary)}. Nothing enforces this.`,
        remedy: `If it has not shipped yet, call it ${code(customary)}, here and in the operator’s code. If it has, keep the name.`,
        fixes: renameTo(manifest, customary),
      };
    }
    for (const { at, word, customary } of missing.filter(({ blamesAffix }) => blamesAffix)) {
      yield {
        at,
        message: `No ClusterOperator is called ${code(word)}, and that alone is not a bug. ${CUSTOM}.`,
        remedy: `Try ${code(`oc get co ${shellWord(customary)}`)}.`,
      };
    }
  },
} satisfies Rule<Analysis>;
