import { groupBy } from '../core/collections.ts';
import { applyRules, INTERNAL_ERROR, type Outcome, type Rule, type RuleDescription } from '../core/convention.ts';
import { type Claim, notJudged } from '../core/coverage.ts';
import { inInput, type Source, type Span } from '../core/source.ts';
import type { VerdictBase } from '../core/types.ts';
import { isInMustGather } from './cluster-dumps.ts';
import { byStart, completeLedger, firstTouching, UNKNOWN_TEXT, withManifests } from './ledger.ts';
import { isUntyped } from './manifests.ts';
import type { Accounts, InputAnalysis, LedgerAnalysis, Reading } from './reading.ts';
import curlyQuotes from './rules/curly-quotes/rule.ts';
import duplicateKey from './rules/duplicate-key/rule.ts';
import limit from './rules/limit/rule.ts';
import notCompared from './rules/not-compared/rule.ts';
import notJudgedRule from './rules/not-judged/rule.ts';
import syntax from './rules/syntax/rule.ts';
import template from './rules/template/rule.ts';
import unknownRelease from './rules/unknown-release/rule.ts';
import unpaired from './rules/unpaired/rule.ts';
import unrecognised from './rules/unrecognised/rule.ts';

const readingRules = [syntax, duplicateKey, curlyQuotes, template, unpaired, notCompared, unknownRelease, limit];
const ledgerRules: Rule<LedgerAnalysis>[] = [unrecognised, notJudgedRule];

export const inputRules: RuleDescription[] = [...readingRules, ...ledgerRules, INTERNAL_ERROR];

function bySource<Item extends { at: Span }>(items: Item[]): (source: Source) => Item[] {
  const groups = groupBy(items.sort(byStart), ({ at }) => at.source);
  return (source) => groups.get(source) ?? [];
}

/** What was meant as YAML, or as a manifest, and that no model understood as something else. */
function misread({ source, faults, suspectedFaults, passages }: Reading, claims: Claim[]): Misread {
  const claimOn = firstTouching(claims);
  const documents = passages.flatMap((passage) => passage.documents);
  return {
    faults: [...faults, ...suspectedFaults.filter(({ within }) => !claimOn(within))],
    untyped: documents
      .filter(({ value, span }) => isUntyped(value, source.discovered ? 2 : 1) && !claimOn(span))
      .map(({ span }) => notJudged(span, 'no-type', 'an object that lacks `apiVersion` or `kind`')),
  };
}

type Misread = Pick<InputAnalysis, 'faults'> & { untyped: Claim[] };

function analyseLedgers(ledgers: Map<Source, Claim[]>): LedgerAnalysis {
  const analysis: LedgerAnalysis = { empty: [], unrecognised: [], unjudged: [] };
  for (const [source, claims] of ledgers) {
    const isAsked = !source.discovered || isInMustGather(source.name) || claims.some(({ asked }) => asked);
    if (source.background || !(isAsked || source.changed)) continue;
    const told = claims.filter(({ rule }) => rule);
    const open = claims.filter(({ state, rule }) => state === 'not-judged' && !rule);
    const untyped = open.filter(({ code }) => code === 'no-type');
    const hasAnswer = told.length > 0 || claims.some(({ state }) => state === 'judged');
    const isUnknown = !hasAnswer && isAsked && open.every(({ code, what }) => code === UNKNOWN_TEXT && !what);
    const toldOn = firstTouching(told);
    // An object without a twin is told of once, by `input/unpaired` on the other side.
    const rest = open.filter(({ code, at }) => code !== 'no-type' && code !== 'no-twin' && !toldOn(at));
    for (const claim of untyped) analysis.unrecognised.push(claim);
    if (isUnknown && claims.every(({ code }) => code === 'no-content')) analysis.empty.push(source);
    else if (isUnknown) analysis.unrecognised.push(...open.slice(0, 1));
    else if (rest.length > 0 && (source.changed || !(hasAnswer || source.role))) analysis.unjudged.push(rest);
  }
  return analysis;
}

/** Judges the inputs themselves, once it is known what the models understood. Its claims are the whole ledger. */
export function judgeInputs(readings: Reading[], outcomes: Outcome<VerdictBase>[], accounts: Accounts): Outcome<never> {
  const claimsIn = bySource([...outcomes, accounts].flatMap(({ claims }) => claims));
  const misreadings = readings.map((reading) => misread(reading, claimsIn(reading.source)));
  const read = applyRules<InputAnalysis>(readingRules, {
    ...accounts,
    faults: misreadings.flatMap(({ faults }) => faults),
    duplicates: readings.flatMap((reading) => reading.duplicates),
    curlyQuoted: readings.flatMap((reading) => reading.curlyQuoted),
  });
  const ownIn = bySource([
    ...[...readings, read].flatMap(({ claims }) => claims),
    ...misreadings.flatMap(({ untyped }) => untyped),
  ]);
  const verdictsIn = bySource(outcomes.flatMap(({ verdicts }): { at: Span }[] => verdicts));
  const findingsIn = bySource(outcomes.flatMap(({ problems }) => problems.map(({ problem }) => problem)));
  const claims = readings.flatMap(({ source, manifests }) => {
    const all = [...claimsIn(source), ...ownIn(source)].sort(byStart);
    return withManifests(manifests, all, { verdicts: verdictsIn(source), findings: findingsIn(source) });
  });
  const givenIn = bySource(claims.map((claim) => ({ ...claim, at: inInput(claim.at) })));
  const inputs = readings.map(({ source }) => source).filter((source) => inInput(source.whole).source === source);
  const ledgers = new Map(inputs.map((source) => [source, completeLedger(source, givenIn(source))]));
  const last = applyRules(ledgerRules, analyseLedgers(ledgers));
  // A finding that speaks of a part takes the place of the plain entry.
  const spoken = new Set(last.claims.map(({ at }) => at));
  return {
    problems: [...read.problems, ...last.problems],
    verdicts: [],
    claims: [...[...ledgers.values()].flat().filter(({ at }) => !spoken.has(at)), ...last.claims],
  };
}
