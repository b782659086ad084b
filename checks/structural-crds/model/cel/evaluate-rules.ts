import { memoisedWeakly } from '../../../core/collections.ts';
import { formatPath, type Json, type Path } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import type { ServerProfile } from '../../../platform/releases/server-profile.ts';
import type { Reason } from '../crd/cause.ts';
import type { FailureDetail } from '../crd/failure-codes.ts';
import { resolveFieldPath } from '../crd/field-path.ts';
import { type Schema, type ValidationRule, valuesOf } from '../crd/schema.ts';
import { childrenOf, schemaAt, spotOf } from '../values/children.ts';
import type { Correlation } from '../values/correlation.ts';
import { type Failure, Spot } from '../values/failure.ts';
import { type Compiled, type CompiledRule, type NodeRules, rulesOf, TooNew } from './compile.ts';
import type { Budget } from './language/budget.ts';
import { dialectOf } from './language/dialect.ts';
import { CompileError, caught, EvaluationError, fail, NoSuchKey, Undecided } from './language/errors.ts';
import { celTypeOf } from './language/from-schema.ts';
import { optional, type Value } from './language/value.ts';
import { Evaluator } from './runtime/evaluate.ts';
import { fromJson } from './runtime/from-json.ts';

const REASONS: Reason[] = ['FieldValueForbidden', 'FieldValueRequired', 'FieldValueDuplicate'];
const LONGEST_MESSAGE = 5 * 1024;

interface EvaluationOptions {
  server: ServerProfile;
  budget: Budget;
  /** The old value, in an update. */
  update: Correlation | undefined;
  /** A rule that does not read `oldSelf` may fail on a value that has not changed. */
  forgives: boolean;
}

export interface RuleResults {
  failures: Failure[];
  /** Noun phrases for what could not be judged, each with the reason. */
  unjudged: string[];
  /** How many transition rules were left out for want of an old value. */
  skippedTransitions: number;
}

/** Whether the node, or one below it, has rules. */
export const holdsRules: (node: Schema) => boolean = memoisedWeakly(
  (node: Schema): boolean =>
    node.validations.length > 0 ||
    [...node.properties.values(), node.items, valuesOf(node)].some((child) => child && holdsRules(child)),
);

/** A value that has rules. */
interface RuleTarget {
  value: Json;
  node: Schema;
  spot: Spot;
  update: Correlation | undefined;
  /** It is unchanged, so the server only warns of the rules that it breaks. */
  isForgiven: boolean;
}

function evaluate(
  program: Compiled,
  { value, node, update }: RuleTarget,
  wrapsOld: boolean,
  { budget, server }: EvaluationOptions,
): Value | Error {
  if (program instanceof Error) return program;
  try {
    budget.startRule();
    const variables = new Map([['self', caught(() => fromJson(value, node))]]);
    const old = update?.old ?? null;
    const readOld = (): Value => {
      const converted = old === null ? undefined : fromJson(old, node);
      return wrapsOld ? optional(converted) : (converted ?? fail('there is no old value'));
    };
    if (program.oldSelf) variables.set('oldSelf', caught(readOld));
    return new Evaluator(program, budget, dialectOf(server, 'stored')).run(program.expr, variables);
  } catch (error) {
    if (error instanceof EvaluationError || error instanceof Undecided) return error;
    throw error;
  }
}

/** The server falls back on `message` if the expression fails, or gives anything but one short line. */
function messageOf({ entry, messageExpression }: CompiledRule, target: RuleTarget, options: EvaluationOptions): string {
  const computed = messageExpression && evaluate(messageExpression, target, false, options);
  const text = typeof computed === 'string' ? computed.trim() : '';
  return text !== '' && text.length <= LONGEST_MESSAGE && !text.includes('\n') ? text : entry.message.trim();
}

