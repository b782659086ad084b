import { spawnSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const BYTECODE = 'lib/cli/bundle.bytecode';
const RUN_AND_SAVE = `
  const { script } = require('./lib/cli/main.js');
  process.on('exit', () => require('node:fs').writeFileSync('${BYTECODE}', script.createCachedData()));`;

/** V8 compiles a function on its first call, so the built command checks the examples before its bytecode is saved. */
export function writeBytecode(): void {
  writeFileSync(BYTECODE, '');
  const examples = globSync(['checks/*/examples/**', 'checks/*/rules/*/examples/right/**']).sort();
  // The first argument stands where a script's name would be.
  const args = ['--eval', RUN_AND_SAVE, 'operator-conventions', 'check', ...examples];
  const { stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  if (statSync(BYTECODE).size === 0) throw new Error(`The built command does not start:\n${stderr}`);
}
