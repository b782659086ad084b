import { writeFileSync } from 'node:fs';
import { serialize } from 'parse5';
import { brokenLinks, makeFontsRelative, makeLinksRelative } from './links.ts';
import { readPages } from './page.ts';
import { addSecurityPolicy } from './security-policy.ts';

export function finishPages(site: string): void {
  const pages = readPages(site);
  const broken = brokenLinks(site, pages);
  for (const page of pages) {
    makeLinksRelative(page);
    addSecurityPolicy(page);
    writeFileSync(page.file, serialize(page.document));
  }
  makeFontsRelative(site);
  if (broken.length > 0) throw new Error(`Broken links:\n${broken.join('\n')}`);
}
