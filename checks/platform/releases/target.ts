import { code } from '../../core/wording.ts';
import profile from './data/server-profile.json' with { type: 'json' };
import { findRelease, minorOf, NEWEST_RELEASE, RELEASES, type Release } from './releases.ts';

/** The cluster that verdicts are for. Both are `major.minor`. */
export interface Target {
  kubernetes: string;
  /** Absent where no OpenShift runs that Kubernetes: 1.15, and the very newest. */
  openshift?: string;
  /** As the user would call it: "OpenShift 4.16" or "Kubernetes 1.29". */
  name: string;
}

const { servers } = profile;
const OLDEST_RELEASE = RELEASES[0] as Release;

export const KNOWN_RELEASES = `OpenShift ${OLDEST_RELEASE.openshift} to ${NEWEST_RELEASE.openshift}, or Kubernetes ${OLDEST_RELEASE.kubernetes} to ${servers.at(-1)?.kubernetes}`;

/** Reads `4.16`, `1.29` or either with a patch. Undefined for any release that the data lacks. */
export function parseTarget(text: string): Target | undefined {
  const version = text.trim();
  const minor = /^v?\d+\.\d+(?:\.\d+(?:[-+][\w.+-]*)?)?$/.test(version) ? minorOf(version) : undefined;
  if (minor === undefined) return undefined;
  const release = findRelease(minor);
  if (release) return { kubernetes: release.kubernetes, openshift: minor, name: `OpenShift ${minor}` };
  if (!servers.some(({ kubernetes }) => kubernetes === minor)) return undefined;
  const openshift = RELEASES.find(({ kubernetes }) => kubernetes === minor)?.openshift;
  return { kubernetes: minor, openshift, name: `Kubernetes ${minor}` };
}

export function describeUnknownRelease(text: string): string {
  return `${code(text)} is not a release that this checker knows. It knows ${KNOWN_RELEASES}.`;
}
