import { code } from '../core/wording.ts';
import type { Bundle } from './analysis.ts';

/** For the first mention in a finding. */
export const OLM = 'Operator Lifecycle Manager (OLM)';
export const OLM_V1 = 'The new Operator Lifecycle Manager (OLM v1)';

/** "4.6", "4.6 and 4.7" or "4.6 to 4.12", for releases that follow one another. */
export function releaseSpan(releases: readonly string[]): string {
  return releases.length <= 2 ? releases.join(' and ') : `${releases[0]} to ${releases.at(-1)}`;
}

/** "4.8 to 4.11 only", or "4.10 and 4.11, and on 4.18 and later": a CRD can be refused by the releases in between. */
export function installRange(releases: Bundle['releases'], isCutShort = false): string {
  const runs: string[][] = [];
  for (const [at, { release, installs }] of releases.entries()) {
    if (installs && !releases[at - 1]?.installs) runs.push([]);
    if (installs) runs.at(-1)?.push(release);
  }
  if (isCutShort) return runs.map(releaseSpan).join(', and on ');
  const open = releases.at(-1)?.installs ? runs.pop() : undefined;
  const closed = runs.map(releaseSpan);
  return open ? [...closed, `${open[0]} and later`].join(', and on ') : `${closed.join(', and on ')} only`;
}

export function bundleName({ csv }: Pick<Bundle, 'csv'>, nameless = 'This bundle'): string {
  return csv.ref.name === '' ? nameless : code(csv.ref.name);
}
