import type { Problem, Rule } from '../../../core/convention.ts';
import type { Analysis, Loss } from '../../analysis.ts';
import { onceForCopies } from '../../findings/catalog-copies.ts';
import { describeLoss } from '../../findings/catalog-losses.ts';
import { packageRef } from '../../sites.ts';

function problemOf(loss: Loss): Problem {
  const severity = loss.wasDeprecated || loss.type === 'release' ? 'warning' : 'error';
  return { ...loss.site, ...describeLoss(loss), code: loss.type, severity };
}

export default {
  id: 'version-detection/catalog-strands-users',
  severity: 'error',
  summary: 'A change to a catalog that removes a package, a channel, or the way forward from a published version.',
  clause: 'catalog',
  find: ({ catalogs, deletedPackages }) => [
    ...onceForCopies(catalogs, ({ losses }) =>
      losses.map((loss) => ({
        key: JSON.stringify([loss.type, loss.subject, loss.versions]),
        problem: problemOf(loss),
      })),
    ),
    ...deletedPackages.map((loss) => ({ ...problemOf(loss), object: packageRef(loss.subject) })),
  ],
} satisfies Rule<Analysis>;
