import { expect, it } from 'vitest';
import { parsePage } from './page.ts';
import { lengthFaults, wordCount } from './word-limit.ts';

it('counts headings, tables, folded text and inline code, but not code blocks, buttons or tools', () => {
  const body = `<h1>One</h1><p>two — <code>oc get</code>’s</p><table><tr><td>five</td><td>six</td></tr></table>
    <details>seven</details><pre>no</pre><button>no</button><astro-island>no</astro-island>`;
  expect(wordCount(parsePage('/', `<nav>no</nav><main>${body}</main>`))).toBe(7);
});

it.each([
  ['/conventions/naming/', 1200, 0],
  ['/conventions/naming/', 1201, 1],
  ['/conventions/naming/names/', 5000, 0],
  ['/guides/olm-operator/', 1500, 0],
  ['/guides/olm-operator/', 1501, 1],
])('on %s, %i words give %i faults', (address, words, faults) => {
  expect(lengthFaults(parsePage(address, `<main>${'word '.repeat(words)}</main>`))).toHaveLength(faults);
});
