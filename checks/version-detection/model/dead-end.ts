import { code } from '../../core/wording.ts';
import { NEWEST_RELEASE, RELEASES } from '../../platform/releases/releases.ts';
import type { Bundle, DeadEnd, NeededApi } from '../analysis.ts';
import { distinctApis, isMisspelt } from './needed-apis.ts';
import { installModeObstacle } from './obstacles.ts';
import { apiObstacle, obstaclesOn } from './releases.ts';

/** Why no release installs the bundle, where no single field's rule says so already and it is not merely too new. */
export function findDeadEnd({
  minKube,
  neededApis,
  releases,
  installModes,
  labels,
}: Pick<Bundle, 'labels' | 'minKube' | 'neededApis' | 'releases' | 'installModes'>): DeadEnd | undefined {
  if (installModes.supported?.length === 0) {
    const remedy = 'In `installModes`, list each mode that the operator can work in, with `supported: true`.';
    // Without its metadata it may be a paste that was cut short.
    const isCertain = !installModes.isAbsent || labels.annotationsFile !== undefined;
    return { site: installModes.site, isCertain, reasons: [installModeObstacle(installModes) ?? ''], remedy };
  }
  if (releases.some(({ installs }) => installs) || minKube.state === 'invalid' || minKube.state === 'unreachable')
    return undefined;
  if (neededApis.some(({ via, availability }) => via === 'nativeAPIs' && availability.type === 'nonexistent'))
    return undefined;
  const neverServed = neededApis.find((need) => need.releases?.length === 0);
  if (neverServed) {
    const isCertain = isMisspelt(neverServed) || neverServed.goneFrom !== undefined;
    return { site: neverServed.site, isCertain, reasons: [apiObstacle(neverServed, NEWEST_RELEASE)] };
  }
  const lastOf = (need: NeededApi): number => RELEASES.findLastIndex((release) => need.releases?.includes(release));
  const gates = distinctApis(neededApis);
  const [firstGone] = gates.filter(({ goneFrom }) => goneFrom).sort((a, b) => lastOf(a) - lastOf(b));
  const lastServing = firstGone?.releases?.at(-1);
  if (!firstGone || !lastServing) return undefined;
  return {
    site: minKube.state === 'valid' && obstaclesOn(minKube, [], lastServing).length > 0 ? minKube.site : firstGone.site,
    isCertain: true,
    reasons: [
      `${code(firstGone.name)} is served only up to ${lastServing.openshift}.`,
      ...obstaclesOn(minKube, gates, lastServing),
    ],
  };
}
