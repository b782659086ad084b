// Prints the tables of docs/performance.md. Words after `npm run bench --` name the benchmarks to run, and then rows.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { RUNS } from './measure.ts';

const BENCHMARKS = ['command', 'gate', 'session', 'editor', 'go-types', 'catalogs'];

const words = process.argv.slice(2);
const named = BENCHMARKS.filter((name) => words.includes(name));
const rows = words.filter((word) => !named.includes(word));

console.log(`Medians of ${RUNS} runs with Node ${process.version}, on ${cpus().length} cores of ${cpus()[0]?.model}.`);
// Each in a process of its own, so that none inherits another's heap or warmth.
for (const name of named.length > 0 ? named : BENCHMARKS) {
  const { status } = spawnSync(process.execPath, [...process.execArgv, `bench/${name}.ts`, ...rows], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
