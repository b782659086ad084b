import { spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const BUNDLE = 'lib/cli/bundle.js';
const BYTECODE = 'lib/cli/bundle.bytecode';
const RUN_AND_SAVE = `
  const { script } = require('./lib/cli/main.js');
  process.on('exit', () => require('node:fs').writeFileSync('${BYTECODE}', script.createCachedData()));`;

// All bytecode is loaded at each start, so it covers only what most runs have: manifests and CRDs.
const WARM_UP = ['checks/label-removal/examples/bug/**', 'checks/structural-crds/rules/*/examples/right/**'];

/** The launcher reads the bundle without decoding it. esbuild has escaped all but the regular expressions. */
function inAscii(source: string): string {
  return source.replace(/[\x80-\uFFFF]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** V8 compiles a function on its first call, so the built command checks some examples before its bytecode is saved. */
export function writeBytecode(): void {
  writeFileSync(BUNDLE, inAscii(readFileSync(BUNDLE, 'utf8')));
  writeFileSync(BYTECODE, '');
  const examples = globSync(WARM_UP).sort();
  // The first argument stands where a script's name would be.
  const args = ['--eval', RUN_AND_SAVE, 'operator-conventions', 'check', ...examples];
  const { stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  if (statSync(BYTECODE).size === 0) throw new Error(`The built command does not start:\n${stderr}`);
}
