// Builds `lib/`: the library, the command, their type declarations and the licences of what they bundle.
import { rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { writeDeclarations } from './declarations.ts';
import { licenceNotices } from './licences.ts';

const SHARED = {
  bundle: true,
  // Each `import()` becomes a chunk, so a run loads only the models and libraries that its input needs.
  splitting: true,
  format: 'esm',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
} as const satisfies BuildOptions;

// The CommonJS libraries in the command expect these two names.
const COMMONJS_NAMES = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url), __filename = import.meta.filename;`;

rmSync('lib', { recursive: true, force: true });
const builds = await Promise.all([
  // The library imports nothing from Node, so that a bundler can take it into a page.
  build({
    ...SHARED,
    entryPoints: { index: 'checks/index.ts' },
    outdir: 'lib',
    chunkNames: 'chunks/[name]-[hash]',
    platform: 'neutral',
    mainFields: ['module', 'main'],
  }),
  build({
    ...SHARED,
    entryPoints: { main: 'src/cli/main.ts' },
    outdir: 'lib/cli',
    platform: 'node',
    banner: { js: COMMONJS_NAMES },
  }),
]);
writeDeclarations('checks/index.ts', 'lib/types');
writeFileSync('lib/THIRD-PARTY-NOTICES.txt', licenceNotices(builds.map(({ metafile }) => metafile)));
