import { code, count, list } from '../../../core/wording.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import { BOUNDS_ADVICE, expressionOf, listBounds, markerFor, whyUnbounded } from '../../findings/bounds.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { nameOf } from '../../model/crd/cause.ts';
import type { Bound, CostAdvice } from '../../model/crd/cause-codes.ts';
import { pathOf } from '../../model/crd/schema.ts';
import { rewriteFixes } from '../invalid-expression/rewrite.ts';

const WITHOUT_BOUNDS = {
  string: 'Do without `string(…)` here.',
  'string-or-format':
    "Do without `string(…)` here. To put a number into a text, write `'at most %d'.format([self.max])`.",
  loop: 'Test the items in one `all` or `exists`, without building a list first.',
  optional: 'Read the field itself, after a test with `has(…)`.',
  other: 'Apply the test to the field itself, for example with `matches`, and not to a value made from it.',
};

/** To the server's precision, though it stops counting at 100. */
function timesOver(share: number): string {
  if (share > 100) return 'more than 100 times';
  return share < 1.005 ? 'just over' : `${share.toFixed(share < 1.5 ? 2 : 1)} times`;
}

function why({ bounds, unsized }: CostAdvice): string {
  if (unsized) return ` The server cannot tell how large ${code(unsized.text)} is, so no bound helps.`;
  return bounds ? ` ${bounds.length > 0 ? whyUnbounded(bounds) : 'No bound is enough.'}` : '';
}

function setting({ node, keyword, value }: Bound): string {
  return `\`${keyword}: ${value}\` on ${nameOf(node)}`;
}

function wayAround({ form, field }: NonNullable<CostAdvice['unsized']>): string {
  if (form === 'map-field')
    return `Write \`['${field}']\` in place of \`.${field}\`: the server knows the size of that.`;
  return form === 'reserved-field'
    ? `Write \`__${field}__\`: the server knows the size of that.`
    : WITHOUT_BOUNDS[form];
}

function advice({ bounds, unsized }: CostAdvice): typeof BOUNDS_ADVICE {
  if (!bounds && !unsized) return BOUNDS_ADVICE;
  if (!bounds?.length) {
    const remedy = unsized ? wayAround(unsized) : 'Simplify the expression, or split it into several.';
    return { remedy, inGo: 'Change the expression in its `+kubebuilder:validation:XValidation` marker.' };
  }
  const largest = bounds.length > 1 ? 'those are the largest values that fit' : 'that is the largest value that fits';
  return {
    remedy: `Set ${listBounds(bounds, setting)}, or less: ${largest}.`,
    inGo: `Put ${listBounds(bounds, (bound) => markerFor(bound, bound.value))}.`,
  };
}

export default causeRule({
  id: 'structural-crds/cost-exceeded',
  severity: 'error',
  summary: 'A CEL rule, or all rules of a schema together, over the limit on estimated cost.',
  clause: 'cost-limit',
  messages: {
    'expression-cost': (cause) =>
      `The estimated cost of a ${expressionOf(cause)} is ${timesOver(cause.share)} the limit.${why(cause)}`,
    'schema-cost'(cause) {
      const found = `Together, the ${count(cause.expressions, 'CEL expression')} of this schema have an estimated cost of ${timesOver(cause.share)} the limit for one schema.`;
      const among = cause.othersOverLimit ? ' that is within its own limit' : '';
      return cause.secondary ? found : `${found} This ${expressionOf(cause)} is the dearest${among}.${why(cause)}`;
    },
  },
  ...BOUNDS_ADVICE,
  remedies: { 'expression-cost': advice, 'schema-cost': advice },
  fixes(cause, manifest) {
    const bounds = ('bounds' in cause && cause.bounds) || [];
    if (bounds.length === 0) return rewriteFixes(cause, manifest);
    const edits = bounds.map(({ node, keyword, value }) => setField(manifest, pathOf(node, keyword), value));
    // Never safe: a bound refuses values that were allowed.
    return fixFrom(`Set ${list(bounds.map(setting), 'and', 3)}`, false, ...edits);
  },
});
