import { defineRouteMiddleware } from '@astrojs/starlight/route-data';

const HEADING_OR_CLAUSE = /^```[\s\S]*?^```|^(## )|<Clause\s+id="([^"]+)"\s+title="([^"]+)"/gm;

/** Clauses are components, so Starlight does not see their headings: this lists them in the table of contents. */
export const onRequest = defineRouteMiddleware(({ locals }) => {
  const { toc, entry } = locals.starlightRoute;
  let section = 0;
  for (const [, heading, slug, title] of (entry.body ?? '').matchAll(HEADING_OR_CLAUSE)) {
    if (heading) section++;
    if (slug && title)
      toc?.items[section]?.children.push({ depth: 3, slug, text: title.replaceAll('`', ''), children: [] });
  }
});
