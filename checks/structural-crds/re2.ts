import { RE2JS } from 're2js';

const MOST_CACHED = 2000;
const compiled = new Map<string, RE2JS | Error>();

function tryCompile(pattern: string): RE2JS | Error {
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

/** A pattern in Go's syntax, which matches in linear time, or why it is none. */
export function compilePattern(pattern: string): RE2JS | Error {
  if (compiled.size > MOST_CACHED) compiled.clear();
  const result = compiled.get(pattern) ?? tryCompile(pattern);
  compiled.set(pattern, result);
  return result;
}
