import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { folderWith } from '../../tests/support/folders.ts';
import { serveSite } from './serve.ts';

describe.each(['/', '/docs/conventions/'])('a site served below %s', (base) => {
  let server;
  beforeAll(async () => {
    const folder = folderWith({
      'outside.txt': 'private',
      'site/index.html': 'home',
      'site/check/index.html': 'checker',
      'site/a.js': 'script',
      'site/404.html': 'lost',
    });
    server = await serveSite(`${folder}/site`, { base, pages: new Map([[`${base}open`, 'given']]) });
  });
  afterAll(() => server.close());

  it('listens on loopback', () => {
    expect(server.url).toMatch(new RegExp(`^http://127\\.0\\.0\\.1:\\d+${base}$`));
  });

  it.each([
    ['', 200, 'home'],
    ['check/?a=1', 200, 'checker'],
    ['open', 200, 'given'],
    ['a.js', 200, 'script'],
    ['nowhere/', 404, 'lost'],
    ['%2e%2e%2foutside.txt', 404, 'lost'],
    ['%', 404, 'lost'],
  ])('answers "%s" with %i', async (path, status, text) => {
    const response = await fetch(server.url + path);
    expect([response.status, await response.text()]).toEqual([status, text]);
  });

  it('adds the slash that relative links need', async () => {
    expect((await fetch(`${server.url}check?a=1`)).url).toBe(`${server.url}check/?a=1`);
  });
});
