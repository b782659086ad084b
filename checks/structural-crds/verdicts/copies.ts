import { groupBy } from '../../core/collections.ts';
import type { Located } from '../../core/convention.ts';
import type { Analysis } from '../analysis.ts';
import type { CrdUpdateVerdict, CrdVerdict } from '../verdict.ts';
import { linesOf } from './lines.ts';

export type OnCrd = Located<CrdVerdict | CrdUpdateVerdict>;

const WORST_FIRST = ['bad', 'caution', 'unknown', 'good'];

/** Among the verdicts on equal copies of a CRD, the worst stands for all, or else that of the copy that the author edits. */
export function withCopiesMarked(verdicts: OnCrd[], copies: Analysis['copies']): OnCrd[] {
  const copyOf = ({ object }: OnCrd): ReturnType<typeof copies.get> => object && copies.get(object);
  const keyOf = (verdict: OnCrd): string => {
    // Copies that are equal now can differ in what they were.
    const update = verdict.type === 'crd-update' && [
      verdict.causes,
      verdict.changes.map(({ path, what }) => path + what),
    ];
    return JSON.stringify([copyOf(verdict)?.group, update]);
  };
  const order = (a: OnCrd, b: OnCrd): number =>
    WORST_FIRST.indexOf(a.tone) - WORST_FIRST.indexOf(b.tone) || (copyOf(a)?.rank ?? 0) - (copyOf(b)?.rank ?? 0);
  const groups = [...groupBy(verdicts.filter(copyOf).sort(order), keyOf).values()];
  const standing = new Map(groups.flatMap(([first, ...others]) => others.map((other) => [other, first?.at])));
  return verdicts.map((verdict) => {
    const at = standing.get(verdict);
    if (!at) return verdict;
    const { file, line } = linesOf(at);
    return { ...verdict, copyOf: { file, line } };
  });
}
