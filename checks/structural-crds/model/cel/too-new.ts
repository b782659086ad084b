import { code } from '../../../core/wording.ts';
import { SERVERS, type ServerProfile } from '../../../platform/releases/server-profile.ts';
import { dialectOf, type Feature } from './language/dialect.ts';
import { isReserved } from './language/from-schema.ts';
import { FUNCTIONS } from './library/index.ts';

// What an older server says of an expression that a newer one compiles. Wrapping may have changed its white space,
// so all of that is left out.

const SYMPTOMS: [RegExp, Feature, string][] = [
  [/extraneousinput'\?'.*[.[{,]\?|unsupportedsyntax'[.[]?\?'/, 'optionals', 'optional values, such as `.?`'],
  [/undeclaredreferenceto'opt(?:Flat)?Map'/, 'optionals', '`optMap`'],
  [/incompatibletypealreadyexists.*\.opt(?:Flat)?Map\(/, 'chainedOptMap', '`optMap` on the result of another macro'],
  [
    /overloadfor'_[<>]=?_'appliedto'\((u?int|double),(?!\1)(?:u?int|double)\)'/,
    'mixedNumbers',
    'a comparison of numbers of different types',
  ],
  [/overloadfor'matches'appliedto'\(string,string\)'/, 'globalMatches', '`matches(text, pattern)`'],
  [
    /undeclaredreferenceto'(all|exists|exists_one|existsOne|transform(?:List|Map|MapEntry))'.*\.\1\(\w+,\w+,/,
    'twoVariables',
    'a macro with two variables',
  ],
  [/undeclaredreferenceto'sortBy'/, 'listExtensions', '`sortBy`'],
];

/** A call such as `sets.contains(…)` is reported by its first word. */
function* undeclaredFunctions(said: string): Generator<[Feature, string]> {
  const undeclared = new Set(Array.from(said.matchAll(/undeclaredreferenceto'(\w+)'/g), ([, name]) => name));
  for (const [name, overloads] of FUNCTIONS) {
    const feature = overloads.every((overload) => overload.feature) && overloads[0]?.feature;
    if (feature && undeclared.has(name.split('.')[0]) && said.includes(`${name}(`))
      yield [feature, code(name.includes('.') ? `${name}()` : name)];
  }
}

function* featuresIn(said: string): Generator<[Feature, string]> {
  yield* undeclaredFunctions(said);
  for (const [pattern, feature, what] of SYMPTOMS) if (pattern.test(said)) yield [feature, what];
  for (const [, field = ''] of said.matchAll(/undefinedfield'(\w+)'/g)) {
    if (isReserved(field)) yield ['reservedWords', `the reserved word ${code(field)} as a field`];
  }
}

const LONGEST_READ = 20_000;

/** The newest feature that a server's `compilation failed` shows it to lack, and the first server that has it. */
export function newestFeatureIn(said: string): { feature: string; server: ServerProfile } | undefined {
  const found = [...featuresIn(said.slice(0, LONGEST_READ).replace(/\s/g, ''))];
  const hasAll = (server: ServerProfile): boolean => found.every(([feature]) => dialectOf(server, 'new')(feature));
  const server = SERVERS.find(hasAll);
  const before = server && SERVERS[SERVERS.indexOf(server) - 1];
  const [, feature] = (before && found.find(([name]) => !dialectOf(before, 'new')(name))) ?? [];
  return server && feature ? { feature, server } : undefined;
}
