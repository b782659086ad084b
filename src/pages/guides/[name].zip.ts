import type { APIContext, GetStaticPathsResult } from 'astro';
import { strToU8, zipSync } from 'fflate';
import { guideNames, loadExample } from '../../examples.ts';

// A fixed date keeps the archive the same from build to build. ZIP knows none before 1980.
const FILE_DATE = '2000-01-01';

export function getStaticPaths(): GetStaticPathsResult {
  return guideNames().map((name) => ({ params: { name } }));
}

export function GET({ params: { name } }: APIContext): Response {
  const files = loadExample(`guides/${name}`).inputs.map((input) => [`${name}/${input.name}`, strToU8(input.text)]);
  return new Response(zipSync(Object.fromEntries(files), { mtime: FILE_DATE }));
}
