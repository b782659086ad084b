import { guideNames } from '../examples.ts';
import { isWithin, joinTexts, type Page, textsOf } from './page.ts';

/** Five minutes of reading. */
const MOST_CONVENTION_WORDS = 1200;
const MOST_GUIDE_WORDS = 1500;

export function isConventionPage({ address }: Page): boolean {
  return /^\/conventions\/[^/]+\/$/.test(address);
}

/** All that the page says counts, headings, inline code and links too. Code blocks, buttons and tools do not. */
export function wordCount(page: Page): number {
  const prose = textsOf(page).filter((text) => !isWithin(text, /^(?:pre|astro-island)$/));
  return joinTexts(prose)
    .split(' ')
    .filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

function wordLimit(page: Page): number | undefined {
  if (isConventionPage(page)) return MOST_CONVENTION_WORDS;
  return guideNames().some((name) => page.address === `/guides/${name}/`) ? MOST_GUIDE_WORDS : undefined;
}

export function lengthFaults(page: Page): string[] {
  const limit = wordLimit(page);
  if (limit === undefined) return [];
  const words = wordCount(page);
  return words > limit
    ? [`${page.address} has ${words} words, and may have ${limit}. Move some to a page below it.`]
    : [];
}
