// Whether each entry of a release's catalog works on that release.
import { compareForUpdate, findRelease, RELEASES, type Release } from '../../../platform/releases/releases.ts';
import type { Bundle } from '../../analysis.ts';
import type { JudgedChannel, ListedLimits, Misplaced } from '../../catalog.ts';
import { obstaclesOn } from '../releases.ts';

/** What is known of one version: from its `olm.bundle`, from its bundle among the inputs, or from both. */
export interface KnownLimits {
  listed?: ListedLimits;
  bundle?: Bundle;
}

function obstacle({ listed, bundle }: KnownLimits, release: Release): string | undefined {
  const answer = bundle?.releases.find((each) => each.release === release.openshift);
  if (answer?.installs === false) return answer.why.installs;
  return listed && obstaclesOn(listed.minKube, listed.neededApis, release)[0];
}

function misplacement(
  known: KnownLimits,
  release: Release,
  isHead: boolean,
): Pick<Misplaced, 'type' | 'reason' | 'isReported'> | undefined {
  const reason = obstacle(known, release);
  if (reason) {
    const state = known.listed?.minKube?.state;
    const isReported =
      state === 'invalid' ||
      state === 'unreachable' ||
      RELEASES.every((each) => known.bundle && obstacle({ bundle: known.bundle }, each));
    return { type: 'uninstallable', reason, isReported };
  }
  const { max } = known.listed ?? known.bundle ?? {};
  if (!isHead || max?.v0.state !== 'set' || compareForUpdate(release.openshift, max.v0.max) <= 0) return undefined;
  const isReported = max.entries.some(({ shortenedFrom }) => shortenedFrom);
  return { type: 'beyond-max', reason: `Its \`olm.maxOpenShiftVersion\` is ${max.v0.max}.`, isReported };
}

export function findMisplaced(
  channels: JudgedChannel[],
  releases: string[],
  limitsOf: (name: string) => KnownLimits,
): Misplaced[] {
  const entries = new Map(channels.flatMap((channel) => channel.entries.map((entry) => [entry.name, entry])));
  const heads = new Set(channels.map(({ head }) => head?.name));
  const targets = new Set(channels.flatMap(({ offers }) => Array.from(offers.values(), ({ to }) => to)));
  return releases
    .flatMap((release) => findRelease(release) ?? [])
    .flatMap((release) =>
      [...entries].flatMap(([name, entry]) => {
        const found = misplacement(limitsOf(name), release, heads.has(name));
        const isOffered = heads.has(name) || targets.has(name);
        return found ? [{ ...found, entry, release: release.openshift, isOffered }] : [];
      }),
    );
}
