import { BOUNDS_ADVICE, expressionOf, listBounds, markerFor, whyUnbounded } from '../../findings/bounds.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { nameOf } from '../../model/crd/cause.ts';

export default causeRule({
  id: 'structural-crds/unbounded-loop',
  severity: 'note',
  summary: 'A CEL rule that a list, map or string without a bound brings close to the cost limit.',
  clause: 'cost-limit',
  messages: {
    'cost-near-limit': (cause) =>
      `The estimated cost of a ${expressionOf(cause)} is ${Math.floor(100 * cause.share)}% of the limit, so a small change may get the CRD refused. ${whyUnbounded(cause.bounds ?? [])}`,
  },
  ...BOUNDS_ADVICE,
  remedies: {
    'cost-near-limit': ({ bounds = [] }) => ({
      remedy: `Add ${listBounds(bounds, ({ node, keyword }) => `\`${keyword}\` to ${nameOf(node)}`)}.`,
      inGo: `Put ${listBounds(bounds, (bound) => markerFor(bound, 'N'))}.`,
    }),
  },
});
