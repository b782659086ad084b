import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../cli/package-root.ts';
import { type SiteServer, serveSite } from '../cli/serve.ts';

const pages = new Map<string, string>();
let server: Promise<SiteServer> | undefined;

/** Makes a link absolute. One that is not leads to the bundled site, which is served on loopback from then on. */
export async function siteUrl(link: string): Promise<string> {
  if (!link.startsWith('/')) return link;
  server ??= serveSite(join(PACKAGE_ROOT, 'dist'), { pages });
  return (await server).url + link.slice(1);
}

/**
 * A short address that leads to a long one, which would not fit on a browser's command line.
 * The long one holds the user's files, so the short one cannot be guessed, and only the newest is kept.
 */
export function shortUrlFor(link: string): Promise<string> {
  const path = `/open-${randomUUID()}.html`;
  pages.clear();
  pages.set(path, `<!doctype html><meta http-equiv="refresh" content="0; url=.${link}">`);
  return siteUrl(path);
}
