import { spawnSync } from 'node:child_process';

export const RUNS = Number(process.env.BENCH_RUNS ?? 11);

export interface Cost {
  milliseconds: number;
  /** Peak resident memory. Zero unless the process was started with `WITH_MEMORY`. */
  megabytes: number;
}

/** Node flags that make a process report its peak memory on file descriptor 3. */
export const WITH_MEMORY = ['--require', './bench/peak-memory.cjs'];

/** Runs Node with these arguments, from start to exit. */
export function runNode(args: string[]): Cost & { stdout: string } {
  // Extra certificates slow every start of Node, which would flatter the ratios.
  const { NODE_EXTRA_CA_CERTS, ...env } = process.env;
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, args, {
    env,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const milliseconds = performance.now() - start;
  const [, stdout, stderr, kilobytes] = output.map(String);
  if ((status !== 0 && status !== 1) || stderr) throw new Error(`node ${args.join(' ')} gave ${status}:\n${stderr}`);
  return { milliseconds, megabytes: Number(kilobytes) / 1024, stdout: stdout ?? '' };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

function medianCost(costs: Cost[]): Cost {
  return {
    milliseconds: median(costs.map(({ milliseconds }) => milliseconds)),
    megabytes: median(costs.map(({ megabytes }) => megabytes)),
  };
}

/** The two take turns, so that a change in the machine's load falls on both. */
export function compare(first: string[], second: string[], runs = RUNS): [Cost, Cost] {
  const rounds = Array.from({ length: runs }, () => [runNode(first), runNode(second)] as const);
  return [medianCost(rounds.map(([cost]) => cost)), medianCost(rounds.map(([, cost]) => cost))];
}
