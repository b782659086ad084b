import { type ASTNode, Environment, ParseError } from '@marcbachmann/cel-js';
import { code } from '../../../../core/wording.ts';
import { CompileError, Undecided } from '../language/errors.ts';
import type { Expr } from '../language/expr.ts';
import { DEEPEST, deepestBrackets, tooDeepFor } from './depth.ts';
import { lower } from './lower.ts';

const LONGEST_EXPRESSION = 100_000;
const MOST_OPTIONAL_ENTRIES = 50;

const environment = new Environment({
  enableOptionalTypes: true,
  limits: { maxDepth: 2 * DEEPEST, maxListElements: LONGEST_EXPRESSION, maxMapEntries: LONGEST_EXPRESSION },
});

function attempt(text: string): ASTNode | ParseError {
  try {
    return environment.parse(text).ast;
  } catch (error) {
    if (error instanceof ParseError) return error;
    if (error instanceof RangeError) throw new Undecided('it is nested too deeply');
    throw error;
  }
}

/** The server's grammar has forms that the library lacks: `.5`, `.name`, `Type{…}`, `br''`, `r'\'` and `[,]`. */
function mayBeSound(text: string, at: number): boolean {
  const [before, rest] = [text.slice(0, at).trimEnd(), text.slice(at)];
  return (
    /^(?:\f|prototype|__proto__)/.test(rest) ||
    (/^\.\s*\w/.test(rest) && !before.endsWith('.')) ||
    (rest.startsWith('{') && before.includes('google.protobuf.')) ||
    (rest.startsWith(',') && /[[{]/.test(before.slice(-1))) ||
    /\bbr['"]|\br'[^'\n]{0,200}\\'|\br"[^"\n]{0,200}\\"/i.test(text)
  );
}

function remedyFor({ code: kind }: ParseError, rest: string): string | undefined {
  if (kind === 'invalid_escape_sequence') return "Double the backslash, or write a raw string: `r'\\d+'`.";
  if (/^[‘’“”]/.test(rest)) return 'Use straight quotes. gofmt turns two single quotes in a comment into a curly one.';
  if (/^[=&|](?![=&|])/.test(rest)) return `Write ${code(rest.charAt(0).repeat(2))}.`;
  return /^(?:and|or)\b/i.test(rest) ? 'Write `&&` for "and", and `||` for "or".' : undefined;
}

function tooDeep(text: string): CompileError {
  const remedy = 'Split it into several rules. A chain of `&&` or `||` may be as long as you like.';
  return new CompileError(
    { start: 0, end: text.length },
    `is more than ${DEEPEST} levels deep, at which the server's parser gives up`,
    { remedy },
  );
}

function syntaxError(text: string, error: ParseError): Error {
  const { start = 0, end = text.length } = error.range ?? {};
  if (deepestBrackets(text) >= DEEPEST) return tooDeep(text);
  if (error.code === 'limit_exceeded') return new Undecided('it is too large to parse');
  if (mayBeSound(text, start)) return new Undecided('it uses syntax that the parser here lacks');
  const last = text.trimEnd().length;
  if (start >= last) return new CompileError({ start: last - 1, end: last }, 'ends before it is complete');
  const predicate = /^(?:un)?expected_/.test(error.code)
    ? `has a syntax error at ${code(text.slice(start, end))}`
    : `has a syntax error: ${code(error.summary)}`;
  return new CompileError({ start, end }, predicate, { remedy: remedyFor(error, text.slice(start)) });
}

/** Throws a `CompileError` or `Undecided`. */
export function parseExpression(written: string): { expr: Expr; isTooDeepForOlder: boolean } {
  if (written.length > LONGEST_EXPRESSION) throw new Undecided('it is too large to parse');
  // The library cannot read the `?` of `[?a]` and `{?k: v}`. Each is blanked here, and read from the written text later.
  for (let text = written, blanked = 0; blanked <= MOST_OPTIONAL_ENTRIES; blanked++) {
    const result = attempt(text);
    if (!(result instanceof ParseError)) {
      const refusing = tooDeepFor(result, text);
      if (refusing === 'all') throw tooDeep(written);
      const expr = lower(result, {
        written,
        parses: (from, to) => !(attempt(text.slice(from, to)) instanceof ParseError),
      });
      return { expr, isTooDeepForOlder: refusing === 'older' };
    }
    const at = result.range?.start ?? 0;
    if (text[at] !== '?' || !/[[{,]/.test(text.slice(0, at).trimEnd().slice(-1))) throw syntaxError(written, result);
    text = `${text.slice(0, at)} ${text.slice(at + 1)}`;
  }
  throw new Undecided('it is too large to parse');
}
