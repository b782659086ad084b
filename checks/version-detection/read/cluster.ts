import { type Claim, judged, notJudged } from '../../core/coverage.ts';
import { code, count, list } from '../../core/wording.ts';
import type { Passage } from '../../core/workspace.ts';
import type { ChosenRelease } from '../../platform/inventory/release.ts';
import { chooseVersions, readVersionOutputs } from '../../platform/inventory/version-output.ts';
import { parseServerVersion } from '../../platform/olm/min-kube.ts';
import { findRelease, minorOf } from '../../platform/releases/releases.ts';
import type { Target } from '../../platform/releases/target.ts';
import type { Cluster } from '../analysis.ts';
import { type Listing, readDiscoveryOutput } from './discovery-output.ts';

interface ClusterReading {
  cluster?: Cluster;
  recognised: Claim[];
  skipped: Claim[];
}

function describeVersions({ openshift, gitVersion }: Pick<Cluster, 'openshift' | 'gitVersion'>): string {
  const versions = [
    openshift && `OpenShift ${code(openshift)}`,
    gitVersion !== undefined && `Kubernetes ${code(gitVersion)}`,
  ];
  return versions.filter(Boolean).join(', ');
}

/** The cluster's OpenShift minor, if it is a known one. */
export function releaseOf({ openshift, chosen }: Cluster): string | undefined {
  return findRelease(minorOf(openshift ?? chosen?.openshift ?? ''))?.openshift;
}

export function describeCluster(cluster: Cluster): string {
  if (cluster.chosen) return cluster.chosen.name;
  const listings = [cluster.groupVersions && '`api-versions`', cluster.resources && '`api-resources`'].filter(
    (name) => name !== undefined,
  );
  return (
    [describeVersions(cluster), listings.length > 0 && `its ${list(listings)}`].filter(Boolean).join(', ') ||
    'no server version'
  );
}

function describeListing({ command, entries, isWhole }: Listing): string {
  const size = count(entries.size, command === 'api-versions' ? 'group version' : 'kind');
  return `${isWhole ? '' : 'part of the '}\`${command}\` output with ${size}`;
}

/** A whole listing is used alone. Partial ones, such as two runs of `grep`, are added up. */
function merged(listings: Listing[], command: Listing['command']): Pick<Listing, 'entries' | 'isWhole'> | undefined {
  const own = listings.filter((listing) => listing.command === command);
  if (own.length === 0) return undefined;
  return (
    own.findLast(({ isWhole }) => isWhole) ?? {
      entries: new Map(own.flatMap(({ entries }) => [...entries])),
      isWhole: false,
    }
  );
}

function readOutput(passages: Passage[]): ClusterReading {
  const outputs = passages.flatMap(readVersionOutputs);
  const discovery = passages.map(readDiscoveryOutput);
  const listings = discovery.flatMap((each) => each.listings);
  // The same words appear in operators' logs, so they count only beside a listing.
  const failures = listings.length > 0 ? discovery.flatMap((each) => each.failures) : [];
  if (outputs.length + listings.length === 0) return { recognised: [], skipped: [] };
  const { overruled, ...versions } = chooseVersions(outputs);
  const groupVersions = merged(listings, 'api-versions');
  const resources = merged(listings, 'api-resources');
  return {
    cluster: {
      ...versions,
      groupVersions: groupVersions && { listed: new Set(groupVersions.entries.keys()), isWhole: groupVersions.isWhole },
      resources: resources && { listed: resources.entries, isWhole: resources.isWhole },
      failedGroups: new Set(failures.flatMap(({ groups }) => groups)),
    },
    recognised: [
      ...outputs.map((output) =>
        judged(output.at, 'version-output', `version output (${describeVersions(output) || 'the client only'})`),
      ),
      ...listings.map((listing) => judged(listing.at, 'discovery-output', describeListing(listing))),
      ...failures.map(({ at, groups }) =>
        judged(at, 'discovery-output', `a discovery failure for ${list(groups.map(code)) || 'some group'}`),
      ),
    ],
    skipped: overruled.map(({ at }) =>
      notJudged(at, 'other-cluster', 'the version of another cluster: only the last one is used'),
    ),
  };
}

function chosenCluster(chosen: Target, text: string): Cluster {
  const isOpenShift = minorOf(text) === chosen.openshift;
  const gitVersion = !isOpenShift && parseServerVersion(text) ? text : undefined;
  return { chosen, gitVersion, openshift: isOpenShift ? chosen.openshift : undefined, failedGroups: new Set() };
}

/** The `release` option outweighs pasted output. */
export function readCluster(passages: Passage[], release: ChosenRelease | undefined): ClusterReading {
  const pasted = readOutput(passages);
  if (!release?.target || release.at) return pasted;
  const text = `output about a cluster: the answer is for the chosen release, ${release.target.name}`;
  const skipped = pasted.recognised.map(({ at }) => notJudged(at, 'other-cluster', text));
  return { ...pasted, cluster: chosenCluster(release.target, release.text.trim()), skipped };
}
