import type { Rule } from '../../../core/convention.ts';
import { code, codeUpTo } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { explainBlock, patchOutlook } from '../../findings/obstacles.ts';
import { atCondition, describeCommand, itsWords, messagesOf } from '../../findings/problems.ts';

const EFFECT = 'A minor or major update is refused. Patch updates, and one that is under way, go ahead.';

function remedyFor(name: string): string {
  return `Do what its \`Upgradeable\` condition asks: ${describeCommand(name)} prints it in full.`;
}

export default {
  id: 'available/not-upgradeable',
  severity: 'warning',
  summary: 'Upgradeable=False, which keeps a minor update from starting.',
  clause: 'upgradeable',
  *find(analysis) {
    for (const operator of analysis.operators.filter(({ upgradeable }) => upgradeable === 'False')) {
      yield {
        ...atCondition(operator, 'Upgradeable'),
        message: `${code(operator.name)} reports \`Upgradeable=False\`. ${EFFECT}${itsWords(operator, 'Upgradeable')}`,
        remedy: remedyFor(operator.name),
      };
    }
    for (const { at, name } of messagesOf(analysis, 'not-upgradeable')) {
      const message = `This message means that ${code(name)} reported \`Upgradeable=False\`. ${EFFECT}`;
      yield { at, message, remedy: remedyFor(name) };
    }
    for (const { diagnosis } of analysis.clusters) {
      const block = diagnosis.minorBlock;
      // An operator that is known by name has its own finding.
      const obstacles = block?.obstacles.filter(({ operator }) => !operator) ?? [];
      if (!block || obstacles.length === 0) continue;
      const { cause, advice } = explainBlock({ obstacles });
      yield {
        at: block.at,
        message: `A minor or major update is refused, because ${cause}. ${patchOutlook(diagnosis)} The cluster says ${codeUpTo(400, block.message || block.reason)}.`,
        remedy: advice,
      };
    }
  },
} satisfies Rule<Analysis>;
