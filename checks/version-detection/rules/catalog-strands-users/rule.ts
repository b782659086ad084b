import type { Rule } from '../../../core/convention.ts';
import type { Analysis } from '../../analysis.ts';
import { onceForCopies } from '../../findings/catalog-copies.ts';
import { describeLoss } from '../../findings/catalog-losses.ts';

export default {
  id: 'version-detection/catalog-strands-users',
  severity: 'error',
  summary: 'A change to a catalog that removes a package, a channel, or the way forward from a published version.',
  clause: 'catalog',
  find: ({ catalogs }) =>
    onceForCopies(catalogs, ({ losses }) =>
      losses.map((loss) => ({
        key: JSON.stringify([loss.type, loss.subject, loss.versions]),
        problem: {
          ...loss.site,
          ...describeLoss(loss),
          code: loss.type,
          severity: loss.wasDeprecated || loss.type === 'release' ? 'warning' : 'error',
        },
      })),
    ),
} satisfies Rule<Analysis>;
