import { type DefaultTreeAdapterTypes as Html, html, defaultTreeAdapter as tree } from 'parse5';
import { formsOf, GLOSSARY_ADDRESS, patternOf, type Term, terms } from '../site/glossary.ts';
import { withoutBackticks } from '../views/parts/prose-text.ts';
import { elementsOf, isWithin, joinTexts, type Page, type PageText, textsOf } from './page.ts';
import { isConventionPage } from './word-limit.ts';

const PATTERNS = new Map(terms.map((term) => [term, patternOf(formsOf(term))]));
/** Known to any engineer, so they need no entry. */
const EVERYDAY_ABBREVIATIONS = ['API', 'CI', 'DNS', 'HTTP', 'JSON', 'URL', 'YAML', 'CD'];

/** Code is not prose, and the label of a link or a fold leads to its own explanation. */
function isProse(text: PageText): boolean {
  const isLabel = isWithin(text, /^(?:a|summary|label)$/) && !isWithin(text, /^h\d$/);
  return !isLabel && !isWithin(text, /^(?:code|pre)$/);
}

function toolOf(text?: PageText): Html.Element | undefined {
  return text?.within.find(({ tagName }) => tagName === 'astro-island');
}

function isSpelledOut({ name, abbreviation }: Term, use: string): boolean {
  return abbreviation !== undefined && patternOf([name]).test(use);
}

function linkTo(term: Term, use: string): Html.Element {
  const link = tree.createElement('a', html.NS.HTML, [
    { name: 'class', value: 'term' },
    { name: 'href', value: `${GLOSSARY_ADDRESS}#${term.id}` },
    { name: 'title', value: `${term.name}: ${withoutBackticks(term.meaning)}` },
  ]);
  tree.insertText(link, use);
  return link;
}

function usesIn(text: string, candidates: Iterable<Term>): { term: Term; use: string; start: number }[] {
  return [...candidates]
    .flatMap((term) => {
      const match = PATTERNS.get(term)?.exec(text);
      return match ? [{ term, use: match[0], start: match.index }] : [];
    })
    .sort((a, b) => a.start - b.start);
}

/** Links each of the terms that the text uses, and takes it out of the set. */
function linkIn(node: Html.TextNode, unlinked: Set<Term>): void {
  const { parentNode: parent, value } = node;
  if (!parent) return;
  let done = 0;
  for (const { term, use, start } of usesIn(value, unlinked)) {
    if (start < done) continue;
    tree.insertTextBefore(parent, value.slice(done, start), node);
    tree.insertBefore(parent, linkTo(term, use), node);
    unlinked.delete(term);
    done = start + use.length;
  }
  node.value = value.slice(done);
}

/** A new abbreviation is the usual way in which an unexplained term gets onto a page. */
function unknownAbbreviations(prose: PageText[]): string[] {
  const known = new Set([...EVERYDAY_ABBREVIATIONS, ...terms.flatMap(formsOf)]);
  const used = joinTexts(prose.filter((text) => !toolOf(text))).match(/\b[A-Z]{2,5}(?=s?\b)/g);
  return [...new Set(used)].filter((word) => !known.has(word));
}

/** A tool draws itself again in the browser, which would undo a link. So its terms are linked just below it. */
function linkBelow(tool: Html.Element, text: string, unlinked: Set<Term>): void {
  const uses = usesIn(text, unlinked).filter(({ term, use }) => !isSpelledOut(term, use));
  if (uses.length === 0) return;
  const line = tree.createElement('p', html.NS.HTML, [{ name: 'class', value: 'terms-used' }]);
  for (const [index, { term, use }] of uses.entries()) {
    tree.insertText(line, index === 0 ? 'In the glossary: ' : ', ');
    tree.appendChild(line, linkTo(term, use));
    unlinked.delete(term);
  }
  const siblings = tool.parentNode?.childNodes ?? [];
  siblings.splice(siblings.indexOf(tool) + 1, 0, line);
}

/**
 * Links the first use of each glossary term, and returns what is left unexplained.
 * A heading takes no link, so a term in it has to be spelled out, or used in the text too.
 */
export function linkTerms(page: Page): string[] {
  if (page.address === GLOSSARY_ADDRESS) return [];
  const prose = textsOf(page).filter(isProse);
  const unknown = isConventionPage(page) ? unknownAbbreviations(prose) : [];
  const headings = joinTexts(prose.filter((text) => isWithin(text, /^h\d$/) && !toolOf(text)));
  const unlinked = new Set(terms);
  for (const [index, text] of prose.entries()) {
    const tool = toolOf(text);
    if (!tool && !isWithin(text, /^h\d$/)) linkIn(text.node, unlinked);
    if (tool && tool !== toolOf(prose[index - 1])) {
      linkBelow(tool, joinTexts(prose.filter((other) => toolOf(other) === tool)), unlinked);
    }
  }
  // Later steps check the new links, and make them relative.
  page.elements = [...elementsOf(page.document)];
  const bare = usesIn(headings, unlinked).filter(({ term, use }) => !isSpelledOut(term, use));
  return [
    ...bare.map(({ use }) => `${page.address} has "${use}" only in a heading. Spell it out, or use it in the text.`),
    ...unknown.map((word) => `${page.address} uses "${word}". Spell it out, or add it to content/glossary.yaml.`),
  ];
}
