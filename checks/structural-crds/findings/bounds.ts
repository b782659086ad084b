// Words for the bounds that bring the cost of a CEL expression down.
import { code, list } from '../../core/wording.ts';
import { NOUNS } from '../model/cel/language/keys.ts';
import { nameOf } from '../model/crd/cause.ts';
import type { Bound } from '../model/crd/cause-codes.ts';
import type { NamedCause } from './cause-rule.ts';

export const BOUNDS_ADVICE = {
  remedy: 'Add `maxItems`, `maxLength` or `maxProperties` to what the rule reads, and to each list or map around it.',
  inGo: 'Bound those fields with `+kubebuilder:validation:MaxItems`, `MaxLength` or `MaxProperties`.',
};

/** "rule on `spec.hosts`" */
export function expressionOf({ key, name }: NamedCause): string {
  return `${key === 'rule' ? NOUNS.rule : NOUNS.messageExpression} on ${name}`;
}

export function listBounds(bounds: Bound[], word: (bound: Bound) => string): string {
  return list(bounds.map(word), 'and', 5);
}

/** controller-gen has a prefix for a list's items, and reaches deeper values only through a type of their own. */
export function markerFor({ node, keyword }: Bound, value: number | string): string {
  const [name, { parent }] = [`M${keyword.slice(1)}=${value}`, node];
  if (node.keyword === 'properties')
    return `\`+kubebuilder:validation:${name}\` on the field ${code(String(node.key))}`;
  if (node.keyword === 'items' && parent?.keyword === 'properties') {
    return `\`+kubebuilder:validation:items:${name}\` on the field ${code(String(parent.key))}`;
  }
  return `\`+kubebuilder:validation:${name}\` on a named type for ${nameOf(node)}`;
}

export function whyUnbounded(bounds: Bound[]): string {
  const missing = bounds.filter(({ node, keyword }) => node[keyword] === undefined);
  if (missing.length === 0) return 'The bounds on what it reads, or on the lists around it, are too wide.';
  const lacks = listBounds(missing, ({ node, keyword }) => `${nameOf(node)} has no \`${keyword}\``);
  return `${lacks}, so the server assumes the most that fits in a 3 MiB request.`;
}