/** Where `fieldPath` puts the failure. The server joins the two paths with a dot, even before a map's key. */
function placeOf(
  { fieldPath }: ValidationRule,
  { node, spot }: RuleTarget,
  base: Spot,
): { path: Path; reported: Spot } {
  const steps = resolveFieldPath(node, fieldPath, true)?.steps ?? [];
  let [at, below]: [Schema | undefined, Spot] = [node, Spot.root()];
  for (const step of steps) {
    at = schemaAt(at, step);
    below = below.child(step, at?.keyword !== 'properties');
  }
  return { path: [...spot.path, ...steps], reported: steps.length > 0 ? base.child(below.field) : base };
}

/** The rules of the target's own node. */
function evaluateOwn(rules: NodeRules, target: RuleTarget, options: EvaluationOptions, results: RuleResults): void {
  const { spot, update, isForgiven } = target;
  // Whatever the server evaluates, it compiles as a stored expression.
  const dialect = dialectOf(options.server, 'stored');
  let base = spot;
  const refuse = (detail: FailureDetail, more: Partial<Failure>): unknown =>
    results.failures.push(base.fail('FieldValueInvalid', detail, { path: spot.path, ...more }));
  if (!rules.isTyped && !dialect('skipsUntypedRules')) refuse({ code: 'rules-without-type' }, { kind: 'uncompiled' });
  for (const compiled of rules.in(() => dialect)) {
    const { entry, rule, optionalOldSelf } = compiled;
    const isTransition = 'oldSelf' in rule && rule.oldSelf !== undefined;
    if (isTransition && !optionalOldSelf && (update?.old ?? null) === null) {
      results.skippedTransitions++;
      continue;
    }
    const result = evaluate(rule, target, optionalOldSelf === true, options);
    if (result === true) continue;
    const ofRule = { kind: 'rule', rule: { text: entry.rule, at: spot.path } } as const;
    const text = entry.rule.trim();
    if (result instanceof CompileError || result instanceof TooNew) {
      refuse({ code: 'rule-uncompiled', rule: text }, { kind: 'uncompiled' });
    } else if (result instanceof Undecided) {
      results.unjudged.push(`the rule ${code(text)} on ${code(formatPath(spot.path) || 'self')} (${result.message})`);
    } else if (result instanceof Error) {
      refuse({ code: 'rule-error', rule: text, error: result.message, lacksKey: result instanceof NoSuchKey }, ofRule);
    } else if (isTransition || !isForgiven) {
      const message = messageOf(compiled, target, options);
      const reason = REASONS.find((each) => each === entry.reason) ?? 'FieldValueInvalid';
      const { path, reported } = placeOf(entry, target, base);
      results.failures.push(reported.fail(reason, { code: 'rule-broken', rule: text, message }, { ...ofRule, path }));
      if (dialect('carriesFieldPath')) base = reported;
    }
  }
}

/** Evaluates the rules of a node, and of those below it, against a value. */
export function evaluateRules(value: Json, node: Schema, spot: Spot, options: EvaluationOptions): RuleResults {
  const { update, forgives } = options;
  const results: RuleResults = { failures: [], unjudged: [], skippedTransitions: 0 };

  function visit(target: RuleTarget): void {
    if (target.value === null) return;
    if (target.node.validations.length > 0) evaluateOwn(rulesOf(target.node), target, options, results);
    for (const child of childrenOf(target.value, target.node)) {
      // The server never runs the rules below a field without a type.
      const isHidden = (): boolean =>
        child.node.keyword === 'properties' && !(celTypeOf(target.node) && celTypeOf(child.node));
      if (!holdsRules(child.node) || isHidden()) continue;
      const paired = target.update?.child(child.step);
      const isForgiven = forgives && (paired?.forgiven ?? target.isForgiven);
      visit({ ...child, spot: spotOf(target.spot, child), update: paired, isForgiven });
    }
  }

  if (options.server.keepsValidations) visit({ value, node, spot, update, isForgiven: false });
  return results;
}
