import { firstPassing } from '../../core/collections.ts';
import { type Comparison, compareSemver, type Semver } from './semver.ts';

interface Numbered {
  version: Semver;
}

interface Ranged extends Numbered {
  skipRange: Comparison[][];
}

/** The index of the first entry above `version`, or at it too. */
function firstFrom(ascending: Numbered[], version: Semver, orEqual: boolean): number {
  return firstPassing(ascending, (entry) => compareSemver(entry.version, version) > (orEqual ? -1 : 0));
}

/** The stretches of `ascending`, each from an index to before another, that meet all the comparisons. */
function stretches(ascending: Numbered[], comparisons: Comparison[], below: number): [number, number][] {
  let [from, to] = [0, below];
  const holes: number[] = [];
  for (const { operator, version } of comparisons) {
    const [at, above] = [firstFrom(ascending, version, true), firstFrom(ascending, version, false)];
    if (operator === '!=') holes.push(at, above);
    else {
      if (!operator.startsWith('<')) from = Math.max(from, operator === '>' ? above : at);
      if (!operator.startsWith('>')) to = Math.min(to, operator === '<' ? at : above);
    }
  }
  const edges = [from, ...holes.sort((a, b) => a - b), to];
  return edges.flatMap((edge, at): [number, number][] =>
    at % 2 === 0 ? [[Math.max(from, edge), Math.min(to, edges[at + 1] ?? to)]] : [],
  );
}

/**
 * For each version, the first of the higher `candidates` whose range holds it.
 * Each version is visited once, however many ranges hold it.
 */
export function firstRangeOver<From extends Numbered, To extends Ranged>(
  ascending: From[],
  candidates: To[],
): [from: From, to: To][] {
  const steps: [From, To][] = [];
  const next = Array.from({ length: ascending.length + 1 }, (_, at) => at);
  const firstOpen = (start: number): number => {
    let at = start;
    while (next[at] !== at) at = next[at] = next[next[at] as number] as number;
    return at;
  };
  for (const to of candidates) {
    const below = firstFrom(ascending, to.version, true);
    for (const [start, end] of to.skipRange.flatMap((each) => stretches(ascending, each, below))) {
      for (let at = firstOpen(start); at < end; at = firstOpen(at)) {
        steps.push([ascending[at] as From, to]);
        next[at] = at + 1;
      }
    }
  }
  return steps;
}
