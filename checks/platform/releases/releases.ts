import data from './data/releases.json' with { type: 'json' };

export interface Release {
  /** `major.minor`, as are all versions here. */
  openshift: string;
  kubernetes: string;
  released: boolean;
  /** The release that it is one code base with, and that OLM compares it as. */
  countsAs?: string;
}

/** Oldest first. Look releases up here: no formula gives them, for 1.15 has none and 1.36 has several. */
export const RELEASES: readonly Release[] = data.releases;
export const RELEASES_AS_OF: string = data.asOf;
export const NEWEST_RELEASE = RELEASES.at(-1) as Release;

/** Orders two `major.minor` versions: 4.9 comes before 4.10. */
export function compareMinors(a: string, b: string): number {
  const [aMajor = 0, aMinor = 0] = a.split('.').map(Number);
  const [bMajor = 0, bMinor = 0] = b.split('.').map(Number);
  return aMajor - bMajor || aMinor - bMinor;
}

/** The `major.minor` that a version such as `v4.14.3` or `4.7.0-0.okd` begins with. */
export function minorOf(version: string): string | undefined {
  const [, major, minor] = /^v?(\d{1,9})\.(\d{1,9})(?!\d)/.exec(version) ?? [];
  return minor === undefined ? undefined : `${Number(major)}.${Number(minor)}`;
}

export function findRelease(openshift: string | undefined): Release | undefined {
  return RELEASES.find((release) => release.openshift === openshift);
}

/** The oldest release that runs this Kubernetes minor or a later one; undefined if that is newer than the data. */
export function firstReleaseWith(kubernetes: string): Release | undefined {
  return RELEASES.find((release) => compareMinors(release.kubernetes, kubernetes) >= 0);
}

/** Orders OpenShift minors as an update does, with twin releases equal. */
export function compareForUpdate(a: string, b: string): number {
  return compareMinors(findRelease(a)?.countsAs ?? a, findRelease(b)?.countsAs ?? b);
}
