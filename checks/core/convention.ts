import { type Claim, notJudged } from './coverage.ts';
import type { Span } from './source.ts';
import type { Fix, ObjectRef, Setting, Severity, VerdictBase } from './types.ts';
import { code } from './wording.ts';
import type { Manifest, Workspace } from './workspace.ts';

/** What a rule reports; the runner adds the rule's id, its addresses and the lines. */
export interface Problem {
  at: Span;
  /** What was found. Code goes in backticks; see `code`. */
  message: string;
  /** What to do. */
  remedy: string;
  /** Lower than the rule's, where the model is less sure or the server more lenient. */
  severity?: Severity;
  object?: ObjectRef;
  path?: string;
  serverPath?: string;
  fixes?: Fix[];
  /** Tells the findings of one rule apart for programs. */
  code?: string;
  /** Generated or repeated copies of the same fault. */
  alsoAt?: Span[];
  /** For a rule that `leavesUnjudged`: the part that was not judged, if it is more than `at`. */
  within?: Span;
}

export interface RuleDescription {
  /** `<slug>/<folder name>`. Permanent. */
  id: string;
  severity: Severity;
  summary: string;
  /** The anchor of its clause on the convention's page. */
  clause: string;
  /** Each of its findings means that something was not judged. */
  leavesUnjudged?: boolean;
}

export interface Rule<Analysis> extends RuleDescription {
  find(analysis: Analysis): Iterable<Problem>;
}

/** A verdict before the runner turns its span into `file` and `line`. */
export type Located<Verdict> = Verdict extends VerdictBase ? Omit<Verdict, 'file' | 'line'> & { at: Span } : never;

/** An object that the API servers of some releases refuse. It limits where a bundle that ships it installs. */
export interface ReleaseLimit {
  manifest: Manifest;
  /** Kubernetes minors. */
  refusedBy: string[];
  /** A sentence that says what they refuse. */
  reason: string;
}

/** An upgrade from one version of an object to another that a cluster refuses. It marks a step in a catalog. */
export interface FailedUpgrade {
  from: Span;
  to: Span;
  /** One sentence. */
  reason: string;
}

export interface Model<Analysis, Verdict> {
  rules: Rule<Analysis>[];
  /** `limits` and `failedUpgrades` are those of the conventions that have run before. */
  analyse(workspace: Workspace, limits: ReleaseLimit[], failedUpgrades: FailedUpgrade[]): Analysis | Promise<Analysis>;
  verdicts(analysis: Analysis): Located<Verdict>[];
  /** What it judged, and what it saw and did not judge. A verdict on a manifest is a claim already. */
  claims(analysis: Analysis): Claim[];
  /** The settings that bear on its answers for these inputs. */
  optionsRead?(analysis: Analysis): Setting[];
  limits?(analysis: Analysis): ReleaseLimit[];
  failedUpgrades?(analysis: Analysis): FailedUpgrade[];
}

export interface Outcome<Verdict> {
  problems: { rule: RuleDescription; problem: Problem }[];
  verdicts: Located<Verdict>[];
  claims: Claim[];
  optionsRead?: Setting[];
  limits?: ReleaseLimit[];
  failedUpgrades?: FailedUpgrade[];
}

export interface Convention<Verdict> {
  run(workspace: Workspace, earlier?: Outcome<unknown>[]): Promise<Outcome<Verdict>>;
}

interface ConventionParts<Analysis, Verdict> {
  slug: string;
  /** Decides whether the model is loaded. It asks only what kinds of input there are, and the model decides the rest. */
  applies(workspace: Workspace): boolean;
  loadModel(workspace: Workspace): Promise<Model<Analysis, Verdict>>;
}

export const INTERNAL_ERROR: RuleDescription = {
  id: 'input/internal-error',
  severity: 'error',
  summary: 'A fault in the checker itself, which left input unchecked.',
  clause: 'nothing-passes-in-silence',
};

// An object, so that the tests can make every failure fatal.
export const failure = {
  /** What stands in for the outcome of a step that threw. `parts` are what it should have judged. */
  outcome(step: string, error: unknown, parts: Span[]): Outcome<never> {
    const message = `${step} failed, so this result says nothing about it: ${code(String(error))}`;
    const remedy = 'Try again. If it happens again, the fault is in the checker: report it with this input.';
    const first = parts.find(({ source }) => !source.role && !source.background) ?? parts[0];
    const at = first?.source.firstLineFrom(first.start);
    return {
      problems: at ? [{ rule: INTERNAL_ERROR, problem: { at, message, remedy } }] : [],
      verdicts: [],
      claims: parts.map((part) => ({
        at: part,
        state: 'failed',
        code: 'internal-error',
        reason: message,
        rule: INTERNAL_ERROR.id,
      })),
    };
  },
};

/** Runs the rules. A finding that leaves something unjudged is a claim too. */
export function applyRules<Analysis>(rules: Rule<Analysis>[], analysis: Analysis): Outcome<never> {
  const problems = rules.flatMap((rule) => Array.from(rule.find(analysis), (problem) => ({ rule, problem })));
  const claims = problems
    .filter(({ rule }) => rule.leavesUnjudged)
    .map(({ rule: { id }, problem }) => ({
      ...notJudged(problem.within ?? problem.at, problem.code ?? id.slice(id.indexOf('/') + 1), problem.message),
      rule: id,
    }));
  return { problems, claims, verdicts: [] };
}

export function defineConvention<Analysis, Verdict>(parts: ConventionParts<Analysis, Verdict>): Convention<Verdict> {
  async function judge(workspace: Workspace, earlier: Outcome<unknown>[]): Promise<Outcome<Verdict>> {
    if (!parts.applies(workspace)) return { problems: [], verdicts: [], claims: [] };
    const model = await parts.loadModel(workspace);
    const analysis = await model.analyse(
      workspace,
      earlier.flatMap(({ limits }) => limits ?? []),
      earlier.flatMap(({ failedUpgrades }) => failedUpgrades ?? []),
    );
    const { problems, claims } = applyRules(model.rules, analysis);
    return {
      problems,
      verdicts: model.verdicts(analysis),
      claims: [...model.claims(analysis), ...claims],
      optionsRead: model.optionsRead?.(analysis),
      limits: model.limits?.(analysis),
      failedUpgrades: model.failedUpgrades?.(analysis),
    };
  }
  // In a browser, loading a model is a request that can fail. The other conventions still answer.
  return {
    run: (workspace, earlier = []) =>
      judge(workspace, earlier).catch((error) => {
        const inputs = workspace.sources.map(({ whole }) => whole);
        return failure.outcome(`The ${code(parts.slug)} check`, error, inputs);
      }),
  };
}
