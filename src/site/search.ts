import { siteUrl } from './root.ts';

// Starlight's own search box fixes the base path at build time. This one finds it when it runs.

interface Hit {
  url: string;
  title: string;
  /** HTML from the site's own index: escaped text with `<mark>`. */
  excerpt: string;
}

interface PageHit {
  url: string;
  excerpt: string;
  meta: { title: string };
  sub_results: (Hit & { locations: number[] })[];
}

interface Pagefind {
  options(options: { baseUrl: string }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<PageHit> }[] }>;
}

const PAGES_SHOWN = 8;
const SECTIONS_SHOWN = 3;

let engine: Promise<Pagefind> | undefined;

async function loadEngine(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ siteUrl('/pagefind/pagefind.js'));
  await pagefind.options({ baseUrl: new URL(siteUrl('/')).pathname });
  return pagefind;
}

export async function search(query: string): Promise<PageHit[]> {
  engine ??= loadEngine();
  // The index has the two sides of `Available=False` as words of their own.
  const { results } = await (await engine).search(query.replaceAll('=', ' '));
  return Promise.all(results.slice(0, PAGES_SHOWN).map((result) => result.data()));
}

function link({ url, title, excerpt }: Hit): HTMLAnchorElement {
  const anchor = Object.assign(document.createElement('a'), { href: url });
  anchor.append(
    Object.assign(document.createElement('strong'), { textContent: title }),
    Object.assign(document.createElement('span'), { innerHTML: excerpt }),
  );
  return anchor;
}

function item(page: PageHit, query: string): HTMLLIElement {
  const words = query.toLowerCase().split(/\s+/);
  const inTitle = ({ title }: Hit): number => words.filter((word) => title.toLowerCase().includes(word)).length;
  // Every rule's page has the same few sections, whose titles say nothing.
  const sections = (page.url.startsWith(new URL(siteUrl('/rules/')).pathname) ? [] : page.sub_results)
    .filter((section) => section.url.includes('#') && !section.url.endsWith('#_top'))
    .sort((a, b) => inTitle(b) - inTitle(a) || b.locations.length - a.locations.length)
    .slice(0, SECTIONS_SHOWN);
  const element = document.createElement('li');
  element.append(
    link({ url: page.url, title: page.meta.title, excerpt: sections.length > 0 ? '' : page.excerpt }),
    ...sections.map(link),
  );
  return element;
}

/** Shows the hits for what the panel's field holds. */
export async function showHits(panel: HTMLElement): Promise<void> {
  const field = panel.querySelector('input');
  const query = field?.value.trim() ?? '';
  const pages = query ? await search(query) : [];
  if (field?.value.trim() !== query) return;
  panel.querySelector('ol')?.replaceChildren(...pages.map((page) => item(page, query)));
  const outcome =
    pages.length === 0
      ? 'Nothing found. Try fewer words, or paste the whole message into the checker.'
      : `Pages found: ${pages.length}`;
  panel.querySelector('[role="status"]')?.replaceChildren(query ? outcome : '');
}
