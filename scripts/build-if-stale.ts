import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const SOURCES = ['{checks,content,public,scripts,src}/**', '{astro.config.mjs,package.json,package-lock.json}'];
const PRODUCTS = ['lib/THIRD-PARTY-NOTICES.txt', 'dist/index.html'];

function changedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Runs `npm run build` unless the package and the site are newer than all their sources. */
export function buildIfStale(): void {
  const builtAt = Math.min(...PRODUCTS.map(changedAt));
  // Folders count too: deleting a file changes only its folder's time.
  if (globSync(SOURCES, { onlyFiles: false }).every((source) => changedAt(source) < builtAt)) return;
  // Standard output is left to npm, as scripts read the name that `npm pack` prints there.
  execSync('npm run build', { stdio: ['ignore', process.stderr, process.stderr] });
}
