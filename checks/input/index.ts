import { findProblems, type Outcome, type Remark, type Rule } from '../core/convention.ts';
import type { Source, Span } from '../core/source.ts';
import { code, count, list } from '../core/wording.ts';
import { findLeftovers } from './leftovers.ts';
import type { InputAnalysis, Reading } from './reading.ts';
import curlyQuotes from './rules/curly-quotes/rule.ts';
import duplicateKey from './rules/duplicate-key/rule.ts';
import limit from './rules/limit/rule.ts';
import syntax from './rules/syntax/rule.ts';
import template from './rules/template/rule.ts';
import unrecognised from './rules/unrecognised/rule.ts';

export const inputRules: Rule<InputAnalysis>[] = [syntax, duplicateKey, curlyQuotes, template, unrecognised, limit];

function describeManifests({ manifests, source }: Reading): Remark[] {
  const [first] = manifests;
  if (!first) return [];
  const kinds = list([...new Set(manifests.map(({ ref }) => code(ref.kind)))], 'and', 5);
  const role = source.role ? `${source.role} ` : '';
  return [{ at: first.span, text: `${count(manifests.length, `${role}manifest`)} (${kinds})` }];
}

function claimsBySource(claims: Remark[]): Map<Source, Span[]> {
  const bySource = new Map<Source, Span[]>();
  for (const { at } of claims.toSorted((a, b) => a.at.start - b.at.start)) {
    const spans = bySource.get(at.source) ?? [];
    bySource.set(at.source, spans);
    spans.push(at);
  }
  return bySource;
}

/** Judges the inputs themselves. It runs last, because only then is it known what nothing understood. */
export function judgeInputs(readings: Reading[], outcomes: Outcome<unknown>[]): Outcome<never> {
  const claimed = claimsBySource(outcomes.flatMap((outcome) => outcome.recognised));
  const firstLine = readings.find(({ source }) => !source.role)?.source.firstLineFrom(0);
  const leftovers = readings.map((reading) => findLeftovers(reading, claimed.get(reading.source) ?? []));
  const analysis: InputAnalysis = {
    faults: leftovers.flatMap((leftover) => leftover.faults),
    duplicates: readings.flatMap((reading) => reading.duplicates),
    curlyQuoted: readings.flatMap((reading) => reading.curlyQuoted),
    unrecognised: leftovers.flatMap((leftover) => leftover.unrecognised),
    failures: outcomes.flatMap(({ failure }) => (failure && firstLine ? [{ ...failure, at: firstLine }] : [])),
  };
  return {
    problems: findProblems(inputRules, analysis),
    verdicts: [],
    recognised: readings.flatMap(describeManifests),
    skipped: [...readings, ...leftovers].flatMap(({ skipped }) => skipped),
  };
}
