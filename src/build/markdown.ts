// Each page as Markdown, for programs. It is made from the finished HTML, so that it holds all that components add.
import { fromParse5 } from 'hast-util-from-parse5';
import { toMdast } from 'hast-util-to-mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { type DefaultTreeAdapterTypes as Html, html, defaultTreeAdapter as tree } from 'parse5';
import { attribute, elementsOf, hasClass, type Page } from './page.ts';

/** Beside `index.html`, so that the same relative links hold. */
export const MARKDOWN_FILE = 'index.md';

const CONTROLS = new Set(['button', 'input', 'select', 'label', 'svg']);

/** What only works in a browser. A tool that draws a table of facts stays. */
function isInteractive(element: Html.Element): boolean {
  if (element.tagName === 'astro-island') return ![...elementsOf(element)].some(({ tagName }) => tagName === 'table');
  return (
    CONTROLS.has(element.tagName) || ['validator', 'sl-anchor-link', 'sr-only'].some((name) => hasClass(element, name))
  );
}

function textOf(node: Html.ChildNode): string {
  if ('tagName' in node) return node.childNodes.map(textOf).join('');
  return 'value' in node ? node.value : '';
}

/** Both kinds of code block hold an element for each line. */
function plainCode(block: Html.Element): Html.Element {
  const lines = [...elementsOf(block)].filter((line) => hasClass(line, 'ec-line') || hasClass(line, 'code-line'));
  const language = attribute(block, 'data-language');
  const code = tree.createElement(
    'code',
    html.NS.HTML,
    language ? [{ name: 'class', value: `language-${language}` }] : [],
  );
  tree.insertText(code, lines.map((line) => textOf(line).replace(/\n$/, '')).join('\n') || textOf(block));
  return { ...block, childNodes: [code] };
}

function simplified(parent: Html.Element): Html.Element {
  const childNodes = parent.childNodes.flatMap((node, index): Html.ChildNode[] => {
    if (!('tagName' in node)) return 'value' in node ? [node] : [];
    if (isInteractive(node)) return [];
    if (node.tagName === 'pre') return [plainCode(node)];
    const element = simplified(node);
    if (node.tagName === 'a' && (hasClass(node, 'term') || /^h\d$/.test(parent.tagName))) return element.childNodes;
    // Where two elements touch, it is a style sheet that sets them apart.
    const touchesLast = 'tagName' in (parent.childNodes[index - 1] ?? {});
    return touchesLast ? [tree.createTextNode(' '), element] : [element];
  });
  return { ...parent, childNodes };
}

export function markdownOf({ elements }: Page): string {
  const main = elements.find(({ tagName }) => tagName === 'main');
  if (!main) return '';
  const extensions = [gfmToMarkdown({ tablePipeAlign: false })];
  return toMarkdown(toMdast(fromParse5(simplified(main))), { bullet: '-', extensions });
}
