import { RE2JS, RE2Set } from 're2js';
import { isPlainPattern } from './plain.ts';
import { withShortClassNames } from './unicode-names.ts';

const MOST_CACHED = 2000;

/** Gives what `make` returns or throws. Real CRDs repeat a few patterns hundreds of times. */
function cached<Result>(make: (pattern: string) => Result): (pattern: string) => Result | Error {
  const results = new Map<string, Result | Error>();
  function attempt(pattern: string): Result | Error {
    try {
      return make(withShortClassNames(pattern));
    } catch (error) {
      // Go lets two groups have one name, and re2js does not.
      const unnamed = pattern.replace(/\(\?P?<\w+>/g, '(');
      if (String(error).includes('duplicate') && unnamed !== pattern) return attempt(unnamed);
      const said = error instanceof Error ? error.message : String(error);
      return new Error(said.replace('error parsing regexp: ', '').replaceAll('`', ''));
    }
  }
  return (pattern) => {
    if (results.size > MOST_CACHED) results.clear();
    const result = results.get(pattern) ?? attempt(pattern);
    results.set(pattern, result);
    return result;
  };
}

/** A pattern in Go's syntax, which matches in linear time, or why it is none. */
export const compilePattern: (pattern: string) => RE2JS | Error = cached((pattern) => RE2JS.compile(pattern));

/** An error if the pattern is not in Go's syntax. A set only parses what is added to it, which is far cheaper. */
export const parsePattern: (pattern: string) => unknown = cached(
  (pattern) => isPlainPattern(pattern) || new RE2Set().add(pattern),
);
