import type { GoNode } from './tree.ts';

const ESCAPE =
  /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5}|0010[\da-fA-F]{4})|([0-3][0-7]{2})|([\s\S]?))|["\n]/g;
const SIMPLE_ESCAPES = new Map(
  Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\', '"': '"' }),
);

/** Go's `strconv.Unquote`, for text in double quotes or backticks. Undefined where Go refuses it. */
export function unquote(literal: string): string | undefined {
  if (literal.length < 2 || literal[0] !== literal.at(-1)) return undefined;
  const body = literal.slice(1, -1);
  if (literal[0] === '`') return body.includes('`') ? undefined : body.replaceAll('\r', '');
  let isValid = literal[0] === '"';
  const text = body.replace(ESCAPE, (_, x?: string, u?: string, long?: string, octal?: string, simple = '') => {
    const hex = x ?? u ?? long;
    if (hex) return String.fromCodePoint(Number.parseInt(hex, 16));
    if (octal) return String.fromCodePoint(Number.parseInt(octal, 8));
    isValid &&= SIMPLE_ESCAPES.has(simple);
    return SIMPLE_ESCAPES.get(simple) ?? '';
  });
  return isValid ? text : undefined;
}

/** The value of a string literal; undefined for any other node. */
export function stringOf(node: GoNode | undefined): string | undefined {
  return node?.kind === 'String' ? unquote(node.text) : undefined;
}
