import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type DefaultTreeAdapterTypes as Html, parse } from 'parse5';
import { globSync } from 'tinyglobby';

export interface Page {
  file: string;
  /** Root-relative, such as `/check/`. */
  address: string;
  document: Html.Document;
  elements: Html.Element[];
}

export function* elementsOf(node: Html.ParentNode): Generator<Html.Element> {
  for (const child of node.childNodes) {
    if (!('tagName' in child)) continue;
    yield child;
    yield* elementsOf(child);
  }
}

export function attribute(element: Html.Element, name: string): string | undefined {
  return element.attrs.find((each) => each.name === name)?.value;
}

export interface PageText {
  node: Html.TextNode;
  /** From the outermost element inside `<main>` to the text's parent. */
  within: Html.Element[];
}

/** No reader takes these in as text. */
const UNREAD = new Set(['script', 'style', 'svg', 'button', 'select', 'textarea', 'noscript']);
const INLINE = new Set(['a', 'b', 'code', 'em', 'strong', 'mark', 'kbd']);

function* textsIn(element: Html.Element, within: Html.Element[]): Generator<PageText> {
  if (UNREAD.has(element.tagName) || hasClass(element, 'sr-only')) return;
  for (const node of element.childNodes) {
    if ('tagName' in node) yield* textsIn(node, [...within, node]);
    else if ('value' in node) yield { node, within };
  }
}

export function hasClass(element: Html.Element, name: string): boolean {
  return attribute(element, 'class')?.split(' ').includes(name) ?? false;
}

export function isWithin({ within }: PageText, tagName: RegExp): boolean {
  return within.some((element) => tagName.test(element.tagName));
}

/** The page's own text, in reading order. */
export function textsOf({ elements }: Page): PageText[] {
  const main = elements.find(({ tagName }) => tagName === 'main');
  return main ? [...textsIn(main, [])] : [];
}

/** On one line, with a space wherever one block ends and the next begins. */
export function joinTexts(texts: PageText[]): string {
  const blockOf = (text?: PageText): unknown => text?.within.findLast(({ tagName }) => !INLINE.has(tagName));
  return texts
    .map((text, index) => (blockOf(text) === blockOf(texts[index - 1]) ? '' : ' ') + text.node.value)
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}

export function parsePage(address: string, source: string, file = ''): Page {
  const document = parse(source);
  return { file, address, document, elements: [...elementsOf(document)] };
}

export function readPages(site: string): Page[] {
  return globSync('**/*.html', { cwd: site })
    .sort()
    .map((path) => {
      const file = join(site, path);
      return parsePage(`/${path.replace(/index\.html$/, '')}`, readFileSync(file, 'utf8'), file);
    });
}
