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

type Round = readonly [first: Cost, second: Cost];

/** The two take turns, and each leads every other round, so that a change in the machine's load falls on both. */
export function rounds(first: string[], second: string[], runs = RUNS): Round[] {
  return Array.from({ length: runs }, (_, round) => {
    const early = round % 2 === 1 ? runNode(second) : undefined;
    return [runNode(first), early ?? runNode(second)];
  });
}

export function medianCosts(all: Round[]): [Cost, Cost] {
  return [medianCost(all.map(([cost]) => cost)), medianCost(all.map(([, cost]) => cost))];
}

export function compare(first: string[], second: string[]): [Cost, Cost] {
  return medianCosts(rounds(first, second));
}

/** The 95% confidence interval of the median, by the sign test, which assumes nothing about the noise. */
export function intervalOfMedian(values: number[]): [low: number, high: number] {
  const sorted = values.toSorted((a, b) => a - b);
  const rank = Math.max(0, Math.floor(values.length / 2 - 0.98 * Math.sqrt(values.length)));
  return [sorted[rank] ?? Number.NaN, sorted.at(-1 - rank) ?? Number.NaN];
}
