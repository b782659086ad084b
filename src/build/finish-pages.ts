import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { serialize } from 'parse5';
import { INDEX_ADDRESS } from '../search/entry.ts';
import { brokenLinks, makeFontsRelative, makeLinksRelative } from './links.ts';
import { MARKDOWN_FILE, markdownOf } from './markdown.ts';
import { fitNarrowScreens } from './narrow-screens.ts';
import { readPages } from './page.ts';
import { searchEntries } from './search-index.ts';
import { addSecurityPolicy } from './security-policy.ts';
import { linkTerms } from './terms.ts';
import { lengthFaults } from './word-limit.ts';

export function finishPages(site: string): void {
  const pages = readPages(site);
  writeFileSync(join(site, INDEX_ADDRESS), JSON.stringify(pages.flatMap(searchEntries)));
  const faults = [...pages.flatMap(lengthFaults), ...pages.flatMap(linkTerms), ...brokenLinks(site, pages)];
  for (const page of pages) {
    makeLinksRelative(page);
    fitNarrowScreens(page);
    addSecurityPolicy(page);
    if (page.address.endsWith('/')) writeFileSync(join(dirname(page.file), MARKDOWN_FILE), markdownOf(page));
    writeFileSync(page.file, serialize(page.document));
  }
  makeFontsRelative(site);
  if (faults.length > 0) throw new Error(`The site is written, but is not fit to publish:\n${faults.join('\n')}`);
}
