import type { RE2JS } from 're2js';
import { code } from '../../../../core/wording.ts';
import { compilePattern, parsePattern } from '../../patterns/re2.ts';
import type { Budget } from '../language/budget.ts';
import { fail } from '../language/errors.ts';
import { BOOL, INT, listType, STRING } from '../language/type.ts';
import { listOf } from '../language/value.ts';
import { func, method, needing, type Overload } from './overload.ts';

export const REGEX_FUNCTIONS = ['matches', 'find', 'findAll'];

function orFail<Result>(result: Result | Error): Result {
  return result instanceof Error ? fail(code(result.message)) : result;
}

/** Fails if the pattern is not in Go's syntax. */
export function checkPattern(pattern: string): void {
  orFail(parsePattern(pattern));
}

function charged(text: string, pattern: string, budget: Budget): RE2JS {
  budget.spend(Math.ceil((text.length + 1) / 10) * Math.ceil(pattern.length / 4));
  return orFail(compilePattern(pattern));
}

/** A negative `most` sets no limit. */
function findAll(text: string, pattern: string, most: bigint, budget: Budget): string[] {
  const matcher = charged(text, pattern, budget).matcher(text);
  const found: string[] = [];
  for (let end = -1; (most < 0n || found.length < most) && matcher.find(); end = matcher.end()) {
    budget.spend(1);
    // Go skips an empty match that touches the one before.
    if (matcher.end() !== end) found.push(matcher.group() ?? '');
  }
  return found;
}

function matches([text, pattern]: readonly [string, string], budget: Budget): boolean {
  return charged(text, pattern, budget).test(text);
}

export const REGEXES: Overload[] = [
  method('matches', [STRING, STRING], BOOL, matches),
  ...needing('globalMatches', [func('matches', [STRING, STRING], BOOL, matches)]),
  method('find', [STRING, STRING], STRING, (args, budget) => findAll(...args, 1n, budget)[0] ?? ''),
  method('findAll', [STRING, STRING], listType(STRING), (args, budget) => listOf(findAll(...args, -1n, budget))),
  method('findAll', [STRING, STRING, INT], listType(STRING), (args, budget) => listOf(findAll(...args, budget))),
];
