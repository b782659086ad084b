import type { Applier } from '../../platform/appliers.ts';
import { isBookkeeping } from './keys.ts';
import { type ApplyOptions, simulate } from './simulate.ts';
import type { Past, Sent, Simulation } from './types.ts';

// One answer from several pasts.

const NO_PAST: Past = { revisions: [], live: undefined };

function answerOf({ upgraded: { causes, stored }, keys }: Simulation): string {
  const result = causes.length > 0 ? [] : Object.values(stored?.maps ?? {});
  const lines = [
    ...causes.map(({ type, path }) => [type, path]),
    ...keys.map(({ map, key, fate }) => [map, key, fate]),
    ...result.flatMap((map, index) => [...map].filter(([key]) => !isBookkeeping(key)).map((entry) => [index, entry])),
  ];
  return lines
    .map((line) => JSON.stringify(line))
    .sort()
    .join();
}

/** Only one of the pasts is true, and nothing says which. `reason` is the answer if they disagree. */
export function underAmbiguousPast(
  applier: Applier,
  sent: Sent,
  pasts: Past[],
  options: ApplyOptions,
  reason: string,
): Simulation {
  const [first, ...others] = pasts.map((past) => simulate(applier, sent, past, options));
  if (first && others.every((other) => answerOf(other) === answerOf(first))) return first;
  return {
    ...simulate(applier, sent, NO_PAST, options),
    basis: 'unknown',
    caveat: reason,
    unanswered: 'cannot tell, because its earlier versions differ',
  };
}

function harmOf({ upgraded, keys }: Simulation): number {
  if (upgraded.causes.length > 0) return 3;
  return keys.some(({ fate }) => fate === 'stays' || fate === 'wiped') ? 2 : Number(upgraded.doubt !== undefined);
}

/** Each past is some cluster's. The worst speaks, for all that fare as badly. */
export function underEach(applier: Applier, sent: Sent, pasts: Past[], options: ApplyOptions): Simulation {
  const simulations = (pasts.length > 0 ? pasts : [NO_PAST]).map((past) => simulate(applier, sent, past, options));
  const worst = simulations.reduce((most, each) => (harmOf(each) > harmOf(most) ? each : most));
  worst.from = simulations.filter((each) => harmOf(each) === harmOf(worst)).flatMap(({ from }) => from);
  return worst;
}
