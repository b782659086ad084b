import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isPlainPattern } from './plain.ts';
import { compilePattern } from './re2.ts';

// biome-ignore format: a plain list
const PIECES = [
  ...'az09-^$.|*+?()[]{},:\\_', '(?:', '(?=', '[^', 'a-z', 'z-a', '0-9', '[a-z]', '[^-.]', '(a)', '[:alpha:]', '[:no:]',
  '\\d', '\\.', '\\-', '\\]', '\\1', '\\Z', '{2}', '{0,999}', '{1001}', '{3,2}',
];

it("calls no pattern plain that is not in Go's syntax", () => {
  const patterns = fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((pieces) => pieces.join(''));
  const plain = fc.sample(patterns, { seed: 1, numRuns: 30_000 }).filter(isPlainPattern);
  expect(plain.length).toBeGreaterThan(1000);
  expect(plain.filter((pattern) => compilePattern(pattern) instanceof Error)).toEqual([]);
});

it.each(['^[a-z0-9]([-a-z0-9]*[a-z0-9])?$', '^(\\+|-)?[0-9]{1,3}(\\.\\d+)?$'])('calls %s plain', (pattern) => {
  expect(isPlainPattern(pattern)).toBe(true);
});

it.each(['(a{100}){100}', '[a-\\d]', 'a*+', '[^]', '(a', 'a)('])('leaves %s to the parser', (pattern) => {
  expect(isPlainPattern(pattern)).toBe(false);
});
