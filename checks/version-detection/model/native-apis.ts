// What can be known about a required API without asking a cluster.

import { likelyName } from '../../core/likely-name.ts';
import {
  type Api,
  apiName,
  BUILT_IN_APIS,
  type BuiltInApi,
  findBuiltIn,
  isCovered,
  splitApiVersion,
  successorOf,
} from '../../platform/releases/apis.ts';
import { isKubernetesGroup } from '../../platform/releases/groups.ts';

export type ApiAvailability =
  | { type: 'built-in'; api: BuiltInApi; successor?: BuiltInApi }
  /** Alpha or beta, and served only where an administrator turns it on. */
  | { type: 'off-by-default'; successor?: BuiltInApi }
  /** In a built-in group, but in no release that the data knows. `meant` is the likely API. */
  | { type: 'nonexistent'; meant?: BuiltInApi; couldBeNewer: boolean }
  /** From another operator, a rare one of OpenShift, or a subresource: only the cluster knows. */
  | { type: 'unlisted' };

const SUBRESOURCE_KIND = /^(?:Scale|Eviction|TokenRequest|DeploymentRollback|EphemeralContainers|\w{1,20}Options)$/;
const VERSION = /^v(\d{1,4})(?:(alpha|beta)(\d{1,4}))?$/;
const LONGEST_KIND = 63;

/** Discovery lists these with their parent resource, but `oc api-resources` and the data do not. */
export function isSubresourceKind(kind: string): boolean {
  return SUBRESOURCE_KIND.test(kind);
}

/** Grows as an API matures: v1alpha1, v1beta1, v1, v2beta1, v2. */
function maturity(version: string): number {
  const [, major, stage, step = 0] = VERSION.exec(version) ?? [];
  return major === undefined ? -1 : (Number(major) * 3 + (stage === 'alpha' ? 0 : stage ? 1 : 2)) * 1e4 + Number(step);
}

/** Prefers the group and version that were written, then an API that is still served. */
function closest(candidates: BuiltInApi[], { group, version }: Api): BuiltInApi | undefined {
  const score = (api: BuiltInApi): number =>
    (api.removed ? 0 : 4) + (api.group === group ? 2 : 0) + (api.version === version ? 1 : 0);
  return candidates.toSorted((a, b) => score(b) - score(a) || maturity(b.version) - maturity(a.version))[0];
}

/** Undoes the usual slips: `core` for the empty group, and a whole `apiVersion` in one of the two fields. */
function tidied({ group, version, kind }: Api): Api {
  const joined = [version, group].find((text) => text.includes('/'));
  const parts = joined === undefined ? { group, version } : splitApiVersion(joined);
  return { ...parts, group: /^(?:core|v1)$/.test(parts.group) ? '' : parts.group.toLowerCase(), kind };
}

function misspelt(api: Api): ApiAvailability {
  const kind = api.kind.slice(0, LONGEST_KIND).toLowerCase();
  const named = BUILT_IN_APIS.filter((other) => other.kind.toLowerCase() === kind || other.resource === kind);
  const inGroup = named.filter((other) => other.group === api.group);
  const isNextVersion =
    inGroup.some((other) => other.kind === api.kind && !other.removed) &&
    inGroup.every((other) => maturity(other.version) < maturity(api.version));
  const similar = (): BuiltInApi[] => {
    const ofGroup = BUILT_IN_APIS.filter((other) => other.group === api.group);
    const likely = likelyName(kind, new Set(ofGroup.map((other) => other.kind)));
    return ofGroup.filter((other) => other.kind === likely);
  };
  const meant = closest(named.length > 0 ? named : similar(), api);
  const isWellFormed = VERSION.test(api.version) && /^[A-Z]\w*$/.test(api.kind);
  return { type: 'nonexistent', meant, couldBeNewer: isNextVersion || (!meant && isWellFormed) };
}

export function availabilityOf(written: Api): ApiAvailability {
  const builtIn = findBuiltIn(written);
  if (builtIn?.offByDefault) return { type: 'off-by-default', successor: successorOf(builtIn) };
  if (builtIn) return { type: 'built-in', api: builtIn, successor: successorOf(builtIn) };
  const api = tidied(written);
  if (!isCovered(api)) return { type: 'unlisted' };
  const isAsWritten = api.group === written.group && apiName(api) === apiName(written);
  // With no group, discovery is asked for the version alone, so `apps/v1` in that field does reach the group.
  if (!isAsWritten && written.group === '' && apiName(api) === apiName(written)) return availabilityOf(api);
  if (isAsWritten && isSubresourceKind(api.kind)) return { type: 'unlisted' };
  if (isAsWritten && isKubernetesGroup(api.group) && VERSION.exec(api.version)?.[2] === 'alpha')
    return { type: 'off-by-default' };
  const availability = misspelt(api);
  return isAsWritten || availability.type !== 'nonexistent' ? availability : { ...availability, couldBeNewer: false };
}
