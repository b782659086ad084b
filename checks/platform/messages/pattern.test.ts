import { expect, it } from 'vitest';
import { mayMatch, squeeze } from './pattern.ts';

it.each([
  [/(\w+) is not available/, 'dns is not available', 'dns is available'],
  [/operators? (?:is|are) degraded/, 'operator is degraded', 'operators were degraded'],
  [/abcd{0,2}e/, 'abce', 'abde'],
  [/k8s\.io\/api: \d+/, 'k8s.io/api: 1', 'k8s-io/api: 1'],
  [/[Cc]luster (an optional (part|piece))?x/, 'Cluster x', 'Custer x'],
  [/one thing|another/, 'another', 'one other thing'],
  [/(?<!not )ready(?! yet)(?=\.)/, 'ready.', 'ready!'],
  [/(?:ab)+?c(?:d|e)*f/, 'abcf', 'acf'],
])('%s may match %j, and not %j', (pattern, matching, lacking) => {
  expect(matching).toMatch(pattern);
  expect(mayMatch(pattern, squeeze(matching))).toBe(true);
  expect(mayMatch(pattern, squeeze(lacking))).toBe(false);
});

it('rules nothing out for a pattern that ignores case', () => {
  expect(mayMatch(/any case/i, 'ANYCASE')).toBe(true);
});
