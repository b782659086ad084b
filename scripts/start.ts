import { run } from '../src/cli/program.ts';
import { buildIfStale } from './build-if-stale.ts';

buildIfStale();
process.exitCode = await run(['serve', ...process.argv.slice(2)], process);
