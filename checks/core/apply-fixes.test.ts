import { expect, it } from 'vitest';
import { applyFixes } from './apply-fixes.ts';

const fix = (...edits) => ({
  title: '',
  safe: true,
  edits: edits.map(([start, end, text, file = 'a']) => ({ file, start, end, text })),
});
const fixed = (...fixes) => applyFixes([{ name: 'a', text: '0123456789' }], fixes)[0].text;

it('applies fixes in any order, at the offsets of the original text', () => {
  expect(fixed(fix([7, 9, 'x']), fix([0, 1, 'long']), fix([1, 2, '']))).toBe('long23456x9');
});

it('skips the whole of a fix that overlaps an earlier one', () => {
  expect(fixed(fix([2, 5, 'x']), fix([0, 1, 'y'], [4, 6, 'y']))).toBe('01x56789');
});

it('takes only the first of two insertions at one offset', () => {
  expect(fixed(fix([3, 3, 'x']), fix([3, 3, 'y']))).toBe('012x3456789');
});

it('leaves its arguments, other files and a context input of the same name alone', () => {
  const inputs = [
    { name: 'a', text: 'old', role: 'previous' },
    { name: 'a', text: 'new' },
    { name: 'b', text: 'new' },
  ];
  expect(applyFixes(inputs, [fix([0, 1, 'f'])]).map(({ text }) => text)).toEqual(['old', 'few', 'new']);
  expect(inputs[1].text).toBe('new');
});
