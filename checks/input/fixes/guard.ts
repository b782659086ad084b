import type { Outcome, Problem } from '../../core/convention.ts';
import { inInput } from '../../core/source.ts';
import type { Fix } from '../../core/types.ts';
import type { Workspace } from '../../core/workspace.ts';

/**
 * Withholds each fix that would change a value other than those it means to, such as through an alias.
 * The others keep every comment.
 */
export async function guardFixes<Verdict>(
  outcomes: Outcome<Verdict>[],
  workspace: Workspace,
): Promise<Outcome<Verdict>[]> {
  // The offsets of a source that was made from another, such as one side of a diff, fit no input.
  const fixesOf = ({ at, fixes = [] }: Problem): Fix[] => (inInput(at).source === at.source ? fixes : []);
  const choices = outcomes.flatMap(({ problems }) => problems.map(({ problem }) => fixesOf(problem)));
  const harmless = choices.some(({ length }) => length > 0)
    ? (await import('./harmless.ts')).harmlessFixes(choices, workspace)
    : new Map<Fix, Fix>();
  const offered = (fix: Fix): Fix | [] => harmless.get(fix) ?? [];
  return outcomes.map((outcome) => ({
    ...outcome,
    problems: outcome.problems.map(({ rule, problem }) => ({
      rule,
      problem: { ...problem, fixes: problem.fixes?.flatMap(offered) },
    })),
  }));
}
