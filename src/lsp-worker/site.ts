import { join } from 'node:path';
import { PACKAGE_ROOT } from '../cli/package-root.ts';
import { type SiteServer, serveSite } from '../cli/serve.ts';

let server: Promise<SiteServer> | undefined;

/** Makes a link absolute. One that is not leads to the bundled site, which is served on loopback from then on. */
export async function siteUrl(link: string): Promise<string> {
  if (!link.startsWith('/')) return link;
  server ??= serveSite(join(PACKAGE_ROOT, 'dist'));
  return (await server).url + link.slice(1);
}
