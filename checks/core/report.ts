import { clauseAddress, conventionOf, ruleAddress } from './addresses.ts';
import { memoised } from './collections.ts';
import { INTERNAL_ERROR, type Outcome, type Problem, type RuleDescription } from './convention.ts';
import { type Claim, LABELS_ONLY } from './coverage.ts';
import { isSilenced } from './ignore-comments.ts';
import { inInput, inInputOrder, type Span } from './source.ts';
import type { Coverage, Finding, Options, ReportOf, Role, RuleInfo, Skipped, VerdictBase } from './types.ts';

export function describeRule(rule: RuleDescription, site?: string): RuleInfo {
  return {
    id: rule.id,
    severity: rule.severity,
    summary: rule.summary,
    url: ruleAddress(rule.id, site),
    clauseUrl: clauseAddress(`${conventionOf(rule.id)}#${rule.clause}`, site),
  };
}

/** Moves each item to its place in what the user gave, and sorts them by it. */
function placed<Item extends { at: Span }>(items: Item[]): Item[] {
  return items.map((item) => ({ ...item, at: inInput(item.at) })).sort(inInputOrder);
}

function fileAndLine({ source, start }: Span): { file: string; role?: Role; line: number } {
  return { file: source.name, ...(source.role && { role: source.role }), line: source.position(start).line };
}

function toFinding(rule: RuleInfo, problem: Problem): Finding {
  const { source, start, end } = problem.at;
  const last = source.position(end);
  return {
    rule: rule.id,
    severity: problem.severity ?? rule.severity,
    message: problem.message,
    remedy: problem.remedy,
    url: rule.url,
    clauseUrl: rule.clauseUrl,
    ...fileAndLine(problem.at),
    column: source.position(start).column,
    endLine: last.line,
    endColumn: last.column,
    ...(problem.object && { object: problem.object }),
    ...(problem.path && { path: problem.path }),
    ...(problem.serverPath && { serverPath: problem.serverPath }),
    ...(problem.code && { code: problem.code }),
    fixes: problem.fixes ?? [],
    ...(problem.alsoAt?.length && { alsoAt: problem.alsoAt.map((at) => fileAndLine(inInput(at))) }),
  };
}

/** No ignore, configuration or base commit excuses a fault of our own. */
export function isExcusable({ rule }: Pick<Finding, 'rule'>): boolean {
  return rule !== INTERNAL_ERROR.id;
}

function collectFindings(problems: Outcome<never>['problems'], options: Options): Finding[] {
  const ignored = new Set(options.ignore);
  const describe = memoised((rule: RuleDescription) => describeRule(rule, options.site));
  const isExcused = (rule: string, { at, alsoAt = [] }: Problem): boolean =>
    isExcusable({ rule }) &&
    (ignored.has(rule) || at.source.background || [at, ...alsoAt].some((place) => isSilenced(place, rule)));
  const standing = problems.filter(({ rule, problem }) => !isExcused(rule.id, problem));
  return placed(standing.map(({ rule, problem }) => ({ ...problem, rule }))).map((problem) =>
    toFinding(describe(problem.rule), problem),
  );
}

function toCoverage({ at, state, code, reason, what, rule, asked }: Claim): Coverage {
  const { source, start, end } = at;
  const isShown = !source.background || state === 'failed';
  return {
    ...fileAndLine(at),
    endLine: source.position(Math.max(start, end - 1)).line,
    state,
    code,
    ...(reason && (isShown || (source.role && state === 'not-judged')) && { reason }),
    ...(what && { what }),
    ...(rule && isShown && { rule }),
    ...(isShown && (!source.discovered || source.changed || asked) && { named: true }),
  };
}

function placeOf({ file, role, line }: Coverage): Omit<Skipped, 'reason'> {
  return { file, ...(role && { role }), line };
}

/** The coverage, with the lists that are views of it. */
export function withViews(coverage: Coverage[]): Omit<ReportOf<never>, 'findings' | 'verdicts' | 'optionsRead'> {
  const explained = coverage.filter((entry): entry is Coverage & Skipped => Boolean(entry.reason) && !entry.rule);
  return {
    skipped: explained
      .filter(({ state }) => state !== 'judged')
      .map((entry) => ({
        ...placeOf(entry),
        reason: entry.reason,
        ...(entry.named && entry.state !== 'irrelevant' && { named: true as const }),
      })),
    recognised: coverage.flatMap((entry) => (entry.what ? { ...placeOf(entry), what: entry.what } : [])),
    withoutVerdict: explained
      .filter(({ code }) => code === LABELS_ONLY)
      .map((entry) => ({ ...placeOf(entry), reason: entry.reason })),
    coverage,
  };
}

/** Joins the outcomes into one report, in input order. `ledger` covers every input. */
export function assembleReport<Verdict extends VerdictBase>(
  outcomes: Outcome<Verdict>[],
  ledger: Claim[],
  options: Options,
): ReportOf<Verdict> {
  // Copied by descriptor: a spread would work out the fields that a verdict builds only on demand.
  const verdicts = outcomes
    .flatMap((outcome): { at: Span }[] => outcome.verdicts)
    .map((verdict) => {
      const { at: _, ...fields } = Object.getOwnPropertyDescriptors(verdict);
      return { at: verdict.at, fields };
    });
  const leftOut = (options.leftOut ?? []).map(
    ({ file, line, reason }): Coverage => ({
      file,
      line,
      endLine: line,
      state: 'irrelevant',
      code: 'left-out',
      reason,
    }),
  );
  return {
    findings: collectFindings(
      outcomes.flatMap((outcome) => outcome.problems),
      options,
    ),
    verdicts: placed(verdicts).map(
      ({ at, fields }) => Object.assign(Object.defineProperties({}, fields), fileAndLine(at)) as Verdict,
    ),
    ...withViews([...placed(ledger).map(toCoverage), ...leftOut]),
    optionsRead: [...new Set(outcomes.flatMap((outcome) => outcome.optionsRead ?? []))],
  };
}
