import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { PACKAGE_ROOT } from './package-root.ts';
import { reasonOf, type Streams, UsageError } from './terminal.ts';

const LOOPBACK = '127.0.0.1';
const HTML = 'text/html;charset=utf-8';

export interface ServeOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** The path that the site is served below, with a `/` at both ends. */
  base?: string;
  /** More pages, as HTML by path. The caller may change it while the site is served. */
  pages?: ReadonlyMap<string, string>;
}

export interface SiteServer {
  /** Ends in `/`. */
  url: string;
  close(): Promise<void>;
}

async function sendNotFound(folder: string, response: ServerResponse): Promise<void> {
  const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
  response.writeHead(404, { 'Content-Type': HTML }).end(page);
}

/** Serves a built site on loopback, as a static host would. */
export async function serveSite(
  folder: string,
  { port = 0, base = '/', pages }: ServeOptions = {},
): Promise<SiteServer> {
  const sendFile = sirv(folder, { dev: true, etag: true, extensions: [] });
  const server = createServer((request, response) => {
    const [path = '', query] = (request.url ?? '').split('?', 2);
    const lastSegment = path.slice(path.lastIndexOf('/') + 1);
    const page = pages?.get(path);
    if (page !== undefined) {
      response.writeHead(200, { 'Content-Type': HTML, 'Cache-Control': 'no-store' }).end(page);
    } else if (/^[\w-]+$/.test(lastSegment)) {
      // The pages' links are relative, so they only resolve from an address that ends in a slash.
      response.writeHead(302, { Location: `./${lastSegment}/${query ? `?${query}` : ''}` }).end();
    } else if (path.startsWith(base)) {
      request.url = `/${path.slice(base.length)}${lastSegment ? '' : 'index.html'}`;
      sendFile(request, response, () => sendNotFound(folder, response));
    } else void sendNotFound(folder, response);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** The `serve` command. The open server keeps the process alive. */
export async function serveBundledSite(port: number, { stdout }: Streams): Promise<void> {
  const folder = join(PACKAGE_ROOT, 'dist');
  if (!existsSync(join(folder, 'index.html'))) throw new UsageError('The site is not built. Run `npm run build`.');
  const { url } = await serveSite(folder, { port }).catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === 'EADDRINUSE' ? 'it is in use' : reasonOf(error);
    throw new UsageError(`Cannot listen on port ${port}: ${reason}. Choose another with \`--port\`, or 0 for any.`);
  });
  stdout.write(`Operator Conventions is at ${url}\nPress Ctrl+C to stop.\n`);
}
