import { groupBy } from '../../../core/collections.ts';
import type { Rule } from '../../../core/convention.ts';
import { code, codeUpTo, list } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { explainBlock } from '../../findings/obstacles.ts';

export default {
  id: 'available/not-recommended',
  severity: 'warning',
  summary: 'A version that `oc adm upgrade` offers, but does not recommend for this cluster.',
  clause: 'upgradeable',
  *find({ clusters }) {
    for (const { knownIssues } of clusters) {
      for (const [first, ...more] of groupBy(knownIssues, ({ reason }) => reason).values()) {
        if (!first) continue;
        const versions = list(
          [first, ...more].map(({ version }) => code(version)),
          'or',
          3,
        );
        const obstacles = first.obstacles.filter((obstacle) => obstacle.code !== 'other');
        const { cause, advice } = explainBlock({ obstacles });
        yield {
          at: first.at,
          ...(!cause && { severity: 'note' }),
          message: `An update to ${versions} is not recommended${cause && `, because ${cause}`}. The cluster says ${codeUpTo(400, `${first.reason}: ${first.message}`)}.`,
          remedy:
            advice ||
            'Choose a version without known issues, or read the risk and accept it with `--allow-not-recommended`.',
        };
      }
    }
  },
} satisfies Rule<Analysis>;
