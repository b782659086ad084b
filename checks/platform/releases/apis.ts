import data from './data/api-lifecycle.json' with { type: 'json' };
import { compareMinors } from './releases.ts';

export interface Api {
  /** Empty for the core group. */
  group: string;
  version: string;
  kind: string;
}

export interface BuiltInApi extends Api {
  resource: string;
  /** Kubernetes minors. `removed` is the first that no longer serves it. */
  introduced: string;
  removed?: string;
  offByDefault?: boolean;
  /** The `apiVersion` that took its place. */
  replacedBy?: string;
}

export const BUILT_IN_APIS: readonly BuiltInApi[] = data.apis;

export function apiVersionOf({ group, version }: Pick<Api, 'group' | 'version'>): string {
  return group === '' ? version : `${group}/${version}`;
}

export function splitApiVersion(apiVersion: string): Pick<Api, 'group' | 'version'> {
  const slash = apiVersion.indexOf('/');
  return { group: apiVersion.slice(0, Math.max(0, slash)), version: apiVersion.slice(slash + 1) };
}

/** `policy/v1 PodDisruptionBudget`. */
export function apiName(api: Api): string {
  return `${apiVersionOf(api)} ${api.kind}`;
}

const keyOf = ({ group, version, kind }: Api): string => `${group}\n${version}\n${kind}`;
const BY_KEY = new Map(BUILT_IN_APIS.map((api) => [keyOf(api), api]));
const GROUPS = new Set(BUILT_IN_APIS.map((api) => api.group));

export function findBuiltIn(api: Api): BuiltInApi | undefined {
  return BY_KEY.get(keyOf(api));
}

/** Any other group may come from OpenShift or a CRD, so the data says nothing about it. */
export function isBuiltInGroup(group: string): boolean {
  return GROUPS.has(group);
}

/** On a Kubernetes minor with its default settings. */
export function isServedOn(api: BuiltInApi, kubernetes: string): boolean {
  const isGone = api.removed !== undefined && compareMinors(kubernetes, api.removed) >= 0;
  return !api.offByDefault && !isGone && compareMinors(api.introduced, kubernetes) <= 0;
}

/** The version to move to: the end of the chain of replacements. */
export function successorOf(api: BuiltInApi): BuiltInApi | undefined {
  const next = api.replacedBy ? findBuiltIn({ ...splitApiVersion(api.replacedBy), kind: api.kind }) : undefined;
  return next && (successorOf(next) ?? next);
}
