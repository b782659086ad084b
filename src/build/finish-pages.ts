import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { serialize } from 'parse5';
import { INDEX_ADDRESS } from '../search/entry.ts';
import { brokenLinks, makeFontsRelative, makeLinksRelative } from './links.ts';
import { MARKDOWN_FILE, markdownOf } from './markdown.ts';
import { attribute, type Page, readPages } from './page.ts';
import { searchEntries } from './search-index.ts';
import { addSecurityPolicy } from './security-policy.ts';
import { linkTerms } from './terms.ts';
import { lengthFaults } from './word-limit.ts';

/** A Markdown table scrolls sideways on a narrow screen, which the keyboard can only do once it has the focus. */
function makeTablesFocusable({ elements }: Page): void {
  const tables = elements.filter((element) => element.tagName === 'table' && !attribute(element, 'class'));
  for (const table of tables) table.attrs.push({ name: 'tabindex', value: '0' });
}

export function finishPages(site: string): void {
  const pages = readPages(site);
  writeFileSync(join(site, INDEX_ADDRESS), JSON.stringify(pages.flatMap(searchEntries)));
  const faults = [...pages.flatMap(lengthFaults), ...pages.flatMap(linkTerms), ...brokenLinks(site, pages)];
  for (const page of pages) {
    makeLinksRelative(page);
    makeTablesFocusable(page);
    addSecurityPolicy(page);
    if (page.address.endsWith('/')) writeFileSync(join(dirname(page.file), MARKDOWN_FILE), markdownOf(page));
    writeFileSync(page.file, serialize(page.document));
  }
  makeFontsRelative(site);
  if (faults.length > 0) throw new Error(`The site is written, but is not fit to publish:\n${faults.join('\n')}`);
}
