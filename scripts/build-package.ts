// Builds `lib/`: the library, the command, the editor's worker, the type declarations and the licences of what they bundle.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build, type InputOptions, type OutputOptions, type Plugin, type RolldownOutput } from 'rolldown';
import { EXPLANATIONS_FILE } from '../src/lsp-worker/explanations.ts';
import { writeDeclarations } from './declarations.ts';
import { explanations } from './explanations.ts';
import { bundledFiles, licenceNotices } from './licences.ts';

/** Takes out what a library loads at once, which no bundler can leave out, and which nothing here uses. */
function without(id: RegExp, loading: string, instead = '= {};'): Plugin {
  return {
    name: `without ${loading}`,
    transform: { filter: { id }, handler: (code) => code.replace(loading, instead) },
  };
}

const INPUT: InputOptions = {
  transform: { target: 'node20' },
  plugins: [
    without(/js-yaml\.mjs$/, '= requireDumper();'),
    // For subcommands that are programs of their own.
    without(/commander.lib.command\.js$/, "= require('node:child_process');"),
    // Only its parser is used, which needs one type of all that these register.
    without(
      /cel-js.lib.evaluator\.js$/,
      'registerFunctions(globalRegistry)\nregisterOverloads(globalRegistry)',
      "globalRegistry.registerType('OptionalNamespace', class {})",
    ),
  ],
};

const OUTPUT: OutputOptions = {
  // Each `import()` becomes a chunk, so a run loads only the models and libraries that its input needs.
  chunkFileNames: 'chunks/[name]-[hash].js',
  comments: false,
  // V8 checks on each use of a `const` that it has been set, and on no use of a `var`.
  topLevelVar: true,
  // Compiling is a quarter of a short run, and follows the size. ASCII is quicker to decode and to parse.
  minify: { compress: true, mangle: { toplevel: true }, codegen: { asciiOnly: true } },
};

/** Node starts CommonJS sooner than it starts a module, and all that every run needs is one file. */
async function buildProgram(name: string): Promise<RolldownOutput> {
  const built = await build({
    ...INPUT,
    input: `src/${name}/main.ts`,
    platform: 'node',
    preserveEntrySignatures: false,
    output: {
      ...OUTPUT,
      dir: `lib/${name}`,
      // Beside `main.js`, since any of them may look for the package's root.
      chunkFileNames: '[name]-[hash].js',
      format: 'cjs',
      strict: true,
      dynamicImportInCjs: false,
    },
  });
  writeFileSync(`lib/${name}/package.json`, '{ "type": "commonjs" }\n');
  return built;
}

rmSync('lib', { recursive: true, force: true });
const builds = await Promise.all([
  // The library imports nothing from Node, so that a bundler can take it into a page.
  build({
    ...INPUT,
    input: 'checks/index.ts',
    platform: 'neutral',
    resolve: { mainFields: ['module', 'main'] },
    output: { ...OUTPUT, dir: 'lib', format: 'esm' },
  }),
  buildProgram('cli'),
  // Built apart: sharing chunks with the command would split what its every run needs.
  buildProgram('lsp-worker'),
]);
writeFileSync(`lib/lsp-worker/${EXPLANATIONS_FILE}`, JSON.stringify(explanations()));
// So that the built command can be linked onto the PATH, as an install does.
chmodSync('lib/cli/main.js', 0o755);
writeDeclarations('checks/index.ts', 'lib/types');
writeFileSync('lib/THIRD-PARTY-NOTICES.txt', licenceNotices(builds.flatMap(bundledFiles)));
