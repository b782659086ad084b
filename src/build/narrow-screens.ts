// Markdown has no way to write the attributes that `prose.css` needs to fit a page on a phone.
import type { DefaultTreeAdapterTypes as Html } from 'parse5';
import { isShortCode } from '../views/parts/prose-text.ts';
import { attribute, elementsOf, isWithin, joinTexts, type Page, textsOf } from './page.ts';

function cellsOf(row: Html.Element): Html.Element[] {
  return row.childNodes.filter((node) => 'tagName' in node);
}

/** On a phone, each row of a wide table becomes a list, with its column's heading beside each cell. */
function prepareTables(page: Page): void {
  const tables = page.elements.filter((element) => element.tagName === 'table' && !attribute(element, 'class'));
  const texts = textsOf(page);
  for (const table of tables) {
    // A table that scrolls sideways needs the focus for the keyboard to do so.
    table.attrs.push({ name: 'tabindex', value: '0' });
    const [head = [], ...rows] = [...elementsOf(table)].filter(({ tagName }) => tagName === 'tr').map(cellsOf);
    for (const [column, heading] of head.entries()) {
      const value = joinTexts(texts.filter(({ within }) => within.includes(heading)));
      for (const cells of rows) cells[column]?.attrs.push({ name: 'data-heading', value });
    }
  }
}

function keepShortCodeWhole(page: Page): void {
  for (const text of textsOf(page)) {
    const parent = text.within.at(-1);
    const isMarkdownCode = parent?.tagName === 'code' && parent.attrs.every(({ name }) => name !== 'class');
    if (isMarkdownCode && isShortCode(text.node.value) && !isWithin(text, /^(?:pre|astro-island)$/))
      parent.attrs.push({ name: 'class', value: 'unbroken' });
  }
}

export function fitNarrowScreens(page: Page): void {
  prepareTables(page);
  keepShortCodeWhole(page);
}
