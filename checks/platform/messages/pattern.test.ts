import { expect, it } from 'vitest';
import { requiredText } from './pattern.ts';

it.each([
  [/(\w+) is not available/, 'isnotavailable'],
  [/operators? (?:is|are) degraded now/, 'degradednow'],
  [/abcd{0,2}e/, 'abc'],
  [/k8s\.io\/api: \d+/, 'k8s.io/api:'],
  [/[Cc]luster (a very long optional part)?x/, 'luster'],
  [/one thing|another/, ''],
  [/any case/i, ''],
])('takes from %s only what every match holds', (pattern, text) => expect(requiredText(pattern)).toBe(text));
