import { groupBy } from '../../core/collections.ts';
import type { Problem, Rule } from '../../core/convention.ts';
import type { Edit, Fix } from '../../core/types.ts';
import { isProven, provenFix } from '../../input/fix-intent.ts';
import type { Analysis } from '../analysis.ts';
import type { FoundProblem } from './cause-rule.ts';

type Found = Problem & Pick<FoundProblem, 'identity'>;

/** One fix that covers every copy, so that the finding does not just move to the next. */
function joinFixes(copies: Problem[]): Fix[] {
  return [
    ...groupBy(
      copies.flatMap(({ fixes = [] }) => fixes),
      ({ title }) => title,
    ),
  ].map(([title, alike]) => {
    // The copies can share a way out, such as one `minKubeVersion`.
    const keyOf = ({ start, end, file }: Edit): string => `${start} ${end} ${file}`;
    const join = (): Edit[] => [
      ...new Map(alike.flatMap((fix) => fix.edits).map((edit) => [keyOf(edit), edit])).values(),
    ];
    if (alike.every(isProven)) return provenFix(title, join);
    return { title, safe: alike.every(({ safe }) => safe), edits: join() };
  });
}

/** At the copy that the author edits, with the words and the severity of the copy that fares worst. */
function join(problems: Problem[], rule: Rule<Analysis>, { copies }: Analysis): Problem[] {
  const rankOf = ({ object }: Problem): number => (object && copies.get(object)?.rank) ?? 0;
  const weightOf = ({ severity = rule.severity }: Problem): number => ['note', 'warning', 'error'].indexOf(severity);
  const ordered = problems.toSorted((a, b) => rankOf(a) - rankOf(b));
  const [edited, ...others] = ordered;
  // Of two that weigh the same, the longer also says what its applier does.
  const [worst] = ordered.toSorted((a, b) => weightOf(b) - weightOf(a) || b.message.length - a.message.length);
  if (!edited || !worst || others.length === 0) return problems;
  const { message, severity } = worst;
  const remedy = weightOf(edited) < weightOf(worst) ? worst.remedy : edited.remedy;
  return [{ ...edited, message, severity, remedy, alsoAt: others.map(({ at }) => at), fixes: joinFixes(ordered) }];
}

/** Reports a fault that the copies of a CRD share only once. */
export function onceForCopies(rule: Rule<Analysis>): Rule<Analysis> {
  function find(analysis: Analysis): Problem[] {
    const places = new Set<string>();
    // Through a YAML alias, one line can be at fault in several places.
    const distinct: Found[] = [...rule.find(analysis)].filter(({ at, path, message }) => {
      const place = `${at.source.index} ${at.start} ${at.end} ${message} ${path?.slice(path.lastIndexOf('.'))}`;
      return places.size < places.add(place).size;
    });
    const alike = groupBy(distinct, (problem) => {
      const { object, path, message, identity = message } = problem;
      return object && analysis.copies.has(object) ? `${object.name} ${path} ${identity}` : problem;
    });
    return [...alike.values()].flatMap((problems) => join(problems, rule, analysis));
  }
  return { ...rule, find };
}
