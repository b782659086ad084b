import { writeFileSync } from 'node:fs';
import { serialize } from 'parse5';
import { brokenLinks, makeFontsRelative, makeLinksRelative } from './links.ts';
import { attribute, type Page, readPages } from './page.ts';
import { addSecurityPolicy } from './security-policy.ts';

/** A Markdown table scrolls sideways on a narrow screen, which the keyboard can only do once it has the focus. */
function makeTablesFocusable({ elements }: Page): void {
  const tables = elements.filter((element) => element.tagName === 'table' && !attribute(element, 'class'));
  for (const table of tables) table.attrs.push({ name: 'tabindex', value: '0' });
}

export function finishPages(site: string): void {
  const pages = readPages(site);
  const broken = brokenLinks(site, pages);
  for (const page of pages) {
    makeLinksRelative(page);
    makeTablesFocusable(page);
    addSecurityPolicy(page);
    writeFileSync(page.file, serialize(page.document));
  }
  makeFontsRelative(site);
  if (broken.length > 0) throw new Error(`Broken links:\n${broken.join('\n')}`);
}
