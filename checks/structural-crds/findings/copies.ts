import { groupBy } from '../../core/collections.ts';
import type { Problem, Rule } from '../../core/convention.ts';
import type { Fix } from '../../core/types.ts';
import type { Analysis, InputCrd } from '../analysis.ts';

/** One fix that covers every copy, so that the finding does not just move to the next. */
function joinFixes([first, ...others]: Problem[]): Fix[] {
  return (first?.fixes ?? []).map((fix) => {
    const alike = [fix, ...others.flatMap((other) => other.fixes?.filter(({ title }) => title === fix.title) ?? [])];
    return { ...fix, safe: alike.every(({ safe }) => safe), edits: alike.flatMap(({ edits }) => edits) };
  });
}

function join(problems: Problem[]): Problem[] {
  // A lowered severity marks the copy that matters less, such as a bundle's.
  const ordered = problems.toSorted((a, b) => Number(a.severity !== undefined) - Number(b.severity !== undefined));
  const [first, ...others] = ordered;
  if (!first || others.length === 0) return problems;
  return [{ ...first, alsoAt: others.map(({ at }) => at), fixes: joinFixes(ordered) }];
}

function onceEach(problems: Problem[], crds: InputCrd[]): Problem[] {
  const groupOf = new Map(crds.map(({ manifest, copyGroup }) => [manifest.ref, copyGroup]));
  const places = new Set<string>();
  // Through a YAML alias, one line can be at fault in several places.
  const distinct = problems.filter(({ at, path, message }) => {
    const place = `${at.source.index} ${at.start} ${at.end} ${message} ${path?.slice(path.lastIndexOf('.'))}`;
    return places.size < places.add(place).size;
  });
  const alike = groupBy(distinct, (problem) => {
    const group = problem.object && groupOf.get(problem.object);
    return group ? `${group} ${problem.path} ${problem.serverPath}` : problem;
  });
  return [...alike.values()].flatMap(join);
}

/** Reports a fault that identical copies of a CRD share only once. */
export function onceForCopies(rule: Rule<Analysis>): Rule<Analysis> {
  return {
    ...rule,
    find(analysis) {
      const problems = [...rule.find(analysis)];
      return problems.length > 1 ? onceEach(problems, analysis.crds) : problems;
    },
  };
}
