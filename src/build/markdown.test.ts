import { expect, it } from 'vitest';
import { markdownOf } from './markdown.ts';
import { parsePage } from './page.ts';

const markdown = (body) => markdownOf(parsePage('/', `<nav>Menu</nav><main>${body}</main>`));

it('keeps headings, links, tables and the lines of code', () => {
  const line = (text) => `<div class="ec-line"><div class="code"><span>${text}</span></div></div>`;
  expect(
    markdown(`<h2><a href="#a">Title</a></h2><p>A <a class="term" href="../glossary/#crd">CRD</a>, <a href="../b/">more</a></p>
      <table><tr><th>Key</th></tr><tr><td><code>a|b</code></td></tr></table>
      <pre data-language="yaml"><code>${line('a:')}${line('\n')}${line('  b: &lt;c&gt;')}</code></pre>`),
  ).toBe('## Title\n\nA CRD, [more](../b/)\n\n| Key |\n| - |\n| `a\\|b` |\n\n```yaml\na:\n\n  b: <c>\n```\n');
});

it('leaves out what needs a browser', () => {
  const tools =
    '<button>Copy</button><astro-island><div class="validator"><table><tr><td>x</td></tr></table></div></astro-island>';
  expect(markdown(`<p>Text</p>${tools}<script>run()</script><!-- comment -->`)).toBe('Text\n');
});
