import { knownOperator } from './catalogue.ts';

const NUMERIC = { numeric: true };

/** A pre-release, such as `4.15.0-ec.2`, comes before its release. */
export function compareVersions(a: string, b: string): number {
  const [releaseA = '', suffixA] = a.split(/-(.*)/, 2);
  const [releaseB = '', suffixB] = b.split(/-(.*)/, 2);
  if (releaseA !== releaseB) return releaseA.localeCompare(releaseB, 'en', NUMERIC);
  return suffixA && suffixB ? suffixA.localeCompare(suffixB, 'en', NUMERIC) : Number(!suffixA) - Number(!suffixB);
}

/** `4.16.0-ec.2` is `4.16.0-ec.`, and `4.16.0-0.nightly-2024-08-01-082745` is `4.16.0-0.nightly-`. */
const streamOf = (version: string): string => version.replace(/(?<=[.-])[\d-]+$/, '');

/** Builds of one release from different streams, such as a nightly and a release candidate, are in no order. */
export function isRollback(from: string, to: string): boolean {
  const isSameRelease = from.split('-')[0] === to.split('-')[0];
  return compareVersions(from, to) > 0 && (!isSameRelease || streamOf(from) === streamOf(to));
}

/** Add-ons have version schemes of their own, and a manifest's placeholder is no release. */
function releaseVersionOf({ name, version }: { name: string; version: string | null }): string | undefined {
  return knownOperator(name) && version && /^[1-9]\d?\.\d+\.\d[\w.+-]{0,100}$/.test(version) ? version : undefined;
}

/** The versions that the release's operators report, oldest first. */
export function releaseVersionsOf(operators: { name: string; version: string | null }[]): string[] {
  return [...new Set(operators.flatMap((operator) => releaseVersionOf(operator) ?? []))].sort(compareVersions);
}

/** False for a version that is not known, which is then taken to be a current one. */
export function isBefore(version: string | null | undefined, minor: string): boolean {
  const own = /^4\.\d+/.exec(version ?? '')?.[0];
  return own !== undefined && compareVersions(own, minor) < 0;
}
