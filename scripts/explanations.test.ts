import { expect, it } from 'vitest';
import { explanations } from './explanations.ts';

it('finds the reason and the clause of every rule, without a link that leads nowhere from an editor', () => {
  const all = explanations();
  expect(all['label-removal/dropped-key-stays'].clauseTitle).toBe('Deleting the line is not enough');
  expect(Object.entries(all).filter(([, { why }]) => /\]\((?!https:)/.test(why))).toEqual([]);
});
