import data from './data/server-profile.json' with { type: 'json' };
import { compareMinors, firstReleaseWith, minorOf } from './releases.ts';

/** The Kubernetes minors that do something: `from` is the first that does, `until` the first that no longer does. */
export interface Lifetime {
  from?: string;
  until?: string;
  about: string;
}

/** Which rows of a table of lifetimes hold on one Kubernetes minor. */
export function behavioursAt<Name extends string>(
  table: Record<Name, Lifetime>,
  kubernetes: string,
): Record<Name, boolean> {
  const holds = ({ from, until }: Lifetime): boolean =>
    (!from || compareMinors(kubernetes, from) >= 0) && (!until || compareMinors(kubernetes, until) < 0);
  const entries = Object.entries<Lifetime>(table).map(([name, lifetime]) => [name, holds(lifetime)]);
  return Object.fromEntries(entries);
}

/** The data says what each means. Written out, because the package's type declarations cannot refer to the data. */
// biome-ignore format: a plain list
export type Behaviour =
  | 'servesV1beta1' | 'servesV1' | 'keepsMapType' | 'checksListItems' | 'keepsDeprecation' | 'dropsNulls'
  | 'flagsUnprunedCrds' | 'indexesListsInPaths' | 'ignoresCaseBelowItems' | 'decodesValidations'
  | 'publishesOpenApiV3' | 'tellsValueFaultsApart' | 'keepsValidations' | 'keepsMessageExpression'
  | 'keepsReasonAndFieldPath' | 'decodesOptionalOldSelf' | 'keepsOptionalOldSelf' | 'decodesSelectableFields'
  | 'keepsSelectableFields' | 'takesShortNamedGroups' | 'takesClosedObjectInJunctor' | 'takesLongUnicodeClasses'
  | 'checksNameFormatsInDefaults' | 'checksNameFormats' | 'checksNumberFormats' | 'structuresExamples' | 'ratchets'
  | 'trustsStoredExpressions' | 'forgivesCostOfUnchangedSchema' | 'checksCaBundleOnUpdate' | 'skipsRulesAfterEnum';

/** One kube-apiserver. A model asks it what it does, and never compares versions. */
export interface ServerProfile extends Readonly<Record<Behaviour, boolean>> {
  /** `major.minor`. */
  kubernetes: string;
  /** The oldest OpenShift minor that runs it or a later one. Empty if none does yet. */
  openshift: string;
  /** The build that was recorded, such as `1.29.4`; otherwise the minor. */
  version: string;
  /** `recorded`: held to a real server's answers. `read`: taken from its source. */
  evidence: 'recorded' | 'read';
}

/** Oldest first. */
export const SERVERS: readonly ServerProfile[] = data.servers.map(({ kubernetes, recorded }) => ({
  kubernetes,
  openshift: firstReleaseWith(kubernetes)?.openshift ?? '',
  version: recorded ?? kubernetes,
  evidence: recorded ? 'recorded' : 'read',
  ...behavioursAt(data.behaviours, kubernetes),
}));

/** The server of a Kubernetes version such as `1.29` or `v1.29.4+abc`; undefined if the data does not have it. */
export function serverOf(kubernetes: string): ServerProfile | undefined {
  const minor = minorOf(kubernetes);
  return SERVERS.find((server) => server.kubernetes === minor);
}

/** The newest recorded server that does this. */
export function newestRecorded(behaviour: Behaviour): ServerProfile {
  return SERVERS.findLast((server) => server.evidence === 'recorded' && server[behaviour]) as ServerProfile;
}

/** The oldest server that does this. */
export function firstServerThat(behaviour: Behaviour): ServerProfile {
  return SERVERS.find((server) => server[behaviour]) as ServerProfile;
}

export const NEWEST_SERVER = SERVERS.at(-1) as ServerProfile;

/** "OpenShift 4.16 (Kubernetes 1.29)". */
export function releaseName({ openshift, kubernetes }: { openshift?: string; kubernetes: string }): string {
  return openshift ? `OpenShift ${openshift} (Kubernetes ${kubernetes})` : `Kubernetes ${kubernetes}`;
}

/** Whose answer a verdict is when no release is chosen. */
export const DEFAULT_SERVER = newestRecorded('servesV1');

/** "OpenShift 4.16", or "Kubernetes 1.37" where no OpenShift runs it. */
export function shortName({ openshift, kubernetes }: ServerProfile): string {
  return openshift ? `OpenShift ${openshift}` : `Kubernetes ${kubernetes}`;
}
